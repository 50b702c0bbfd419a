#include "engine/change/remedies/fill_at_zero.h"

#include "engine/change/remedies.h"
#include "engine/scenario/operands.h"
#include "engine/words/catalog/advice.h"

namespace scalecalc::remedy {
namespace {

void fillAtZero(const Change& change, Scenario& scenario) {
  const Policy& policy = scenario.scaling.policies[change.policy];
  Metric& metric = scenario.metrics[metricIndex(scenario, policy.metric)];
  metric.expression = filledExpressionFor(policy, scenario);
  metric.reportsAtZero.reset();
}

}  // namespace

std::string filledExpressionFor(const Policy& policy, const Scenario& scenario) {
  std::map<std::optional<Reads>, std::string> names;
  for (const std::size_t each : metricsBehind(scenario, metricIndex(scenario, policy.metric))) {
    const Metric& part = scenario.metrics[each];
    names[part.reads ? part.reads : readsOf(part.source)] = part.name;
  }
  if (!names.contains(Reads::QueueDepth) || !names.contains(Reads::RunningCount)) return "";
  const std::string& depth = names[Reads::QueueDepth];
  const std::string& count = names[Reads::RunningCount];
  return "IF(FILL(" + count + ", 0) > 0, " + depth + " / " + count + ", " + depth + ")";
}

constexpr Remedy kFillAtZero{.name = "fillAtZero",
                             .title = msg::kRemedyFillAtZero,
                             .risk = msg::kRiskOvershoots,
                             .effect = ChangeEffect::AddsCapacity,
                             .use = Remedy::Use::Advised,
                             .apply = fillAtZero};

}  // namespace scalecalc::remedy
