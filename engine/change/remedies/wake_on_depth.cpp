#include "engine/change/remedies.h"
#include "engine/words/catalog/advice.h"

// A step policy that starts one worker when a message waits.
namespace scalecalc::remedy {
namespace {

void addWakingStep(const Change& /*change*/, Scenario& scenario) {
  auto depth = std::ranges::find(scenario.metrics, Reads::QueueDepth, &Metric::reads);
  if (depth == scenario.metrics.end()) {
    depth = scenario.metrics.insert(depth, {.name = unusedName("depth", scenario.metrics), .reads = Reads::QueueDepth});
    settleKind(*depth);
  }
  const Adjusting toOne{.alarm = {.comparison = Comparison::AtOrAbove, .threshold = kOne},
                        .adjustmentType = AdjustmentType::Change};
  std::vector<Policy>& policies = scenario.scaling.policies;
  policies.push_back({.name = unusedName("wake", policies),
                      .metric = depth->name,
                      .kind = StepScaling{toOne, {{.lower = 0, .adjustment = 1}}}});
}

}  // namespace

constexpr Remedy kWakeOnDepth{.name = "wakeOnDepth",
                              .title = msg::kRemedyWakeOnDepth,
                              .risk = msg::kRiskOvershoots,
                              .effect = ChangeEffect::AddsCapacity,
                              .use = Remedy::Use::Advised,
                              .apply = addWakingStep};

}  // namespace scalecalc::remedy
