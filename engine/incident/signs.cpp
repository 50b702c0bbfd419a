#include "engine/incident/signs.h"

#include "engine/core/arithmetic.h"
#include "engine/replay/recorded_alarm.h"

namespace scalecalc {

namespace {

std::optional<RecordedSeries> errorsOf(const ReplayedService& service) {
  std::map<Seconds, Micro> sums;
  std::optional<Seconds> periodSeconds;
  for (const auto& [role, match] : service.matches.byRole) {
    periodSeconds = std::min(periodSeconds.value_or(kNever), std::max(match.series->periodSeconds, kMinute));
    if (!isErrorsRole(role)) continue;
    for (const Point& point : match.series->points) sums[point.atSeconds] += point.value;
  }
  if (sums.empty()) return std::nullopt;
  RecordedSeries errors{.periodSeconds = *periodSeconds};
  for (const auto& [atSeconds, sum] : sums) errors.points.push_back({atSeconds, sum});
  return errors;
}

// Without the age itself, it is the time that the running tasks would need for the backlog.
std::optional<RecordedSeries> waitOf(const Replay& replay) {
  if (const RecordedSeries* age = replay.service.series(kAgeRole)) return *age;
  if (!replay.trafficFit || replay.trafficFit->type != TrafficType::Queue) return std::nullopt;
  RecordedSeries wait = *replay.service.series(kVisibleRole);
  for (Point& point : wait.points)
    point.value = mulDivFloor(point.value / kOne, replay.trafficFit->secondsPerMessage,
                              std::max<Count>(valueAt(replay.counts.serving, point.atSeconds), 1));
  return wait;
}

// A target on the backlog per task is a wait that was accepted, so only twice that is far behind.
Seconds behindSecondsOf(const Replay& replay) {
  Seconds seconds = 5 * kMinute;
  if (!replay.trafficFit || replay.service.view.queueName().empty()) return seconds;
  for (const Policy& policy : replay.service.view.policies) {
    const Metric* metric = replay.service.metricOf(policy);
    if (policy.tracks() && metric != nullptr && metric->kind == MetricKind::Shared && !metric->ceiling)
      seconds = std::max(seconds, 2 * mulDivFloor(policy.as<TargetTracking>()->target / kOne,
                                                  replay.trafficFit->secondsPerMessage, kOne));
  }
  return seconds;
}

Series metOn(const RecordedSeries& series, const PolicyAlarm& described, Statistic statistic) {
  RecordedAlarm alarm(described, statistic, series, std::max<Seconds>(series.periodSeconds, 10));
  Series met{{0, 0}};
  for (const Point& point : series.points) {
    alarm.readingAt(point.atSeconds + series.periodSeconds, 0);
    hold(met, point.atSeconds + series.periodSeconds, alarm.isOn() ? 1 : 0);
  }
  return met;
}

// Empty if AWS's history of it was not given.
Series historyOf(const AlarmRecord& alarm, const Replay& replay) {
  const ReplayedService& service = replay.service;
  std::set<std::string> names{alarm.settings.name};
  for (const ManagedAlarm& each : service.managedAlarms) {
    if (each.policy == alarm.policy) names.insert(each.settings.name);
  }
  for (const Change& change : replay.history) {
    if (change.policy == alarm.policy && alarm.policy->tracks()) names.insert(change.activity->alarm);
  }
  Series states;
  for (const RecordedEvent& event : replay.events) {
    const bool otherRole =
        alarm.policy->tracks() && event.subject.contains(alarm.scalesOut ? "-AlarmLow-" : "-AlarmHigh-");
    if (!event.isOfAlarm() || event.subject.empty() || otherRole || !names.contains(event.subject)) continue;
    const bool on = event.kind == RecordedEvent::Kind::AlarmOn;
    if (states.empty()) states.push_back({0, 0});
    hold(states, event.atSeconds, on ? 1 : 0);
  }
  return states;
}

std::vector<AlarmRecord> alarmRecordsOf(const Replay& replay) {
  const ReplayedService& service = replay.service;
  std::vector<AlarmRecord> alarms;
  for (const Policy& policy : service.view.policies) {
    const Metric* metric = service.metricOf(policy);
    if (metric == nullptr) continue;
    const Model model = service.modelFor(&policy);
    for (const PolicyAlarm& described : alarmsOf(policy, model)) {
      if (!described.enabled) continue;
      AlarmRecord alarm{&policy, described.settings,
                        described.role == AlarmRole::Own ? scalesOut(policy) : described.role == AlarmRole::High,
                        service.series(metric->name), thresholdPerDatapoint(*metric, described.settings, model)};
      if (alarm.series != nullptr) alarm.met = metOn(*alarm.series, described, statisticOf(metric->source));
      alarm.states = historyOf(alarm, replay);
      alarm.inferred = alarm.states.empty();
      for (const Point& point : alarm.inferred ? alarm.met : Series())
        alarm.states.push_back({point.atSeconds + replay.lagOf(&policy).usualSeconds, point.value});
      alarms.push_back(std::move(alarm));
    }
  }
  return alarms;
}

// AWS's word that it was at its maximum outranks the settings, which may have been changed since.
Series maximumOf(const ReplayedService& service) {
  Count configured = service.view.max.value_or(kMissing);
  Series maximum{{0, configured}};
  Seconds reachedSeconds = 0;
  Count desired = kMissing;
  for (const RecordedActivity& activity : service.recorded.activities) {
    configured = activity.max.value_or(configured);
    if (activity.code.contains("MaxCapacity")) {
      hold(maximum, std::max(reachedSeconds, maximum.back().atSeconds), activity.from.value_or(desired));
    } else if (activity.max || (activity.to && activity.to > maximum.back().value)) {
      hold(maximum, activity.atSeconds, configured);
    }
    if (activity.to && activity.kind != RecordedActivity::Kind::NotScaled)
      std::tie(reachedSeconds, desired) = std::pair(activity.atSeconds, *activity.to);
  }
  return maximum;
}

}  // namespace

Signs::Signs(const Replay& replay)
    : errors(errorsOf(replay.service)),
      wait(waitOf(replay)),
      behindSeconds(behindSecondsOf(replay)),
      alarms(alarmRecordsOf(replay)),
      maximum(maximumOf(replay.service)) {
  const auto add = [&](const std::string& name, const RecordedSeries* series) {
    // One busy task is no saturated service, and a series that passes 100 has no ceiling there.
    const bool tells = series != nullptr && series->statistic != "Maximum" && peakOf(series->points) <= 101 * kOne;
    if (tells && !std::ranges::contains(utilisations | std::views::values, series))
      utilisations.emplace_back(name, series);
  };
  // A queue's workers are meant to be busy.
  if (!wait) add("CPU", replay.service.cpuSeries());
  for (const Metric& metric : replay.service.view.metrics) {
    if (metric.ceiling && statisticOf(metric.source) == Statistic::Average &&
        !isAverageCpu(metric, replay.service.recorded.platform))
      add(metric.name, replay.service.series(metric.name));
  }
}

std::span<const Point> pointsWithin(const Series& points, const Range& seconds) {
  const auto first = std::ranges::lower_bound(points, seconds.low, {}, &Point::atSeconds);
  return {first, std::ranges::lower_bound(first, points.end(), seconds.high, {}, &Point::atSeconds)};
}

Count sumWithin(const RecordedSeries& series, const Range& seconds) {
  Count sum = 0;
  for (const Point& point : pointsWithin(series.points, seconds)) sum += (point.value + kOne / 2) / kOne;
  return sum;
}

Seconds firstWhere(const Series& series, Seconds fromSeconds, const std::function<bool(std::int64_t)>& test) {
  for (std::size_t i = indexAt(series, fromSeconds); i < series.size(); ++i) {
    if (test(series[i].value)) return std::max(series[i].atSeconds, fromSeconds);
  }
  return kNever;
}

}  // namespace scalecalc
