#include "engine/aws/metrics/published.h"
#include "engine/base/text/format.h"
#include "engine/diagnose/abilities.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/mistakes.h"

namespace scalecalc::rule {
namespace {

// An alarm that is always on may have steps both ways, so it is the furthest reading that shows what was meant.
Count adjustmentAtExtreme(const Policy& policy) {
  if (const auto* simple = policy.as<SimpleScaling>()) return simple->adjustment;
  const auto& stepped = *policy.as<StepScaling>();
  const Count adjustment = stepped.adjustmentAt(stepped.alarm.isHigh() ? kMostAmount : 0);
  return adjustment == StepScaling::kNoStep ? 0 : adjustment;
}

Diagnostics invertedPolicies(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  Diagnostics findings;
  for (const Policy& policy : scenario.scaling.policies) {
    const Adjusting* own = policy.adjusting();
    if (own == nullptr || own->adjustmentType == AdjustmentType::Exact) continue;
    const Metric& metric = metricOf(scenario, policy);
    const bool isHigh = own->alarm.isHigh();
    // A low alarm that is on while there is no data is a way to start from 0.
    const bool wakes =
        !isHigh && own->alarm.treatMissingData == MissingData::Breaching && scenario.scaling.limits.min == 0;
    const Count adjustment = adjustmentAtExtreme(policy);
    if (wakes || !risesWithLoad(identityOf(metric, scenario.platform)) || (isHigh ? adjustment >= 0 : adjustment <= 0))
      continue;
    const Text message = (isHigh ? msg::kRemovesUnderLoad : msg::kAddsWhenIdle)(policyName(policy),
                                                                                conditionText(metric.name, own->alarm));
    findings.push_back(
        Found(message, msg::kFixSign,
              {.kind = isHigh ? Probe::Kind::Rise : Probe::Kind::Schedules, .count = scenario.scaling.limits.min + 1})
            .at(policy)
            .on("scaling_adjustment"));
  }
  return findings;
}

}  // namespace

constexpr Rule kInvertedPolicy{.id = "inverted-policy",
                               .severity = Severity::Error,
                               .title = msg::kRuleInvertedPolicy,
                               .ofSettings = invertedPolicies,
                               .voidsPolicies = true};

}  // namespace scalecalc::rule
