#include <algorithm>

#include "engine/check/abilities.h"
#include "engine/check/rules.h"
#include "engine/text/catalog/rules.h"
#include "engine/text/catalog/run.h"

namespace scalecalc::rule {

namespace {

Breaches checkCannotScaleOut(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  const Capacity& capacity = scenario.capacity;
  if (scenario.policies.empty()) return {};
  const auto opens = [&](const Schedule& each) {
    return each.max > capacity.max || each.min.value_or(capacity.min) != capacity.min;
  };
  if (capacity.min == capacity.max && std::ranges::none_of(scenario.schedules, opens))
    return {Breach{msg::kLimitsAreEqual(capacity.max), msg::kFixOpenLimits}
                .on(scenario.platform == Platform::Ecs ? "max_capacity" : "max_size")
                .unless(subject.mayHaveMore)};
  if (subject.suspends(Process::ScaleOut) || subject.suspends(Process::Alarms))
    return {{msg::kScaleOutSuspended, msg::kFixResume}};
  if (anyPolicyCanAdd(scenario)) return {};
  for (const Policy& policy : scenario.policies) {
    if (stepsAreOnTheOffSide(policy) && scalesOut(policy))
      return {Breach{sentences({msg::kNothingAdds, msg::kStepsOnOffSide(policyName(policy))}), msg::kFixStepAbove}
                  .at(policy)
                  .unless(subject.mayHaveMorePolicies)};
  }
  // Schedules that scale out and a policy that scales in are a design.
  if (anyScheduleRaises(scenario)) return {};
  return {Breach{msg::kNothingAdds, msg::kFixAddScaleOut}
              .at(scenario.policies.front())
              .unless(subject.mayHaveMorePolicies)};
}

}  // namespace

constexpr Rule kCannotScaleOut{"cannot-scale-out", Severity::Error, msg::kRuleCannotScaleOut, Rule::Needs::Alarms,
                               checkCannotScaleOut};

}  // namespace scalecalc::rule
