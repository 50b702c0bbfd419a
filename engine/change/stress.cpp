#include "engine/change/stress.h"

#include "engine/base/arithmetic.h"
#include "engine/simulation/outcome/part.h"

namespace scalecalc {

Scenario underStress(Stress stress, const Outcome& today) {
  constexpr Seconds kShiftSeconds = 10 * kMinute;
  Scenario scenario = withHealthyLevelsOf(today.scenario, today.scenario);
  if (stress == Stress::OtherCountBasis) return varied(scenario, {.otherCountBasis = true});
  if (stress == Stress::SlowAws) return varied(scenario, {.lag = End::High, .start = End::High});
  if (stress == Stress::RestingStart) return scenario;
  if (stress == Stress::HeldOut)
    return withHealthyLevelsOf(partOf(today, {*heldOutFromOf(scenario), scenario.durationSeconds}), scenario);
  const auto strain = [&](Metric& metric, const Series& load) {
    metric.shape.reset();
    Series& points = metric.points = load;
    for (Point& point : points) {
      if (stress == Stress::MoreLoad && point.value > 0)
        point.value = std::min(point.value + point.value / 5, kMostAmount);
      if (stress != Stress::MoreLoad && &point != points.data())
        point.atSeconds =
            std::max<Seconds>(point.atSeconds + (stress == Stress::LaterLoad ? kShiftSeconds : -kShiftSeconds), 0);
    }
  };
  for (std::size_t i = 0; i < scenario.metrics.size(); ++i) {
    if (scenario.metrics[i].hasOwnLoad()) strain(scenario.metrics[i], today.workload.loads[i]);
  }
  if (scenario.traffic) strain(scenario.traffic->arrivals, today.workload.arrivals);
  if (scenario.traffic && stress == Stress::MoreLoad)
    scenario.traffic->initialBacklog += scenario.traffic->initialBacklog / 5;
  return scenario;
}

Count restingCountOf(const Scenario& scenario, const Workload& workload) {
  std::optional<Count> count;
  for (const Policy& policy : scenario.scaling.policies) {
    const Metric& metric = metricOf(scenario, policy);
    const Micro load = workload.loads[metricIndex(scenario, policy.metric)].front().value;
    const auto* tracking = policy.as<TargetTracking>();
    if (tracking != nullptr && metric.kind == MetricKind::Shared && tracking->target > metric.baseline &&
        load != kMissing)
      count = std::max({count.value_or(0), ceilDiv(load, tracking->target - metric.baseline),
                        std::min<Count>(scenario.capacity.initial, 1)});
  }
  return count ? std::clamp(*count, scenario.scaling.limits.min, scenario.scaling.limits.max)
               : scenario.capacity.initial;
}

std::optional<Seconds> heldOutFromOf(const Scenario& scenario) {
  return scenario.durationSeconds >= 4 * kDay ? std::optional(scenario.durationSeconds * 3 / 4 / kMinute * kMinute)
                                              : std::nullopt;
}

}  // namespace scalecalc
