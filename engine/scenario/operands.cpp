#include "engine/scenario/operands.h"

#include <algorithm>
#include <functional>

#include "engine/base/text/format.h"
#include "engine/words/catalog/math.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {
namespace {

// None where it does not parse, and none for a name that no metric has.
std::vector<std::size_t> operandsOf(const Scenario& scenario, std::size_t metric) {
  std::vector<std::size_t> operands;
  if (scenario.metrics[metric].expression.empty()) return operands;
  const auto parsed = Expression::parse(scenario.metrics[metric].expression);
  for (const std::string& name : parsed ? parsed->operands() : std::span<const std::string>()) {
    if (const std::size_t index = metricIndex(scenario, name); index < scenario.metrics.size())
      operands.push_back(index);
  }
  return operands;
}

void addInOrder(const Scenario& scenario, std::size_t metric, std::vector<bool>& seen,
                std::vector<std::size_t>& order) {
  if (seen[metric]) return;
  seen[metric] = true;
  for (const std::size_t operand : operandsOf(scenario, metric)) addInOrder(scenario, operand, seen, order);
  order.push_back(metric);
}

Micro readingAtZero(const Scenario& scenario, MetricMath& math, const std::function<Micro(std::size_t)>& waitingIn) {
  std::vector<Micro> readings;
  for (const std::size_t leaf : math.leaves()) {
    const Micro reading = scenario.metrics[leaf].reads == Reads::RunningCount ? 0 : waitingIn(leaf);
    readings.push_back(reportsAtZero(scenario, leaf) ? reading : kMissing);
  }
  return math.evaluate(readings);
}

}  // namespace

std::expected<void, Text> checkExpression(const Scenario& scenario, std::size_t metric) {
  const auto parsed = Expression::parse(scenario.metrics[metric].expression);
  if (!parsed) return std::unexpected(parsed.error());
  std::vector<Text> others;
  for (const Metric& each : scenario.metrics) {
    if (&each != &scenario.metrics[metric]) others.emplace_back(excerpt(each.name));
  }
  for (const std::string& name : parsed->operands()) {
    if (metricIndex(scenario, name) == scenario.metrics.size())
      return std::unexpected(msg::kNoSuchMetric(excerpt(name), listed(others)));
  }
  for (const std::size_t each : metricsBehind(scenario, metric)) {
    if (std::ranges::contains(operandsOf(scenario, each), metric)) return std::unexpected(msg::kCircularExpression);
  }
  return {};
}

std::vector<std::size_t> metricsBehind(const Scenario& scenario, std::size_t metric) {
  std::vector<bool> seen(scenario.metrics.size());
  std::vector<std::size_t> order;
  addInOrder(scenario, metric, seen, order);
  return order;
}

MetricMath::MetricMath(const Scenario& scenario, std::size_t metric) : byMetric_(scenario.metrics.size()) {
  for (const std::size_t each : metricsBehind(scenario, metric)) {
    const std::string& text = scenario.metrics[each].expression;
    if (text.empty())
      leaves_.push_back(each);
    else
      steps_.push_back({*Expression::parse(text), each, operandsOf(scenario, each)});
  }
}

Micro MetricMath::evaluate(std::span<const Micro> readings) {
  for (std::size_t i = 0; i < leaves_.size(); ++i) byMetric_[leaves_[i]] = datapointOf(readings[i]);
  for (Step& step : steps_) {
    arguments_.resize(step.operands.size());
    for (std::size_t i = 0; i < arguments_.size(); ++i) arguments_[i] = byMetric_[step.operands[i]];
    byMetric_[step.metric] = step.expression.evaluate(arguments_);
  }
  return readingOfDatapoint(byMetric_[steps_.back().metric]);
}

bool reportsAtZero(const Scenario& scenario, std::size_t metric) {
  const Metric& described = scenario.metrics[metric];
  // A group reports its count of 0, and a service does not.
  if (described.reads == Reads::RunningCount) return traitsOf(scenario.platform).countReportsAtZero;
  if (described.expression.empty()) return reportsAtZero(described);
  MetricMath math(scenario, metric);
  return readingAtZero(scenario, math, [](std::size_t) { return 1'000 * kOne; }) != kMissing;
}

bool staysZeroAtZero(const Scenario& scenario, std::size_t metric) {
  if (scenario.metrics[metric].expression.empty()) return false;
  MetricMath math(scenario, metric);
  // Each operand in turn is large, so that a difference or a ratio of two shows.
  for (const std::size_t large : math.leaves()) {
    for (const Micro others : {kOne, kMostAmount}) {
      if (readingAtZero(scenario, math, [&](std::size_t leaf) { return leaf == large ? kMostAmount : others; }) != 0)
        return false;
    }
  }
  return !math.leaves().empty();
}

}  // namespace scalecalc
