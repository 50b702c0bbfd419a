#include "engine/scenario/edits.h"

#include "engine/aws/metrics/expression.h"
#include "engine/base/arithmetic.h"
#include "engine/base/calendar/calendar.h"
#include "engine/base/calendar/cron.h"
#include "engine/base/text/format.h"
#include "engine/scenario/fields.h"

namespace scalecalc {
namespace {

std::string unusedMetricName(const Scenario& scenario) {
  if (const auto usual = unusedMetricNames(scenario); !usual.empty()) return usual.front();
  for (int number = 1;; ++number) {
    std::string name = "metric " + std::to_string(number);
    if (metricIndex(scenario, name) == scenario.metrics.size()) return name;
  }
}

Seconds partOf(Seconds durationSeconds, int parts) {
  return std::max(kMinute, durationSeconds / parts / kMinute * kMinute);
}

// One that the platform cannot say stays as it is, for the user to mend.
std::string expressionFor(Platform platform, const std::string& expression) {
  std::string_view fields = expression;
  if (plainText(fields).starts_with("cron(") && fields.ends_with(')')) {
    fields.remove_prefix(fields.find('(') + 1);
    fields.remove_suffix(1);
  }
  const bool toSixFields = traitsOf(platform).cron == CronDialect::SixFields;
  const auto translated = translatedCron(fields, toSixFields ? CronDialect::FiveFields : CronDialect::SixFields);
  return translated ? cronExpression(*translated, platform) : expression;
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

std::vector<std::string> unusedMetricNames(const Scenario& scenario) {
  std::vector<std::string> names{"cpu", "memory", "requests"};
  std::erase_if(names, [&](const std::string& name) { return metricIndex(scenario, name) < scenario.metrics.size(); });
  return names;
}

void addMetric(Scenario& scenario, std::string name) {
  Metric metric{.name = name.empty() ? unusedMetricName(scenario) : std::move(name)};
  if (isUtilisation(metric)) metric.ceiling = 100 * kOne;
  if (scenario.traffic && metric.name == "cpu") metric.reads = Reads::Cpu;
  if (scenario.traffic && metric.name == "requests" && !scenario.traffic->isQueue())
    metric.reads = Reads::RequestsPerTarget;
  if (metric.hasOwnLoad()) giveSteadyLoad(metric, scenario);
  // A lag that the user gave for the whole scenario is better than the source's.
  if (!scenario.model.alarmLagSeconds && !scenario.model.periodSeconds) giveSourceLag(metric, scenario.platform);
  scenario.metrics.push_back(std::move(metric));
}

void giveSteadyLoad(Metric& metric, const Scenario& scenario) {
  const Micro reading = healthyLevel(scenario, metric).value_or(kDefaultTarget) / 5 * 4;
  const bool shared = metric.kind == MetricKind::Shared;
  // Most of a task's memory is held whatever its load.
  const bool isMemory = metric.name == "memory" || behaviourOf(metric.source).hasBaseline;
  metric.baseline = shared && isMemory ? std::min(reading, metric.ceiling.value_or(reading)) / 8 * 7 : 0;
  const Count sharing = shared ? std::max<Count>(scenario.capacity.initial, 1) : 1;
  metric.shape.reset();
  metric.points = {{0, std::min(mulDivFloor(sharing, reading - metric.baseline, 1), kMostAmount)}};
}

void followModelLag(Scenario& scenario) {
  for (Metric& metric : scenario.metrics) {
    metric.lagSeconds.reset();
    metric.lagRangeSeconds.reset();
    if (!scenario.model.alarmLagSeconds && metric.source.known()) giveSourceLag(metric, scenario.platform);
  }
}

void removeMetric(Scenario& scenario, std::size_t index) {
  std::erase_if(scenario.scaling.policies,
                [&](const Policy& policy) { return policy.metric == scenario.metrics[index].name; });
  scenario.metrics.erase(scenario.metrics.begin() + static_cast<std::ptrdiff_t>(index));
}

void renameMetric(Scenario& scenario, std::size_t index, const std::string& name) {
  for (Policy& policy : scenario.scaling.policies) {
    if (policy.metric == scenario.metrics[index].name) policy.metric = name;
  }
  for (Metric& each : scenario.metrics) {
    each.expression = withOperandsRenamed(each.expression, [&](const std::string& operand) {
      return operand == scenario.metrics[index].name ? name : operand;
    });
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
    return std::ranges::none_of(scenario.scaling.policies,
                                [&](const Policy& policy) { return policy.tracks() && policy.metric == metric.name; });
  });
  const bool any = untracked != scenario.metrics.end();
  Policy policy{.metric = (any ? *untracked : scenario.metrics.front()).name};
  // A target of 50 would be absurd for requests a minute.
  if (any && untracked->reads == Reads::RequestsPerTarget)
    policy.as<TargetTracking>()->target = scenario.traffic->perTaskPerSecond * kMinute / 2;
  if (!any) policy.kind = StepScaling::like(policy);
  scenario.scaling.policies.push_back(policy);
}

void addHosts(Scenario& scenario) {
  HostSettings& hosts = scenario.scaling.hosts.emplace(HostSettings{.max = kMostTasks, .tasksPerHost = 4});
  restHosts(scenario);
  hosts.max = std::max(hosts.hostsFor(scenario.scaling.limits.max), hosts.initial);
}

Schedule dailyScheduleAt(Seconds atSeconds, const Scenario& scenario) {
  const Instant start = *startOf(scenario);
  // Only this offset names a zone with no daylight saving beyond doubt, and many users are in it.
  const bool tokyo = start.utcOffsetSeconds == 9 * kHour;
  const Seconds ofDay = floorMod((tokyo ? start.localSeconds : start.epochSeconds()) + atSeconds, kDay);
  const std::string time = std::to_string(ofDay % kHour / kMinute) + " " + std::to_string(ofDay / kHour);
  return {.expression = expressionFor(scenario.platform, time + " * * *"), .timeZone = tokyo ? "Asia/Tokyo" : "UTC"};
}

void addSchedule(Scenario& scenario, Seconds atSeconds) {
  const Instant start = startOf(scenario).value_or(Instant());
  // A schedule needs a date. Any will do for a daily one, and the user sees it in the form.
  if (start.localSeconds < kDay) scenario.start = isoInstant(*midnightOf({2026, 1, 5}) + start.localSeconds);
  scenario.scaling.schedules.push_back(dailyScheduleAt(atSeconds, scenario));
  scenario.scaling.schedules.back().min = std::min(scenario.scaling.limits.max, 2 * scenario.scaling.limits.min + 1);
}

ScenarioEvent eventOf(std::size_t type, Seconds atSeconds, const Scenario& scenario) {
  ScenarioEvent event{atSeconds, alternativeAt<ScenarioEvent::Kind>(type)};
  if (event.is<SetDesired>()) event.kind = SetDesired{scenario.capacity.initial};
  return event;
}

void moveTo(Platform platform, Scenario& scenario) {
  for (Policy& policy : scenario.scaling.policies) {
    for (const Input& input : inputsOf(policy, contextOf(scenario))) {
      if (input.field().unit == Unit::Duration) input.reset();
    }
    if (!appliesTo(policy.kind, platform)) policy.kind = StepScaling::like(policy);
    if (Adjusting* own = policy.adjusting()) own->alarm.periodSeconds = roundUpTo(own->alarm.periodSeconds, kMinute);
  }
  scenario.platform = platform;
  // Its title names the real service, which an export must not write these settings over.
  if (scenario.service) scenario.title.clear();
  scenario.service = {};
  scenario.scaling.group = {};
  scenario.scaling.hosts.reset();
  scenario.model = {};
  scenario.pricing = {};
  Limits& limits = scenario.scaling.limits;
  limits.assumed = false;
  scenario.capacity = {.initial = std::clamp(scenario.capacity.initial, limits.min, std::max(limits.min, limits.max))};
  for (Metric& metric : scenario.metrics) {
    metric.periodSeconds.reset();
    // The other platform publishes its own under another name.
    if (metric.source.own) metric.source = {.statistic = metric.source.statistic};
    if (metric.lagSeconds) giveSourceLag(metric, platform);
  }
  for (Schedule& schedule : scenario.scaling.schedules) {
    schedule.expression = expressionFor(platform, schedule.expression);
    if (!schedule.min && !schedule.max) schedule.min = schedule.desired;
    schedule.desired.reset();
  }
  std::erase_if(scenario.events, [&](const ScenarioEvent& event) {
    const auto* suspension = std::get_if<Suspension>(&event.kind);
    return !appliesTo(event.kind, platform) ||
           (suspension != nullptr && choiceOf(processesOf(platform), static_cast<int>(suspension->process)) == nullptr);
  });
  for (ScenarioEvent& event : scenario.events) {
    if (auto* set = std::get_if<SetDesired>(&event.kind)) set->honorCooldown = false;
  }
}

void dropUnusedSettings(Scenario& scenario) {
  for (Metric& metric : scenario.metrics) {
    if (metric.kind == MetricKind::Shared) continue;
    metric.baseline = 0;
    metric.healthyAt.reset();
    metric.reportsAtZero.reset();
  }
  for (Policy& policy : scenario.scaling.policies) {
    Adjusting* own = policy.adjusting();
    if (own != nullptr && own->adjustmentType != AdjustmentType::Percent) own->minAdjustmentMagnitude.reset();
  }
}

}  // namespace scalecalc
