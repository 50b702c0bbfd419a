#include "engine/diagnose/abilities.h"

#include <algorithm>

namespace scalecalc {

namespace {

// Those that its alarm can bring about.
std::vector<Count> adjustmentsOf(const Policy& policy) {
  if (const auto* simple = policy.as<SimpleScaling>()) return {simple->adjustment};
  std::vector<Count> adjustments;
  const auto* stepped = policy.as<StepScaling>();
  for (const StepAdjustment& step : stepped->steps) {
    if (stepped->alarm.isHigh() ? step.upper.value_or(1) > 0 : step.lower.value_or(-1) < 0)
      adjustments.push_back(step.adjustment);
  }
  return adjustments;
}

bool isExact(const Policy& policy) { return policy.adjusting()->adjustmentType == AdjustmentType::Exact; }

}  // namespace

bool canAdd(const Policy& policy, const Limits& limits) {
  return policy.tracks() || std::ranges::any_of(adjustmentsOf(policy), [&](Count each) {
           return each > (isExact(policy) ? limits.min : 0);
         });
}

bool canRemove(const Policy& policy, const Limits& limits) {
  if (policy.tracks()) return scalesIn(policy);
  return std::ranges::any_of(adjustmentsOf(policy),
                             [&](Count each) { return each < (isExact(policy) ? limits.max : 0); });
}

bool anyPolicyCanAdd(const Scenario& scenario) {
  return std::ranges::any_of(scenario.scaling.policies, [&](const Policy& each) { return canAdd(each, scenario.scaling.limits); });
}

bool anyPolicyCanRemove(const Scenario& scenario) {
  return std::ranges::any_of(scenario.scaling.policies, [&](const Policy& each) { return canRemove(each, scenario.scaling.limits); });
}

bool stepsAreOnTheOffSide(const Policy& policy) { return !policy.tracks() && adjustmentsOf(policy).empty(); }

bool anyScheduleRaises(const Scenario& scenario) {
  return std::ranges::any_of(scenario.scaling.schedules, [&](const Schedule& each) {
    return std::max(each.min, each.desired) > scenario.scaling.limits.min;
  });
}

}  // namespace scalecalc
