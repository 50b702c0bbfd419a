#pragma once

#include "engine/aws/metrics/expression.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// Its expression must parse, name only metrics that exist, and not depend on itself.
std::expected<void, Text> checkExpression(const Scenario& scenario, std::size_t metric);

// The metrics that one is made from, each after those that it needs, and last itself.
std::vector<std::size_t> metricsBehind(const Scenario& scenario, std::size_t metric);

// Evaluates a metric that is an expression, with the expressions behind it.
class MetricMath {
 public:
  MetricMath(const Scenario& scenario, std::size_t metric);

  // The metrics that are no expression, in the order that `evaluate` takes their readings.
  const std::vector<std::size_t>& leaves() const { return leaves_; }
  // Takes the periods in order.
  Micro evaluate(std::span<const Micro> readings);

 private:
  struct Step {
    Expression expression;
    std::size_t metric;
    std::vector<std::size_t> operands;
  };

  std::vector<std::size_t> leaves_;
  std::vector<Step> steps_;
  std::vector<double> byMetric_;
  std::vector<double> arguments_;
};

// Whether it has a datapoint while nothing runs and work is waiting.
bool reportsAtZero(const Scenario& scenario, std::size_t metric);
// Whether its expression is 0 then however much is waiting, as one that guards its division by the count often is.
bool staysZeroAtZero(const Scenario& scenario, std::size_t metric);

}  // namespace scalecalc
