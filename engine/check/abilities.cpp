#include "engine/check/abilities.h"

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

bool canAdd(const Policy& policy, const Capacity& capacity) {
  return policy.tracks() || std::ranges::any_of(adjustmentsOf(policy), [&](Count each) {
           return each > (isExact(policy) ? capacity.min : 0);
         });
}

bool canRemove(const Policy& policy, const Capacity& capacity) {
  if (policy.tracks()) return scalesIn(policy);
  return std::ranges::any_of(adjustmentsOf(policy),
                             [&](Count each) { return each < (isExact(policy) ? capacity.max : 0); });
}

bool anyPolicyCanAdd(const Scenario& scenario) {
  return std::ranges::any_of(scenario.policies, [&](const Policy& each) { return canAdd(each, scenario.capacity); });
}

bool anyPolicyCanRemove(const Scenario& scenario) {
  return std::ranges::any_of(scenario.policies, [&](const Policy& each) { return canRemove(each, scenario.capacity); });
}

bool stepsAreOnTheOffSide(const Policy& policy) { return !policy.tracks() && adjustmentsOf(policy).empty(); }

bool anyScheduleRaises(const Scenario& scenario) {
  return std::ranges::any_of(scenario.schedules, [&](const Schedule& each) {
    return std::max(each.min, each.desired) > scenario.capacity.min;
  });
}

}  // namespace scalecalc
