#include <algorithm>

#include "engine/diagnose/abilities.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {

namespace {

Breaches checkCannotScaleOut(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  const Limits& limits = scenario.scaling.limits;
  if (scenario.scaling.policies.empty()) return {};
  const auto opens = [&](const Schedule& each) {
    return each.max > limits.max || each.min.value_or(limits.min) != limits.min;
  };
  if (limits.min == limits.max && std::ranges::none_of(scenario.scaling.schedules, opens))
    return {Breach{msg::kLimitsAreEqual(limits.max), msg::kFixOpenLimits}
                .on(std::string(namesOf(scenario.platform).terraformMaximum))
                .unless(subject.mayHaveMore)};
  if (subject.suspends(Process::ScaleOut) || subject.suspends(Process::Alarms))
    return {{msg::kScaleOutSuspended, msg::kFixResume}};
  if (anyPolicyCanAdd(scenario)) return {};
  for (const Policy& policy : scenario.scaling.policies) {
    if (stepsAreOnTheOffSide(policy) && scalesOut(policy))
      return {Breach{sentences({msg::kNothingAdds, msg::kStepsOnOffSide(policyName(policy))}), msg::kFixStepAbove}
                  .at(policy)
                  .unless(subject.mayHaveMorePolicies)};
  }
  // Schedules that scale out and a policy that scales in are a design.
  if (anyScheduleRaises(scenario)) return {};
  return {Breach{msg::kNothingAdds, msg::kFixAddScaleOut}
              .at(scenario.scaling.policies.front())
              .unless(subject.mayHaveMorePolicies)};
}

}  // namespace

constexpr Rule kCannotScaleOut{"cannot-scale-out", Severity::Error, msg::kRuleCannotScaleOut, Rule::Needs::Alarms,
                               checkCannotScaleOut};

}  // namespace scalecalc::rule
