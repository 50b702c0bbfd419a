#pragma once

#include "engine/scenario/edits.h"
#include "engine/scenario/fields.h"
#include "tests/engine/support.h"

namespace scalecalc {

inline Policy randomPolicy(Dice& dice, const Scenario& scenario, const std::string& metric, bool tracks) {
  const bool ecs = scenario.platform == Platform::Ecs;
  Policy policy{.metric = metric};
  if (tracks) {
    policy.target = dice.between(30, 80) * kOne;
    policy.disableScaleIn = dice.oneIn(6);
    if (ecs) policy.scaleOutCooldownSeconds = dice.between(0, 400);
    if (ecs) policy.scaleInCooldownSeconds = dice.between(0, 400);
    return policy;
  }
  const bool high = dice.oneIn(2);
  const Count periods = dice.between(1, 4);
  policy.type = ecs || dice.oneIn(2) ? PolicyType::Step : PolicyType::Simple;
  policy.alarm = {high ? Comparison::Above : Comparison::AtOrBelow,
                  dice.between(10, 90) * kOne,
                  dice.between(1, 5) * kMinute,
                  periods,
                  dice.between(1, periods),
                  static_cast<MissingData>(dice.between(0, 3))};
  policy.adjustmentType = dice.oneIn(3) ? AdjustmentType::Percent : AdjustmentType::Change;
  const Count adjustment = dice.between(1, 20) * (high ? 1 : -1);
  if (policy.type == PolicyType::Simple) policy.adjustment = adjustment;
  if (policy.type == PolicyType::Step)
    policy.steps = {high ? StepAdjustment{0, {}, adjustment} : StepAdjustment{{}, 0, adjustment}};
  if (ecs || policy.type == PolicyType::Simple) policy.cooldownSeconds = dice.between(0, 500);
  return policy;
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
  scenario.capacity = {dice.between(min, max),
                       min,
                       max,
                       {dice.between(0, 300), dice.between(0, 90)},
                       dice.oneIn(4) ? dice.between(1, 200) : 0};
  if (ecs && dice.oneIn(4)) scenario.capacity.launchesPerMinute = dice.between(1, 20);
  if (!ecs && dice.oneIn(2)) scenario.group.launchHookSeconds = dice.between(0, 400);
  if (!ecs && dice.oneIn(2)) scenario.group.terminateHookSeconds = dice.between(0, 400);
  if (!ecs && dice.oneIn(2)) scenario.group.deregistrationDelaySeconds = dice.between(0, 400);
  if (dice.oneIn(3)) scenario.model.countBasis = CountBasis::AtDatapoint;
  for (const char* name : {"a", "b"}) {
    scenario.metrics.push_back(randomMetric(dice, name, scenario.durationSeconds, ecs));
    if (!dice.oneIn(3)) scenario.policies.push_back(randomPolicy(dice, scenario, name, true));
    while (dice.oneIn(3)) scenario.policies.push_back(randomPolicy(dice, scenario, name, false));
    if (dice.oneIn(2)) break;
  }
  while (dice.oneIn(2)) {
    const auto type = static_cast<EventType>(dice.between(0, 3));
    ScenarioEvent event = eventOf(type, dice.between(0, scenario.durationSeconds), scenario);
    if (type == EventType::SetDesired) event.count = dice.between(min, max);
    if (type == EventType::Suspend) event.process = static_cast<Process>(dice.between(0, ecs ? 2 : 4));
    if (appliesTo(type, scenario.platform)) scenario.events.push_back(event);
  }
  return scenario;
}

}  // namespace scalecalc
