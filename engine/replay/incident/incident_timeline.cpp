#include "engine/replay/incident/incident_timeline.h"

#include "engine/base/arithmetic.h"
#include "engine/base/sorting.h"
#include "engine/base/text/format.h"
#include "engine/replay/replay_report.h"
#include "engine/simulation/agenda.h"
#include "engine/words/catalog/causes.h"
#include "engine/words/catalog/incident.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {

namespace {

constexpr Seconds kBeforeSeconds = 30 * kMinute;
constexpr Seconds kAfterSeconds = 10 * kMinute;
constexpr std::size_t kMostChangesTold = 12;

Count countBefore(const Incident& incident, const Replay& replay) {
  if (!incident.causes.resets.empty()) return incident.causes.resets.front().from;
  return std::min(valueAt(replay.counts.desired, incident.span.low - kBeforeSeconds / 3),
                  valueAt(replay.counts.desired, incident.span.low));
}

class Chronicler {
 public:
  Chronicler(const Incident& incident, const Review& review, ZoneLookup zones)
      : incident_(incident),
        replay_(review.replay),
        symptoms_(review.symptoms),
        zones_(zones),
        around_{std::max(incident.span.low - kBeforeSeconds, replay_.window.low),
                std::min(incident.span.high + kAfterSeconds, replay_.window.high)} {}

  std::vector<TimelineEntry> entries() {
    addAlarms();
    addHarm();
    addChanges();
    addEvents();
    addKills();
    addReturn();
    std::erase_if(entries_, [&](const TimelineEntry& each) {
      return each.atSeconds < around_.low || each.atSeconds > replay_.window.high;
    });
    std::ranges::stable_sort(entries_, {}, &TimelineEntry::atSeconds);
    return std::move(entries_);
  }

 private:
  void addRise(const AlarmRecord& alarm) {
    const Series& points = alarm.series->points;
    std::size_t first = indexAt(points, incident_.span.low);
    if (points[first].value <= alarm.level) return;
    while (first > 0 && points[first - 1].value > alarm.level) --first;
    const Metric& metric = *replay_.service.metricOf(*alarm.policy);
    if (first == 0) return;
    const auto& told = metric.kind == MetricKind::Shared && roseAsCountFell(points[first - 1], points[first])
                           ? msg::kRoseAsCountFell
                           : msg::kLoadRose;
    entries_.push_back({points[first].atSeconds, told(excerpt(metric.name), readingText(metric, alarm.level))});
  }

  // The load is the metric times the count. A series may show the fall a period before or after the metric does.
  bool roseAsCountFell(const Point& before, const Point& after) const {
    const Series& serving = replay_.counts.serving;
    const Seconds periodSeconds = after.atSeconds - before.atSeconds;
    const Count countBefore =
        std::max(valueAt(serving, before.atSeconds), valueAt(serving, before.atSeconds - periodSeconds));
    const Count countAfter =
        std::min(valueAt(serving, after.atSeconds), valueAt(serving, after.atSeconds + periodSeconds));
    return countAfter < countBefore && 10 * Wide{after.value} * countAfter <= 11 * Wide{before.value} * countBefore;
  }

  void addKills() {
    const auto& replacing = incident_.causes.replacing;
    if (!replacing) return;
    const Platform platform = replay_.service.recorded.platform;
    const std::vector<Kill>& kills = replacing->kills;
    entries_.push_back(
        {kills.front().atSeconds, sentences({msg::kChecksReplaced(taskCount(kills.front().count, platform)),
                                             replacing->reason.empty() ? Text() : msg::kAwsSaid(replacing->reason)})});
    if (kills.size() > 1)
      entries_.push_back({kills.back().atSeconds, msg::kLastReplaced(taskCount(replacing->killed, platform))});
  }

  void addGaps(const std::string& name, const RecordedSeries& series) {
    const auto points = pointsWithin(series.points, incident_.span);
    for (std::size_t i = 1, told = 0; i < points.size() && told < 3; ++i) {
      const Seconds endSeconds = points[i - 1].atSeconds + series.periodSeconds;
      if (points[i].atSeconds <= endSeconds) continue;
      entries_.push_back(
          {endSeconds, msg::kNoDatapointsFor(excerpt(name), duration(points[i].atSeconds - endSeconds))});
      ++told;
    }
  }

