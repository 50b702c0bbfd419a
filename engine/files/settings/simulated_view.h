#pragma once

#include "engine/base/coverage.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// A service's settings as the simulator takes them.
struct SimulatedView {
  // A policy is there once for each alarm that invokes it, and has no metric if its alarm is not known.
  Scaling scaling;
  // The limits as the files give them. Unless both are there, those of `scaling` are assumed.
  std::optional<Count> min;
  std::optional<Count> max;
  std::vector<Metric> metrics;   // With no load yet.
  std::vector<Metric> operands;  // Of the metrics that have an expression.

  NotModelled notModelled;
  Coverage coverage;

  // The first that a metric or an operand names, or empty.
  std::string queueName() const;
};

SimulatedView viewOf(const ServiceSettings& settings);
// Gives a group's own metrics the period of basic monitoring.
void slowToBasicMonitoring(SimulatedView& view);

}  // namespace scalecalc
