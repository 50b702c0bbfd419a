#pragma once

#include "engine/scenario/scenario.h"

namespace scalecalc {

// A service's settings as the simulator takes them.
struct SimulatedView {
  std::optional<Count> min;
  std::optional<Count> max;
  GroupSettings group;
  std::vector<Metric> metrics;   // With no load yet.
  std::vector<Metric> operands;  // Of the metrics that have an expression.
  // One for each alarm that invokes it. One whose alarm is not known has no metric.
  std::vector<Policy> policies;
  std::vector<Schedule> schedules;
  NotModelled notModelled;
  std::vector<Text> warnings;

  // The first that a metric or an operand names, or empty.
  std::string queueName() const;
};

SimulatedView viewOf(const ServiceSettings& settings);

}  // namespace scalecalc
