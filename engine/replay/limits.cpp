#include "engine/replay/limits.h"

#include <algorithm>

namespace scalecalc {
namespace {

enum class Limit { Minimum, Maximum };

// What the activities say of one limit at one moment.
struct Sighting {
  // At one instant, a limit is set before the count moves.
  enum class Kind { LimitSet, CountMoved, HeldAtLimit };

  Seconds atSeconds;
  Kind kind;
  Count count;
  bool byPolicy = false;
};

// After this long, a policy that had room would have acted again: a slow start, then the lag of its alarm.
constexpr Seconds kLongestPauseAfterCooldownSeconds = 8 * kMinute;

std::optional<Count> limitIn(const RecordedActivity& activity, Limit limit) {
  return limit == Limit::Maximum ? activity.max : activity.min;
}

// Whether the metric went on asking for more after this scale-out, and nothing came of it.
bool wasFollowedBySilence(const CountChange& change, const CountChange* next, const ReplayedService& service) {
  const RecordedSeries* series = service.series(change.policy->metric);
  if (series == nullptr) return false;
  const Waits waits = waitsOf(*change.policy, service.context());
  const Seconds endSeconds = change.atSeconds + std::max(waits.scaleOutCooldownSeconds, waits.warmupSeconds) +
                             kLongestPauseAfterCooldownSeconds;
  if (next != nullptr && next->atSeconds < endSeconds) return false;

  const Model model = service.modelFor(change.policy);
  const AlarmSettings alarm =
      alarmOf(*change.policy, change.policy->tracks() ? AlarmRole::High : AlarmRole::Own, model).settings;
  const Micro level = thresholdPerDatapoint(*service.metricOf(*change.policy), alarm, model);
  const auto points = datapointsSeen(*series, endSeconds, 0, endSeconds - change.atSeconds);
  return alarm.isHigh() && !points.empty() && points.back().atSeconds + 2 * series->periodSeconds >= endSeconds &&
         std::ranges::all_of(points, [&](const Point& each) { return each.value > level; });
}

// A group's activities never say that it was at its maximum, and a service's say so only on request. So a scale-out
// that nothing follows while its alarm stays on is taken to have reached it, unless something else explains the pause.
bool stoppedAtMaximum(std::span<const CountChange> changes, const ReplayedService& service) {
  const CountChange& change = changes.front();
  if (!change.byPolicy() || !change.isOut() || !change.expected || change.policy == nullptr ||
      !change.activity->launchFailure.empty())
    return false;
  const bool wasCutShort = change.expected > change.to;
  const bool mayBeSuspended = !service.recorded.suspended.empty();
  return (wasCutShort || !mayBeSuspended) &&
         wasFollowedBySilence(change, changes.size() > 1 ? &changes[1] : nullptr, service);
}

std::vector<Sighting> sightingsOf(Limit limit, const std::vector<CountChange>& history,
                                  const ReplayedService& service) {
  std::vector<Sighting> sightings;
  for (const RecordedActivity& activity : service.recorded.activities) {
    if (activity.kind != RecordedActivity::Kind::NotScaled && limitIn(activity, limit))
      sightings.push_back({activity.atSeconds, Sighting::Kind::LimitSet, *limitIn(activity, limit)});
  }
  for (std::size_t i = 0; i < history.size(); ++i) {
    const CountChange& change = history[i];
    if (change.activity != nullptr && change.activity->kind == RecordedActivity::Kind::NotScaled) {
      const auto count = limitIn(*change.activity, limit).or_else([&] { return change.from; });
      if (count && change.activity->code == (limit == Limit::Maximum ? "AlreadyAtMaxCapacity" : "AlreadyAtMinCapacity"))
        sightings.push_back({change.atSeconds, Sighting::Kind::HeldAtLimit, *count});
    } else if (change.to) {
      if (change.from && i == 0) sightings.push_back({0, Sighting::Kind::CountMoved, *change.from});
      sightings.push_back({change.atSeconds, Sighting::Kind::CountMoved, *change.to, change.byPolicy()});
      if (limit == Limit::Maximum && stoppedAtMaximum(std::span(history).subspan(i), service))
        sightings.push_back({change.atSeconds, Sighting::Kind::HeldAtLimit, *change.to});
    }
  }
  std::ranges::stable_sort(sightings, {}, [](const Sighting& each) { return std::pair(each.atSeconds, each.kind); });
  return sightings;
}

// Follows one limit through its sightings. Where nothing says otherwise, it is today's.
class LimitTracker {
 public:
  LimitTracker(Limit limit, std::optional<Count> today)
      : limit_(limit), today_(today.value_or(kMissing)), series_{{0, today_}} {}

