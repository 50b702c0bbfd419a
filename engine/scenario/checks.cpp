#include "engine/scenario/checks.h"

#include "engine/scenario/fields.h"
#include "engine/text/catalog/problems.h"
#include "engine/text/catalog/scenario.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

Checked<void> checkInstant(const std::string& text, const std::string& place) {
  if (text.empty()) return {};
  const auto instant = typedInstant(text);
  return instant ? Checked<void>() : refuse(place, instant.error());
}

Checked<void> checkMetric(const Scenario& scenario, std::size_t index) {
  const Metric& metric = scenario.metrics[index];
  const std::string place = itemPlace("metrics", index);
  if (metricIndex(scenario, metric.name) != index) return refuse(place + ".name", msg::kNameTaken);
  if (metric.ceiling && metric.baseline >= *metric.ceiling) return refuse(place + ".baseline", msg::kBaselineAtCeiling);
  if (metric.shape.has_value() != metric.points.empty()) return refuse(place + ".points", msg::kPointsOrShape);
  if (metric.shape && metric.shape->type == ShapeType::Pushes &&
      metric.shape->lastsSeconds > metric.shape->everySeconds) {
    return refuse(place + ".shape.lastsSeconds", msg::kLongerThanRepeat);
  }
  for (std::size_t i = 1; i < metric.points.size(); ++i) {
    if (metric.points[i].atSeconds <= metric.points[i - 1].atSeconds)
      return refuse(itemPlace(place + ".points", i), msg::kPointsOutOfOrder);
  }
  return {};
}

Checked<void> checkSteps(const Policy& policy, const std::string& place) {
  if (policy.steps.empty()) return refuse(place, msg::kListEmpty);
  const StepAdjustment* lowest = nullptr;
  const StepAdjustment* highest = nullptr;
  for (std::size_t i = 0; i < policy.steps.size(); ++i) {
    const StepAdjustment& step = policy.steps[i];
    if (!step.lower && !step.upper) return refuse(itemPlace(place, i) + ".lower", msg::kStepOpenBothWays);
    if (step.lower && step.upper && *step.upper <= *step.lower)
      return refuse(itemPlace(place, i) + ".upper", msg::kStepBoundsReversed);
    if (policy.adjustmentType == AdjustmentType::Exact && step.adjustment < 0)
      return refuse(itemPlace(place, i) + ".adjustment", msg::kNegative);
    // They join up exactly if no two start together, and all but one end where another starts.
    const bool followed = step.upper && std::ranges::contains(policy.steps, step.upper, &StepAdjustment::lower);
    const bool preceded = step.lower && std::ranges::contains(policy.steps, step.lower, &StepAdjustment::upper);
    if (std::ranges::count(policy.steps, step.lower, &StepAdjustment::lower) > 1 || (!followed && highest != nullptr) ||
        (!preceded && lowest != nullptr)) {
      return refuse(place, msg::kStepsDoNotJoin);
    }
    if (!followed) highest = &step;
    if (!preceded) lowest = &step;
  }
  if (lowest != nullptr && lowest->lower && *lowest->lower < 0) return refuse(place, msg::kNeedsStepOpenBelow);
  if (highest != nullptr && highest->upper > 0) return refuse(place, msg::kNeedsStepOpenAbove);
  return {};
}

Checked<void> checkAlarm(const AlarmSettings& alarm, const Model& model, const std::string& place) {
  if (alarm.periodSeconds % model.periodSeconds != 0)
    return refuse(place + ".periodSeconds", msg::kPeriodNotMultiple(settingDuration(model.periodSeconds)));
  const Seconds longestSeconds = alarm.periodSeconds >= kHour ? 7 * kDay : kDay;
  if (alarm.periodSeconds * alarm.evaluationPeriods > longestSeconds)
    return refuse(place + ".evaluationPeriods", msg::kAlarmWindowTooLong(duration(longestSeconds)));
  if (alarm.datapointsToAlarm > alarm.evaluationPeriods)
    return refuse(place + ".datapointsToAlarm", msg::kMoreThanEvaluated(alarm.evaluationPeriods));
  return {};
}

Checked<void> checkPolicy(const Scenario& scenario, std::size_t index) {
  const Policy& policy = scenario.policies[index];
  const std::string place = itemPlace("policies", index);
  if (metricIndex(scenario, policy.metric) == scenario.metrics.size()) {
    std::vector<Text> names;
    names.reserve(scenario.metrics.size());
    for (const Metric& metric : scenario.metrics) names.emplace_back(excerpt(metric.name));
    return refuse(place + (policy.tracks() ? ".metric" : ".alarm.metric"),
                  msg::kNoSuchMetric(excerpt(policy.metric), listed(names)));
  }
  if (policy.tracks()) {
    const auto same = [&](const Policy& other) { return other.tracks() && other.metric == policy.metric; };
    return &*std::ranges::find_if(scenario.policies, same) == &policy ? Checked<void>()
                                                                      : refuse(place + ".metric", msg::kTrackedTwice);
  }
  if (policy.minAdjustmentMagnitude && policy.adjustmentType != AdjustmentType::Percent)
    return refuse(place + ".minAdjustmentMagnitude", msg::kMagnitudeNeedsPercent);
  if (policy.adjustmentType == AdjustmentType::Exact && policy.adjustment < 0)
    return refuse(place + ".adjustment", msg::kNegative);
  return checkAlarm(policy.alarm, modelFor(scenario, metricOf(scenario, policy)), place + ".alarm").and_then([&] {
    return policy.type == PolicyType::Step ? checkSteps(policy, place + ".steps") : Checked<void>();
  });
}

Checked<void> checkSchedule(const Scenario& scenario, std::size_t index) {
  const Schedule& schedule = scenario.schedules[index];
  const std::string place = itemPlace("schedules", index);
  if (!typedInstant(scenario.start)) return refuse("start", msg::kSchedulesNeedStart);
  if (!schedule.min && !schedule.max && !schedule.desired) return refuse(place + ".min", msg::kScheduleSetsNothing);
  if (schedule.max && schedule.min > schedule.max) return refuse(place + ".min", msg::kAboveMaximum(*schedule.max));
  if (schedule.desired && (schedule.desired < schedule.min || schedule.desired > schedule.max.value_or(kMostTasks)))
    return refuse(place + ".desired", msg::kOutsideGroupLimits);
  return checkInstant(schedule.startTime, place + ".startTime").and_then([&] {
    return checkInstant(schedule.endTime, place + ".endTime");
  });
}

}  // namespace

Checked<void> checkScenario(const Scenario& scenario) {
  const Capacity& capacity = scenario.capacity;
  if (capacity.min > capacity.max) return refuse("capacity.min", msg::kAboveMaximum(capacity.max));
  if (scenario.platform == Platform::Ec2 && (capacity.initial < capacity.min || capacity.initial > capacity.max))
    return refuse("capacity.initial", msg::kOutsideGroupLimits);
  if (const auto priced = checkPricing(scenario.pricing); !priced)
    return refuse(memberPlace("pricing", priced.error().place), priced.error().reason);
  Checked<void> checked = startOf(scenario) ? Checked<void>() : checkInstant(scenario.start, "start");
  for (std::size_t i = 0; checked && i < scenario.metrics.size(); ++i) checked = checkMetric(scenario, i);
  for (std::size_t i = 0; checked && i < scenario.policies.size(); ++i) checked = checkPolicy(scenario, i);
  for (std::size_t i = 0; checked && i < scenario.schedules.size(); ++i) checked = checkSchedule(scenario, i);
  return checked;
}

}  // namespace scalecalc
