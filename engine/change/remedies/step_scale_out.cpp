#include "engine/change/remedies.h"
#include "engine/change/remedies/added_step.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/tune.h"

// A step policy that acts on one datapoint far above the target, where target tracking waits for three.
namespace scalecalc::remedy {
namespace {

Changes stepsOutWorthTrying(const Today& today) {
  if (today.leadingPolicy < 0) return {};
  const std::vector<Policy>& policies = today.scenario.scaling.policies;
  const Policy& leading = policies[today.leadingPolicy];
  const bool hasOneAlready =
      std::ranges::any_of(policies, [](const Policy& each) { return !each.tracks() && scalesOut(each); });
  const bool canReadAboveTarget =
      leading.as<TargetTracking>()->target < metricOf(today.scenario, leading).ceiling.value_or(kNever);
  // The policy for scale-in may need room too.
  if (hasOneAlready || !canReadAboveTarget || policies.size() + 2 > kMostPolicies) return {};
  return changesOf(kStepScaleOut, std::array<Count, 2>{50, 100}, today.leadingPolicy);
}

void addStepScaleOut(const Change& change, Scenario& scenario) {
  std::vector<Policy>& policies = scenario.scaling.policies;
  const Metric& metric = metricOf(scenario, policies[change.policy]);
  const Micro target = policies[change.policy].as<TargetTracking>()->target;
  // Three fifths of the way to the ceiling, or twice the target if there is none.
  const Micro threshold = roundTarget(metric.ceiling ? target + (*metric.ceiling - target) / 5 * 3 : 2 * target);
  const StepScaling steps{
      adjustingByPercent({.comparison = Comparison::Above, .threshold = threshold}, scenario.platform),
      {{.lower = 0, .adjustment = change.value}}};
  policies.push_back({.name = unusedName("scale-out", policies), .metric = metric.name, .kind = steps});
}

Text stepOutWords(const Change& change, const Scenario& /*today*/) {
  return msg::kWithAside(kStepScaleOut.title, msg::kAddsShare(change.value));
}

}  // namespace

constexpr Remedy kStepScaleOut{.name = "stepScaleOut",
                               .title = msg::kRemedyStepOut,
                               .risk = msg::kRiskStepOut,
                               .effect = ChangeEffect::AddsCapacity,
                               .worthTrying = stepsOutWorthTrying,
                               .apply = addStepScaleOut,
                               .words = stepOutWords};

}  // namespace scalecalc::remedy