  Series follow(std::span<const Sighting> sightings) {
    for (std::size_t i = 0; i < sightings.size(); ++i) {
      const Sighting& sighting = sightings[i];
      if (sighting.kind == Sighting::Kind::CountMoved) {
        noteMove(sighting);
        continue;
      }
      const bool wasSet = sighting.kind == Sighting::Kind::LimitSet;
      if (sighting.count != series_.back().value)
        holdFrom(wasSet ? sighting.atSeconds : earliestSecondsFor(sighting.count, sightings.first(i)), sighting.count);
      isToday_ = false;
      wasSet_ = wasSet;
      knownUntilSeconds_ = sighting.atSeconds + 1;
    }
    return std::move(series_);
  }

 private:
  bool isPast(Count count, Count limit) const { return limit_ == Limit::Maximum ? count > limit : count < limit; }

  void holdFrom(Seconds atSeconds, Count limit) {
    while (!series_.empty() && series_.back().atSeconds >= atSeconds) series_.pop_back();
    hold(series_, atSeconds, limit);
  }

  // A limit that held the count had been in force since the count was last past it, unless another is known to have.
  Seconds earliestSecondsFor(Count limit, std::span<const Sighting> earlier) const {
    Seconds withinSinceSeconds = earlier.empty() ? 0 : earlier.back().atSeconds;
    for (auto each = earlier.rbegin(); each != earlier.rend() && each->atSeconds >= knownUntilSeconds_; ++each) {
      if (isPast(each->count, limit)) return withinSinceSeconds;
      withinSinceSeconds = each->atSeconds;
    }
    return knownUntilSeconds_;
  }

  // Moving a limit leaves no activity, so it shows only when the count goes past the old one. A person may set a
  // service's count outside its limits, which a policy never does.
  void noteMove(const Sighting& move) {
    if (isToday_ || !isPast(move.count, series_.back().value)) return;
    const bool fitsToday = today_ != kMissing && !isPast(move.count, today_);
    if (!move.byPolicy && (wasSet_ || !fitsToday)) return;
    holdFrom(move.atSeconds, fitsToday ? today_ : move.count);
    knownUntilSeconds_ = move.atSeconds;
    isToday_ = fitsToday;
  }

  Limit limit_;
  Count today_;
  Series series_;
  Seconds knownUntilSeconds_ = 0;
  bool isToday_ = true;
  bool wasSet_ = false;
};

}  // namespace

LimitsInForce limitsOf(const std::vector<CountChange>& history, const ReplayedService& service) {
  return {
      .minimum = LimitTracker(Limit::Minimum, service.view.min).follow(sightingsOf(Limit::Minimum, history, service)),
      .maximum = LimitTracker(Limit::Maximum, service.view.max).follow(sightingsOf(Limit::Maximum, history, service))};
}

void applyLimits(const LimitsInForce& limits, std::vector<CountChange>& history) {
  const auto known = [](Count limit) { return limit != kMissing ? std::optional(limit) : std::nullopt; };
  for (CountChange& change : history) {
    change.min = known(valueAt(limits.minimum, change.atSeconds));
    change.max = known(valueAt(limits.maximum, change.atSeconds));
  }
}

}  // namespace scalecalc
