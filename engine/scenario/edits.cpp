#include "engine/scenario/edits.h"

#include "engine/core/arithmetic.h"
#include "engine/core/calendar.h"
#include "engine/scenario/fields.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

std::string unusedMetricName(const Scenario& scenario) {
  for (const char* usual : {"cpu", "memory", "requests"}) {
    if (metricIndex(scenario, usual) == scenario.metrics.size()) return usual;
  }
  for (int number = 1;; ++number) {
    std::string name = "metric " + std::to_string(number);
    if (metricIndex(scenario, name) == scenario.metrics.size()) return name;
  }
}

Seconds partOf(Seconds durationSeconds, int parts) {
  return std::max(kMinute, durationSeconds / parts / kMinute * kMinute);
}

}  // namespace

std::expected<void, Text> typeStart(std::string_view typed, Scenario& scenario) {
  const auto instant = typedInstant(typed);
  const Typed timeOfDay = typedTimeOfDay(typed);
  if (!instant && !timeOfDay && !plainText(typed).empty()) return std::unexpected(instant.error());
  scenario.start = instant ? isoInstant(instant->epochSeconds(), instant->utcOffsetSeconds.value_or(0))
                           : timeOfDay.transform(clockTime).value_or("");
  return {};
}

void addMetric(Scenario& scenario) {
  Metric metric{.name = unusedMetricName(scenario)};
  if (isUtilisation(metric)) metric.ceiling = 100 * kOne;
  if (metric.name == "memory") metric.baseline = 40 * kOne;
  metric.points = {{0, metric.baseline > 0 ? 0 : std::max<Count>(scenario.capacity.initial, 1) * 40 * kOne}};
  scenario.metrics.push_back(std::move(metric));
}

void removeMetric(Scenario& scenario, std::size_t index) {
  std::erase_if(scenario.policies, [&](const Policy& policy) { return policy.metric == scenario.metrics[index].name; });
  scenario.metrics.erase(scenario.metrics.begin() + static_cast<std::ptrdiff_t>(index));
}

void renameMetric(Scenario& scenario, std::size_t index, const std::string& name) {
  for (Policy& policy : scenario.policies) {
    if (policy.metric == scenario.metrics[index].name) policy.metric = name;
  }
  scenario.metrics[index].name = name;
}

void reshape(Metric& metric, std::optional<ShapeType> type, const Series& load, Seconds durationSeconds) {
  if (!type) {
    metric.shape.reset();
    metric.points.clear();
    for (const Point& point : load) {
      if (!metric.points.empty() && metric.points.back().atSeconds == point.atSeconds) metric.points.pop_back();
      if (point.atSeconds <= durationSeconds) metric.points.push_back(point);
    }
    return;
  }
  const Micro base = metric.shape ? metric.shape->base : std::max<Micro>(load.front().value, 0);
  Shape shape{*type, base, metric.shape ? metric.shape->peak : std::max(peakOf(load), std::min(2 * base, kMostAmount))};
  const bool repeats = *type == ShapeType::Wave || *type == ShapeType::Pushes;
  if (repeats) shape.everySeconds = std::min(kDay, partOf(durationSeconds, *type == ShapeType::Wave ? 1 : 2));
  shape.atSeconds =
      *type == ShapeType::Wave ? partOf(shape.everySeconds, 2) : partOf(std::min(durationSeconds, kDay), 12);
  if (*type != ShapeType::Wave && *type != ShapeType::Step)
    shape.lastsSeconds = std::min(partOf(durationSeconds, 8), *type == ShapeType::Ramp ? kDay : kHour / 2);
  metric.shape = shape;
  metric.points.clear();
}

void addPolicy(Scenario& scenario) {
  if (scenario.metrics.empty()) addMetric(scenario);
  const auto untracked = std::ranges::find_if(scenario.metrics, [&](const Metric& metric) {
    return std::ranges::none_of(scenario.policies,
                                [&](const Policy& policy) { return policy.tracks() && policy.metric == metric.name; });
  });
  const bool any = untracked != scenario.metrics.end();
  Policy policy{.metric = (any ? *untracked : scenario.metrics.front()).name};
  if (!any) retype(policy, PolicyType::Step);
  scenario.policies.push_back(policy);
}