  void addAlarms() {
    std::set<std::string> told;
    for (const AlarmRecord& alarm : symptoms_.alarms) {
      if (!alarm.scalesOut) continue;
      const std::string& name = alarm.policy->metric;
      if (alarm.series != nullptr && told.insert(name).second) {
        addRise(alarm);
        addGaps(name, *alarm.series);
      }
      // The time that it went on for this incident, which may be before it.
      const bool onAlready = valueAt(alarm.states, incident_.span.low) == 1;
      Seconds at = onAlready ? alarm.states[indexAt(alarm.states, incident_.span.low)].atSeconds
                             : firstWhere(alarm.states, incident_.span.low, [](auto on) { return on == 1; });
      for (const CountChange* change : alarm.inferred&& at != kNever ? changesWithin(replay_, {at - 5 * kMinute, at})
                                                                     : std::vector<const CountChange*>()) {
        if (change->policy == alarm.policy && change->isOut() && change->atSeconds >= incident_.span.low)
          at = std::min(at, change->atSeconds);
      }
      if (at < around_.high) entries_.push_back({at, msg::kAlarmFired(excerpt(name)), alarm.inferred});
    }
  }

  void addHarm() {
    const auto addFirst = [&](const RecordedSeries& series, Micro least, const Text& what) {
      const auto points = pointsWithin(series.points, incident_.span);
      const auto first = std::ranges::find_if(points, [&](const Point& each) { return each.value >= least; });
      if (first != points.end()) entries_.push_back({first->atSeconds, what});
    };
    for (const auto& [name, series] : symptoms_.utilisations)
      addFirst(*series, kSaturatedPercent, msg::kBecameSaturated(excerpt(name)));
    if (incident_.failingSeconds > 0) addFirst(*symptoms_.errors, 10 * kOne, msg::kErrorsBegan);
    if (symptoms_.wait) addFirst(*symptoms_.wait, symptoms_.behindSeconds * kOne, msg::kFellBehind);
    if (incident_.span.high < dataSpanOf(replay_).high) entries_.push_back({incident_.span.high, msg::kRecovered});
  }

  Text latenessOf(const CountChange& change) const {
    if (!replay_.document || replay_.service.view.scaling.schedules.empty()) return {};
    const Scenario& scenario = replay_.document->scenario;
    const Seconds at = change.atSeconds - startOf(scenario)->epochSeconds();
    Seconds lateSeconds = kNever;
    for (const AgendaItem& each : agendaOf(scenario, zones_).value_or(Agenda())) {
      if (each.kind == AgendaItem::Kind::ScheduleRuns && each.atSeconds <= at) lateSeconds = at - each.atSeconds;
    }
    return lateSeconds >= 30 && lateSeconds <= 15 * kMinute ? msg::kScheduleWasLate(duration(lateSeconds)) : Text();
  }

  Text causeOf(const CountChange& change) const {
    const Text counts = change.from ? arrow(*change.from, *change.to) : groupedDigits(*change.to);
    if (change.byPolicy()) return msg::kPolicyScaled(excerpt(change.activity->policy), counts);
    if (change.isReset()) return msg::kWasReset(counts);
    if (change.judgement == Judgement::Scheduled) return sentences({msg::kScheduleScaled(counts), latenessOf(change)});
    return (change.judgement == Judgement::External ? msg::kHandScaled : msg::kCountChanged)(counts);
  }

  void addTasksRunning(const CountChange& change, Seconds nextSeconds) {
    const bool counted = replay_.service.series(kRunningRole) != nullptr;
    const Seconds countedSeconds =
        firstWhere(replay_.counts.serving, change.atSeconds, [&](Count each) { return each >= change.to; });
    const bool ended = change.activity != nullptr && change.activity->endSeconds == readySecondsOf(change, replay_);
    const Seconds at = ended || !counted ? readySecondsOf(change, replay_) : countedSeconds;
    if (at < nextSeconds && (!counted || countedSeconds < nextSeconds + kMinute))
      entries_.push_back(
          {at, msg::kAllRan(taskCount(*change.to, replay_.service.recorded.platform)), !counted && !ended});
  }

