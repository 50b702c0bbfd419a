#include "engine/base/text/format.h"
#include "engine/diagnose/abilities.h"
#include "engine/diagnose/rules.h"
#include "engine/report/narrator.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

// Where a policy's fault leaves the service with no way out or in, that rule says so instead.
bool isToldElsewhere(const Policy& policy, const Scenario& scenario) {
  if (scalesOut(policy)) return !anyPolicyCanAdd(scenario);
  return stepsAreOnTheOffSide(policy) && !anyPolicyCanRemove(scenario) && anyPolicyCanAdd(scenario);
}

std::optional<Found> unreachableStepOf(const Policy& policy, const Scenario& scenario) {
  const auto* stepped = policy.as<StepScaling>();
  if (stepped == nullptr || isToldElsewhere(policy, scenario)) return std::nullopt;
  const Text fix = stepped->alarm.isHigh() ? msg::kFixStepAbove : msg::kFixStepBelow;
  if (stepsAreOnTheOffSide(policy)) return Found(msg::kStepsOnOffSide(policyName(policy)), fix);

  // A step on the off side may belong to the policy's other alarm.
  const auto dead = std::ranges::find_if(stepped->steps, [&](const StepAdjustment& each) {
    return each.adjustment != 0 && stepped->canApply(each, {-kNever, kNever}) &&
           !stepped->canApply(each, readingsOf(policy, scenario));
  });
  if (dead == stepped->steps.end()) return std::nullopt;
  const Micro bound = stepped->alarm.isHigh() ? dead->lower.value_or(0) : dead->upper.value_or(0);
  const Metric& metric = metricOf(scenario, policy);
  return Found(msg::kStepNeedsReading(policyName(policy), excerpt(metric.name),
                                      readingText(metric, stepped->alarm.threshold + bound)),
               msg::kFixBoundsFromThreshold);
}

Diagnostics unreachableSteps(const Subject& subject) {
  Diagnostics findings;
  for (const Policy& policy : subject.scenario.scaling.policies) {
    if (auto found = unreachableStepOf(policy, subject.scenario)) findings.push_back(found->at(policy));
  }
  return findings;
}

}  // namespace

constexpr Rule kUnreachableStep{
    .id = "unreachable-step", .title = msg::kRuleUnreachableStep, .ofSettings = unreachableSteps};

}  // namespace scalecalc::rule