void retype(Policy& policy, PolicyType type) {
  Policy fresh{.type = type, .name = policy.name, .metric = policy.metric};
  if (type != PolicyType::TargetTracking) {
    fresh.alarm =
        policy.tracks() ? AlarmSettings{Comparison::Above, std::min(policy.target / 5 * 7, kMostAmount)} : policy.alarm;
    fresh.adjustmentType = policy.adjustmentType;
    fresh.minAdjustmentMagnitude = policy.minAdjustmentMagnitude;
    const Count given = policy.steps.empty() ? policy.adjustment : policy.steps.front().adjustment;
    const Count adjustment = policy.tracks() ? 1 : given;
    if (type == PolicyType::Simple) fresh.adjustment = adjustment;
    if (type == PolicyType::Step)
      fresh.steps = {fresh.alarm.isHigh() ? StepAdjustment{0, {}, adjustment} : StepAdjustment{{}, 0, adjustment}};
  }
  policy = fresh;
}

void addStep(Policy& policy) {
  if (policy.steps.empty()) return policy.steps.push_back({0, {}, 1});
  // The new step continues the last one away from the threshold.
  StepAdjustment& last = policy.steps.back();
  const Micro width = std::max(policy.alarm.threshold / 5, kOne);
  const Count adjustment = std::clamp(2 * last.adjustment, -kMostTasks, kMostTasks);
  if (last.lower) {
    last.upper = last.upper.value_or(std::min(*last.lower + width, kMostAmount));
    policy.steps.push_back({last.upper, {}, adjustment});
  } else {
    last.lower = std::max(last.upper.value_or(0) - width, -kMostAmount);
    policy.steps.push_back({{}, last.lower, adjustment});
  }
}

Schedule dailyScheduleAt(Seconds atSeconds, const Scenario& scenario) {
  const Instant start = *startOf(scenario);
  // Only this offset names a zone with no daylight saving beyond doubt, and many users are in it.
  const bool tokyo = start.utcOffsetSeconds == 9 * kHour;
  const Seconds ofDay = floorMod((tokyo ? start.localSeconds : start.epochSeconds()) + atSeconds, kDay);
  const std::string time = std::to_string(ofDay % kHour / kMinute) + " " + std::to_string(ofDay / kHour);
  return {.expression = scenario.platform == Platform::Ecs ? "cron(" + time + " * * ? *)" : time + " * * *",
          .timeZone = tokyo ? "Asia/Tokyo" : "UTC"};
}

void addSchedule(Scenario& scenario, Seconds atSeconds) {
  const Instant start = startOf(scenario).value_or(Instant());
  // A schedule needs a date. Any will do for a daily one, and the user sees it in the form.
  if (start.localSeconds < kDay) scenario.start = isoInstant(*midnightOf({2026, 1, 5}) + start.localSeconds);
  scenario.schedules.push_back(dailyScheduleAt(atSeconds, scenario));
  scenario.schedules.back().min = std::min(scenario.capacity.max, 2 * scenario.capacity.min + 1);
}

ScenarioEvent eventOf(EventType type, Seconds atSeconds, const Scenario& scenario) {
  ScenarioEvent event{type, atSeconds};
  if (type == EventType::SetDesired) event.count = scenario.capacity.initial;
  if (type == EventType::Deployment || type == EventType::Suspend) event.durationSeconds = 15 * kMinute;
  return event;
}

void moveTo(Platform platform, Scenario& scenario) {
  scenario.platform = platform;
  scenario.group = {};
  scenario.model = {};
  scenario.pricing = {};
  scenario.capacity = {std::clamp(scenario.capacity.initial, scenario.capacity.min,
                                  std::max(scenario.capacity.min, scenario.capacity.max)),
                       scenario.capacity.min, scenario.capacity.max};
  for (Metric& metric : scenario.metrics) metric.periodSeconds.reset();
  for (Policy& policy : scenario.policies) {
    if (!appliesTo(policy.type, platform)) retype(policy, PolicyType::Step);
    policy.cooldownSeconds = policy.warmupSeconds = std::nullopt;
    policy.alarm.periodSeconds = roundUpTo(policy.alarm.periodSeconds, kMinute);
  }
  for (Schedule& schedule : scenario.schedules) {
    if (!schedule.min && !schedule.max) schedule.min = schedule.desired;
    schedule.desired.reset();
  }
  std::erase_if(scenario.events, [&](const ScenarioEvent& event) {
    return !appliesTo(event.type, platform) ||
           choiceOf(processesOf(platform), static_cast<int>(event.process)) == nullptr;
  });
  for (ScenarioEvent& event : scenario.events) event.honorCooldown = false;
}

void dropUnusedSettings(Scenario& scenario) {
  for (Metric& metric : scenario.metrics) {
    if (metric.kind == MetricKind::Shared) continue;
    metric.baseline = 0;
    metric.healthyAt.reset();
    metric.reportsAtZero.reset();
  }
  for (Policy& policy : scenario.policies) {
    if (policy.adjustmentType != AdjustmentType::Percent) policy.minAdjustmentMagnitude.reset();
  }
}

}  // namespace scalecalc