  void addChanges() {
    std::vector<const CountChange*> changes = changesWithin(replay_, around_);
    std::erase_if(changes, [&](const CountChange* each) {
      const bool inByPolicy = each->byPolicy() && !each->isOut();
      if (each->judgement == Judgement::NotScaled) return each->activity->code.starts_with("AlreadyAt");
      return !each->to ||
             (inByPolicy && (each->atSeconds < incident_.span.low || each->atSeconds >= incident_.span.high));
    });
    for (std::size_t i = 0; i < std::min(changes.size(), kMostChangesTold); ++i) {
      const CountChange& change = *changes[i];
      if (change.judgement == Judgement::NotScaled) {
        entries_.push_back({change.atSeconds, msg::kWhyNotScaled(excerpt(change.activity->code))});
        continue;
      }
      const bool atMaximum = change.to == valueAt(replay_.limits.maximum, change.atSeconds);
      entries_.push_back({change.atSeconds,
                          sentences({causeOf(change), atMaximum ? Text(msg::kReachedMaximum) : Text()}),
                          change.activity == nullptr && !change.isReset()});
      if (change.to > change.from)
        addTasksRunning(change, i + 1 < changes.size() ? changes[i + 1]->atSeconds : around_.high + kAfterSeconds);
    }
    if (changes.size() > kMostChangesTold)
      entries_.push_back({changes[kMostChangesTold]->atSeconds, msg::kMoreChanges(changes.size() - kMostChangesTold)});
  }

  void addEvents() {
    const auto failed = [&](const RecordedEvent& each) {
      return each.kind == RecordedEvent::Kind::LaunchFailed && each.atSeconds >= around_.low &&
             each.atSeconds < around_.high;
    };
    if (const auto first = std::ranges::find_if(replay_.events, failed); first != replay_.events.end())
      entries_.push_back(
          {first->atSeconds, msg::kLaunchesFailedAt(std::ranges::count_if(replay_.events, failed), first->message)});
    const auto refused = [&](const RecordedEvent& each) {
      return symptoms_.isFailedScaleOut(each) && each.atSeconds >= around_.low && each.atSeconds < around_.high;
    };
    if (const auto first = std::ranges::find_if(replay_.events, refused); first != replay_.events.end())
      entries_.push_back(
          {first->atSeconds, sentences({msg::kActionFailed(std::ranges::count_if(replay_.events, refused)),
                                        msg::kAwsSaid(first->message)})});
    for (const auto& [from, to] : replay_.service.recorded.deployments) {
      if (from < around_.high) entries_.push_back({from, msg::kDeploymentRan(duration(to - from))});
    }
  }

  void addReturn() {
    const auto back = backToNormalOf(incident_, replay_);
    const auto later = changesWithin(replay_, {incident_.span.high, back.value_or(incident_.span.high + 2 * kHour)});
    const auto first =
        std::ranges::find_if(later, [](const CountChange* each) { return each->to && each->to < each->from; });
    if (first != later.end()) entries_.push_back({(*first)->atSeconds, msg::kScaleInBegan});
    if (back) entries_.push_back({*back, msg::kBackToNormal(valueAt(replay_.counts.desired, *back))});
  }

  const Incident& incident_;
  const Replay& replay_;
  const Symptoms& symptoms_;
  ZoneLookup zones_;
  Range around_;
  std::vector<TimelineEntry> entries_;
};

}  // namespace

std::vector<TimelineEntry> timelineOf(const Incident& incident, const Review& review, ZoneLookup zones) {
  return Chronicler(incident, review, zones).entries();
}

std::optional<Seconds> backToNormalOf(const Incident& incident, const Replay& replay) {
  const Count before = countBefore(incident, replay);
  const auto isNormal = [&](Count count) { return 10 * count <= 11 * before; };
  if (isNormal(valueAt(replay.counts.desired, incident.span.high))) return std::nullopt;
  const Seconds at = firstWhere(replay.counts.desired, incident.span.high, isNormal);
  return at <= std::min(replay.window.high, incident.span.high + kDay) ? std::optional(at) : std::nullopt;
}

}  // namespace scalecalc
