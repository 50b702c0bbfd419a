#include <algorithm>

#include "engine/diagnose/abilities.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {

namespace {

bool anyScheduleLowers(const Scenario& scenario) {
  std::optional<Count> highest = scenario.scaling.limits.max;
  for (const Schedule& each : scenario.scaling.schedules) highest = std::max({highest, each.min, each.max});
  return std::ranges::any_of(scenario.scaling.schedules, [&](const Schedule& each) {
    return std::min(each.max.value_or(kMostTasks), each.desired.value_or(kMostTasks)) < *highest;
  });
}

Breaches checkCannotScaleIn(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  const bool grows =
      (anyPolicyCanAdd(scenario) && scenario.scaling.limits.min < scenario.scaling.limits.max) || anyScheduleRaises(scenario);
  if (!grows) return {};
  const Probe drop{Probe::Kind::Drop};
  if (subject.suspends(Process::ScaleIn)) return {{msg::kScaleInSuspended, msg::kFixResume, drop}};
  if (anyPolicyCanRemove(scenario) || anyScheduleLowers(scenario)) return {};
  for (const Policy& policy : scenario.scaling.policies) {
    if (stepsAreOnTheOffSide(policy) && scalesIn(policy))
      return {
          Breach{sentences({msg::kNothingRemoves, msg::kStepsOnOffSide(policyName(policy))}), msg::kFixStepBelow, drop}
              .at(policy)
              .unless(subject.mayHaveMorePolicies)};
  }
  return {Breach{msg::kNothingRemoves, msg::kAdviseSomethingIn, drop}.unless(subject.mayHaveMorePolicies)};
}

}  // namespace

constexpr Rule kCannotScaleIn{"cannot-scale-in", Severity::Warning, msg::kRuleCannotScaleIn, Rule::Needs::Alarms,
                              checkCannotScaleIn};

}  // namespace scalecalc::rule
