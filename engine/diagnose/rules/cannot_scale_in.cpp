#include "engine/diagnose/abilities.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

// A maximum that was raised and goes back leaves the count as high as the usual maximum, so that is no way down.
bool anyScheduleLowers(const Scaling& scaling) {
  return std::ranges::any_of(scaling.schedules, [&](const Schedule& each) {
    const Count forcedTo = std::min(each.max.value_or(kMostTasks), each.desired.value_or(kMostTasks));
    return forcedTo < scaling.limits.max || forcedTo <= scaling.limits.min;
  });
}

Diagnostics cannotScaleIn(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  const Scaling& scaling = scenario.scaling;
  // With no policy, something else must be setting the count.
  if (scaling.policies.empty()) return {};
  const bool grows =
      (anyPolicyCanAdd(scenario) && scaling.limits.min < scaling.limits.max) || anyScheduleRaises(scenario);
  // The net beneath the rules: what the settings allow on paper must also happen when the load goes.
  const bool isMeasured = subject.behaviour.scaleInSeconds || scaling.limits.min >= scaling.limits.max;
  Diagnostics unlessMeasured = isMeasured ? Diagnostics() : Diagnostics{Found().unless(msg::kProbeNeverComesDown)};
  if (!grows) return anyPolicyCanRemove(scenario) ? unlessMeasured : Diagnostics();
  const Probe drop{.kind = Probe::Kind::Drop};
  if (subject.suspends(Process::ScaleIn)) return {Found(msg::kScaleInSuspended, msg::kFixResume, drop)};
  if (anyPolicyCanRemove(scenario) || anyScheduleLowers(scaling)) return unlessMeasured;
  for (const Policy& policy : scaling.policies) {
    if (stepsAreOnTheOffSide(policy) && scalesIn(policy))
      return {
          Found(sentences({msg::kNothingRemoves, msg::kStepsOnOffSide(policyName(policy))}), msg::kFixStepBelow, drop)
              .at(policy)
              .unless(subject.mayHaveMorePolicies)};
  }
  return {Found(msg::kNothingRemoves, msg::kAdviseSomethingIn, drop).unless(subject.mayHaveMorePolicies)};
}

}  // namespace

constexpr Rule kCannotScaleIn{.id = "cannot-scale-in",
                              .title = msg::kRuleCannotScaleIn,
                              .needs = Rule::Needs::Alarms,
                              .ofSettings = cannotScaleIn};

}  // namespace scalecalc::rule
