#pragma once

#include "engine/scenario/edits.h"
#include "engine/scenario/fields.h"
#include "tests/engine/support.h"

namespace scalecalc {

inline Policy randomPolicy(Dice& dice, const Scenario& scenario, const std::string& metric, bool tracks) {
  const bool ecs = scenario.platform == Platform::Ecs;
  const auto onEcs = [&](Seconds seconds) { return ecs ? seconds : kDefaultCooldownSeconds; };
  const auto warmup = ecs || dice.oneIn(2) ? std::nullopt : std::optional(dice.between(0, 400));
  if (tracks)
    return {"", metric,
            TargetTracking{dice.between(30, 80) * kOne, onEcs(dice.between(0, 400)), onEcs(dice.between(0, 400)),
                           dice.oneIn(6), warmup}};
  const bool high = dice.oneIn(2);
  const Count periods = dice.between(1, 4);
  const bool simple = !ecs && dice.oneIn(2);
  Adjusting adjusting{
      {high ? Comparison::Above : Comparison::AtOrBelow, dice.between(10, 90) * kOne, dice.between(1, 5) * kMinute,
       periods, dice.between(1, periods), static_cast<MissingData>(dice.between(0, 3))},
      dice.oneIn(3) ? AdjustmentType::Percent : AdjustmentType::Change};
  if (ecs || simple) adjusting.cooldownSeconds = dice.between(0, 500);
  const Count adjustment = dice.between(1, 20) * (high ? 1 : -1);
  if (simple) return {"", metric, SimpleScaling{adjusting, adjustment}};
  constexpr Pick kAggregations[] = {Pick::Mean, Pick::Lowest, Pick::Highest};
  StepScaling stepped{adjusting,
                      {high ? StepAdjustment{0, {}, adjustment} : StepAdjustment{{}, 0, adjustment}},
                      kAggregations[dice.between(0, 2)],
                      warmup};
  for (Count more = dice.between(0, 2); more > 0; --more) stepped.addStep();
  return {"", metric, stepped};
}

inline Metric randomMetric(Dice& dice, const std::string& name, Seconds durationSeconds, bool ecs) {
  Metric metric{.name = name, .kind = dice.oneIn(6) ? MetricKind::Fixed : MetricKind::Shared};
  if (dice.oneIn(2)) metric.ceiling = 100 * kOne;
  if (dice.oneIn(5)) metric.periodSeconds = ecs ? 20 : 300;
  const Micro most = (metric.kind == MetricKind::Fixed ? 100 : 4'000) * kOne;
  for (Seconds at = 0; at < durationSeconds; at += dice.between(20, 3'000))
    metric.points.push_back({at, dice.oneIn(12) ? kMissing : dice.between(0, most) / dice.between(1, 10)});
  if (dice.oneIn(3))
    reshape(metric, static_cast<ShapeType>(dice.between(0, 4)), Series(metric.points), durationSeconds);
  return metric;
}

inline Scenario randomScenario(Dice& dice) {
  const bool ecs = dice.oneIn(2);
  Scenario scenario{.platform = ecs ? Platform::Ecs : Platform::Ec2, .durationSeconds = dice.between(1, 5) * kHour};
  const Count min = dice.between(0, 10);
  const Count max = min + dice.between(0, 150);
  scenario.scaling.limits = {.min = min, .max = max};
  scenario.capacity = {
      dice.between(min, max), {dice.between(0, 300), dice.between(0, 90)}, dice.oneIn(4) ? dice.between(1, 200) : 0};
  if (ecs && dice.oneIn(4)) scenario.capacity.launchesPerMinute = dice.between(1, 20);
  if (!ecs && dice.oneIn(2)) scenario.scaling.group.launchHookSeconds = dice.between(0, 400);
  if (!ecs && dice.oneIn(2)) scenario.scaling.group.terminateHookSeconds = dice.between(0, 400);
  if (!ecs && dice.oneIn(2)) scenario.scaling.group.deregistrationDelaySeconds = dice.between(0, 400);
  if (dice.oneIn(3)) scenario.model.countBasis = CountBasis::AtDatapoint;
  for (const char* name : {"a", "b"}) {
    scenario.metrics.push_back(randomMetric(dice, name, scenario.durationSeconds, ecs));
    if (!dice.oneIn(3)) scenario.scaling.policies.push_back(randomPolicy(dice, scenario, name, true));
    while (dice.oneIn(3)) scenario.scaling.policies.push_back(randomPolicy(dice, scenario, name, false));
    if (dice.oneIn(2)) break;
  }
  while (dice.oneIn(2)) {
    ScenarioEvent event = eventOf(dice.between(0, 3), dice.between(0, scenario.durationSeconds), scenario);
    if (event.is<SetDesired>()) event.kind = SetDesired{dice.between(min, max)};
    if (event.is<Suspension>()) event.kind = Suspension{static_cast<Process>(dice.between(0, ecs ? 2 : 4))};
    if (appliesTo(event.kind, scenario.platform)) scenario.events.push_back(event);
  }
  return scenario;
}

}  // namespace scalecalc
