#include "engine/diagnose/abilities.h"

namespace scalecalc {

Range readingsOf(const Policy& policy, const Scenario& scenario) {
  const Metric& metric = metricOf(scenario, policy);
  if (statisticOf(metric.source) == Statistic::Sum) return {0, kNever};
  return {0, metric.ceiling.value_or(isAverageCpu(metric, scenario.platform) ? 100 * kOne : kNever)};
}

Reach reachOf(const Policy& policy, const Scenario& scenario) {
  const Limits& limits = scenario.scaling.limits;
  return reachOf(policy, {.readings = readingsOf(policy, scenario), .counts = {limits.min, limits.max}});
}

bool canAddFromZero(const Policy& policy, const Scenario& scenario) {
  return reachOf(policy, {.readings = readingsOf(policy, scenario), .counts = {0, scenario.scaling.limits.max}}).adds;
}

bool anyPolicyCanAdd(const Scenario& scenario) {
  return std::ranges::any_of(scenario.scaling.policies,
                             [&](const Policy& each) { return reachOf(each, scenario).adds; });
}

bool anyPolicyCanRemove(const Scenario& scenario) {
  return std::ranges::any_of(scenario.scaling.policies,
                             [&](const Policy& each) { return reachOf(each, scenario).removes; });
}

bool stepsAreOnTheOffSide(const Policy& policy) {
  const auto* stepped = policy.as<StepScaling>();
  return stepped != nullptr && std::ranges::none_of(stepped->steps, [&](const StepAdjustment& each) {
           return stepped->canApply(each, {-kNever, kNever});
         });
}

bool anyScheduleRaises(const Scenario& scenario) {
  return std::ranges::any_of(scenario.scaling.schedules, [&](const Schedule& each) {
    return std::max(each.min, each.desired) > scenario.scaling.limits.min;
  });
}

}  // namespace scalecalc
