#include "engine/replay/incident/symptoms.h"

#include <numeric>

#include "engine/aws/metrics/expression.h"
#include "engine/base/arithmetic.h"
#include "engine/replay/recorded_alarm.h"

namespace scalecalc {

namespace {

// AWS leaves out the periods with no errors, so most gaps of such a series may be longer than its period.
Seconds periodOfErrors(const Series& points, const ReplayedService& service) {
  Seconds commonSeconds = 0;
  for (const Point& point : points) commonSeconds = std::gcd(commonSeconds, point.atSeconds - points.front().atSeconds);
  Count adjoining = 0;
  for (std::size_t i = 1; i < points.size(); ++i)
    adjoining += points[i].atSeconds - points[i - 1].atSeconds == commonSeconds ? 1 : 0;
  constexpr Seconds kUsualPeriods[] = {kMinute, 5 * kMinute, 15 * kMinute, kHour};
  constexpr Count kFewestTellingNeighbours = 2;
  if (adjoining >= kFewestTellingNeighbours && std::ranges::contains(kUsualPeriods, commonSeconds))
    return commonSeconds;

  // Too few datapoints to tell were most likely fetched with the requests, or else with the finest of the rest.
  Seconds periodSeconds = kNever;
  for (const auto& [role, match] : service.matches.byRole) {
    if (!isErrorsRole(role)) periodSeconds = std::min(periodSeconds, match.series->periodSeconds);
  }
  if (const RecordedSeries* requests = service.series(kRequestsRole)) periodSeconds = requests->periodSeconds;
  return std::max(periodSeconds == kNever ? kMinute : std::gcd(periodSeconds, commonSeconds), kMinute);
}

// At the finer of the two periods. A count of the coarser is shared out evenly, in whole requests.
std::optional<RecordedSeries> errorsOf(std::initializer_list<std::string_view> roles, const ReplayedService& service) {
  std::vector<std::pair<const Series*, Seconds>> parts;
  RecordedSeries errors{.periodSeconds = kNever};
  for (const std::string_view role : roles) {
    const RecordedSeries* series = service.series(role);
    if (series == nullptr) continue;
    parts.emplace_back(&series->points, periodOfErrors(series->points, service));
    errors.periodSeconds = std::min(errors.periodSeconds, parts.back().second);
  }
  if (parts.empty()) return std::nullopt;

  std::map<Seconds, Micro> sums;
  for (const auto& [points, periodSeconds] : parts) {
    const Count shares = periodSeconds / errors.periodSeconds;
    for (const Point& point : *points) {
      const Count count = (point.value + kOne / 2) / kOne;
      for (Count i = 0; i < shares; ++i)
        sums[point.atSeconds + i * errors.periodSeconds] += (count + i) / shares * kOne;
    }
  }
  for (const auto& [atSeconds, sum] : sums) errors.points.push_back({atSeconds, sum});
  return errors;
}

// How long a message that came at each datapoint waited: until the tasks that ran from then on had worked off those
// before it, and at most until the queue was next seen empty.
RecordedSeries inferredWaitOf(const RecordedSeries& depths, const Series& serving, Micro secondsPerMessage) {
  const Series& points = depths.points;
  const auto tasksAt = [&](std::size_t i) {
    const Count tasks = valueAt(serving, points[i].atSeconds);
    return static_cast<double>(i + 1 == points.size() ? std::max<Count>(tasks, 1) : tasks);
  };
  std::vector<double> taskSecondsBy(points.size());
  for (std::size_t i = 1; i < points.size(); ++i)
    taskSecondsBy[i] =
        taskSecondsBy[i - 1] + tasksAt(i - 1) * static_cast<double>(points[i].atSeconds - points[i - 1].atSeconds);

  RecordedSeries wait = depths;
  Seconds emptyAtSeconds = kNever;
  for (std::size_t i = points.size(); i-- > 0;) {
    if (points[i].value == 0) {
      emptyAtSeconds = points[i].atSeconds;
      continue;
    }
    const double doneBy = taskSecondsBy[i] + datapointOf(points[i].value) * datapointOf(secondsPerMessage);
    const std::size_t last = std::ranges::upper_bound(taskSecondsBy, doneBy) - taskSecondsBy.begin() - 1;
    const double seconds = static_cast<double>(points[last].atSeconds - points[i].atSeconds) +
                           (doneBy - taskSecondsBy[last]) / tasksAt(last);
    wait.points[i].value =
        readingOfDatapoint(std::min(seconds, static_cast<double>(emptyAtSeconds - points[i].atSeconds)));
  }
  return wait;
}

std::optional<RecordedSeries> waitOf(const Replay& replay) {
  if (const RecordedSeries* age = replay.service.series(kAgeRole)) return *age;
  if (!replay.trafficFit || replay.trafficFit->type != TrafficType::Queue) return std::nullopt;
  return inferredWaitOf(*replay.service.series(kVisibleRole), replay.counts.serving,
                        replay.trafficFit->secondsPerMessage);
}

// A target on the backlog per task is a wait that was accepted, so only twice that is far behind.
Seconds behindSecondsOf(const Replay& replay) {
  Seconds seconds = 5 * kMinute;
  if (!replay.trafficFit || replay.service.view.queueName().empty()) return seconds;
  for (const Policy& policy : replay.service.view.scaling.policies) {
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
  for (const CountChange& change : replay.history) {
    if (change.policy == alarm.policy && alarm.policy->tracks()) names.insert(change.activity->alarm);
  }
  Series states;
  for (const RecordedEvent& event : replay.events) {
    const bool otherRole =
        alarm.policy->tracks() && event.subject.contains(alarm.scalesOut ? "-AlarmLow-" : "-AlarmHigh-");
    if (!event.isOfAlarm() || event.kind == RecordedEvent::Kind::ActionFailed || event.subject.empty() || otherRole ||
        !names.contains(event.subject))
      continue;
    const bool on = event.kind == RecordedEvent::Kind::AlarmOn;
    if (states.empty()) states.push_back({0, 0});
    hold(states, event.atSeconds, on ? 1 : 0);
  }
  return states;
}

std::vector<AlarmRecord> alarmRecordsOf(const Replay& replay) {
  const ReplayedService& service = replay.service;
  std::vector<AlarmRecord> alarms;
  for (const Policy& policy : service.view.scaling.policies) {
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

}  // namespace

Symptoms::Symptoms(const Replay& replay)
    : errors(errorsOf({kBalancerErrorsRole, kTargetErrorsRole}, replay.service)),
      targetErrors(errorsOf({kTargetErrorsRole}, replay.service)),
      wait(waitOf(replay)),
      behindSeconds(behindSecondsOf(replay)),
      alarms(alarmRecordsOf(replay)) {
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

bool Symptoms::isFailedScaleOut(const RecordedEvent& event) const {
  if (event.kind != RecordedEvent::Kind::ActionFailed) return false;
  return event.subject.contains("-AlarmHigh-") || std::ranges::any_of(alarms, [&](const AlarmRecord& each) {
           return each.scalesOut && each.settings.name == event.subject;
         });
}

std::span<const Point> pointsWithin(const Series& points, const Range& seconds) {
  const auto first = std::ranges::lower_bound(points, seconds.low, {}, &Point::atSeconds);
  return {first, std::ranges::lower_bound(first, points.end(), seconds.high, {}, &Point::atSeconds)};
}

Count sumWithin(const RecordedSeries& series, const Range& seconds) {
  const Seconds periodSeconds = series.periodSeconds;
  Count sum = 0;
  for (const Point& point : pointsWithin(series.points, {seconds.low - periodSeconds + 1, seconds.high})) {
    const Seconds within =
        std::min(point.atSeconds + periodSeconds, seconds.high) - std::max(point.atSeconds, seconds.low);
    sum += mulDivRound(within, (point.value + kOne / 2) / kOne, periodSeconds);
  }
  return sum;
}

Seconds firstWhere(const Series& series, Seconds fromSeconds, const std::function<bool(std::int64_t)>& test) {
  for (std::size_t i = indexAt(series, fromSeconds); i < series.size(); ++i) {
    if (test(series[i].value)) return std::max(series[i].atSeconds, fromSeconds);
  }
  return kNever;
}

}  // namespace scalecalc
