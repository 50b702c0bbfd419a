#include <algorithm>

#include "engine/check/abilities.h"
#include "engine/check/rules.h"
#include "engine/text/catalog/advice.h"
#include "engine/text/catalog/rules.h"
#include "engine/text/catalog/run.h"

namespace scalecalc::rule {

namespace {

bool anyScheduleLowers(const Scenario& scenario) {
  std::optional<Count> highest = scenario.capacity.max;
  for (const Schedule& each : scenario.schedules) highest = std::max({highest, each.min, each.max});
  return std::ranges::any_of(scenario.schedules, [&](const Schedule& each) {
    return std::min(each.max.value_or(kMostTasks), each.desired.value_or(kMostTasks)) < *highest;
  });
}

Breaches checkCannotScaleIn(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  const bool grows =
      (anyPolicyCanAdd(scenario) && scenario.capacity.min < scenario.capacity.max) || anyScheduleRaises(scenario);
  if (!grows) return {};
  const Probe drop{Probe::Kind::Drop};
  if (subject.suspends(Process::ScaleIn)) return {{msg::kScaleInSuspended, msg::kFixResume, drop}};
  if (anyPolicyCanRemove(scenario) || anyScheduleLowers(scenario)) return {};
  for (const Policy& policy : scenario.policies) {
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
