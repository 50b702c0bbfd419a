#include "engine/change/remedies.h"
#include "engine/change/remedies/added_step.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/tune.h"

// Target tracking keeps scaling out, and a step policy sheds a share that leaves the metric under the target.
namespace scalecalc::remedy {
namespace {

struct Pace {
  Count quietMinutes;
  Count nearPercent;  // Removed just under the threshold.
  Count farPercent;
  Label words;
};

// A change's value is an index into these.
constexpr Pace kPaces[] = {{.quietMinutes = 5, .nearPercent = 10, .farPercent = 25, .words = msg::kGentleSteps},
                           {.quietMinutes = 3, .nearPercent = 20, .farPercent = 40, .words = msg::kQuickSteps}};

Changes stepsInWorthTrying(const Today& today) {
  const std::vector<Policy>& policies = today.scenario.scaling.policies;
  const bool hasOneAlready =
      std::ranges::any_of(policies, [](const Policy& each) { return !each.tracks() && scalesIn(each); });
  if (today.leadingPolicy < 0 || hasOneAlready || policies.size() == kMostPolicies) return {};
  return changesOf(kStepScaleIn, std::array<Count, 2>{0, 1}, today.leadingPolicy);
}

void addStepScaleIn(const Change& change, Scenario& scenario) {
  std::vector<Policy>& policies = scenario.scaling.policies;
  for (Policy& policy : policies) {
    if (auto* tracking = policy.as<TargetTracking>()) tracking->disableScaleIn = true;
  }
  const Pace& pace = kPaces[change.value];
  const Metric& metric = metricOf(scenario, policies[change.policy]);
  const Micro target = policies[change.policy].as<TargetTracking>()->target;
  const Micro baseline = std::min(metric.baseline, target);
  // The alarm is at seven tenths of the way from no load to the target, and the far step at four.
  const Micro tenth = (target - baseline) / 10;
  const Micro farBound = -std::max<Micro>(roundTarget(3 * tenth), 1);
  const AlarmSettings alarm{.comparison = Comparison::Below,
                            .threshold = baseline + roundTarget(7 * tenth),
                            .evaluationPeriods = pace.quietMinutes};
  const StepScaling steps{adjustingByPercent(alarm, scenario.platform),
                          {{.lower = farBound, .upper = 0, .adjustment = -pace.nearPercent},
                           {.upper = farBound, .adjustment = -pace.farPercent}},
                          Pick::Highest};
  policies.push_back({.name = unusedName("scale-in", policies), .metric = metric.name, .kind = steps});
}

Text stepInWords(const Change& change, const Scenario& /*today*/) {
  return msg::kWithAside(kStepScaleIn.title, kPaces[change.value].words);
}

}  // namespace

constexpr Remedy kStepScaleIn{.name = "stepScaleIn",
                              .title = msg::kRemedyStep,
                              .risk = msg::kRiskStep,
                              .effect = ChangeEffect::Sheds,
                              .worthTrying = stepsInWorthTrying,
                              .apply = addStepScaleIn,
                              .words = stepInWords};

}  // namespace scalecalc::remedy
