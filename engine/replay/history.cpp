#include "engine/replay/history.h"

#include "engine/base/arithmetic.h"
#include "engine/simulation/summary.h"

namespace scalecalc {
namespace {

using ActivityKind = RecordedActivity::Kind;

class HistoryBuilder {
 public:
  explicit HistoryBuilder(const ReplayedService& service)
      : replayed_(service),
        desired_(service.series(kDesiredRole)),
        running_(desired_ == nullptr ? service.series(kRunningRole) : nullptr) {}

  std::vector<CountChange> build() {
    const std::vector<RecordedActivity>& activities = replayed_.recorded.activities;
    for (std::size_t i = 0; i < activities.size(); ++i) {
      readSeriesUntil(activities[i].atSeconds);
      add(activities[i], i + 1 < activities.size() ? &activities[i + 1] : nullptr);
    }
    // With no activities at all, every change would pass for another scaler's.
    if (!activities.empty()) readSeriesUntil(kNever);
    return std::move(changes_);
  }

 private:
  // Takes in the periods of the count's series that ended by then.
  void readSeriesUntil(Seconds atSeconds) {
    for (; desired_ != nullptr && next_ < desired_->points.size() &&
           desired_->points[next_].atSeconds + desired_->periodSeconds <= atSeconds;
         ++next_) {
      const auto [fromSeconds, value] = desired_->points[next_];
      const Count count = std::min((value + kOne / 2) / kOne, kMostTasks);
      seenSeconds_ = fromSeconds;
      // In and just after an activity's period, the series may show the old count or a mean of the two.
      if (fromSeconds < changedSeconds_ + desired_->periodSeconds && count >= recent_.first && count <= recent_.second)
        continue;
      if (known_ && count != *known_) addExternal(fromSeconds, count);
      known_ = count;
    }
  }

  // The running count is the desired one, once it has had the time to follow the last change.
  std::optional<Count> settledRunningCount(Seconds atSeconds) const {
    if (running_ == nullptr) return std::nullopt;
    const Seconds period = running_->periodSeconds;
    const auto points = datapointsSeen(*running_, atSeconds - std::min(period, kMinute) / 2, 0, 5 * period);
    if (points.empty() || (known_ && points.back().atSeconds < settledSeconds_)) return std::nullopt;
    return std::min((points.back().value + kOne / 2) / kOne, kMostTasks);
  }

  void addExternal(Seconds atSeconds, Count to) {
    CountChange* last = changes_.empty() ? nullptr : &changes_.back();
    const bool blended = last != nullptr && last->activity == nullptr && desired_ != nullptr &&
                         atSeconds - last->atSeconds == desired_->periodSeconds &&
                         (last->to > last->from) == (to > *last->to);
    if (blended) {
      last->to = to;
    } else {
      changes_.push_back({.atSeconds = std::max(atSeconds, changedSeconds_),
                          .from = known_,
                          .to = to,
                          .judgement = Judgement::External});
    }
    known_ = to;
  }

  void add(const RecordedActivity& activity, const RecordedActivity* next) {
    if (activity.kind == ActivityKind::LimitsSet || activity.kind == ActivityKind::Replacement) return;
    // A group's instances may go some time after the decision, which another record has.
    if (activity.kind == ActivityKind::Unattributed && activity.from && known_ == activity.to) return;
    const auto running = settledRunningCount(activity.atSeconds);
    if (running) known_ = running;
    const bool seen = running || (desired_ != nullptr && next_ > 0 &&
                                  activity.atSeconds - seenSeconds_ <= 5 * desired_->periodSeconds);
    CountChange change{activity.atSeconds, activity.from ? activity.from : known_,
                       activity.to,        !activity.from && known_ && !seen,
                       &activity,          replayed_.policyOf(activity)};
    if (activity.kind == ActivityKind::NotScaled) change.to = change.from;
    changes_.push_back(change);
    if (activity.kind == ActivityKind::NotScaled) return;
    const auto [least, most] = std::minmax({change.from.value_or(*change.to), *change.to});
    const bool follows = desired_ != nullptr && activity.atSeconds < changedSeconds_ + 2 * desired_->periodSeconds;
    recent_ =
        follows ? std::pair(std::min(least, recent_.first), std::max(most, recent_.second)) : std::pair(least, most);
    if (!change.from) recent_ = {0, kMostTasks};
    changedSeconds_ = activity.atSeconds;
    settledSeconds_ =
        std::max(settledSeconds_, activity.endSeconds.value_or(activity.atSeconds + 2 * kMinute) + kMinute);
    known_ = activity.to;
    if (activity.overriddenTo && activity.overriddenTo != known_ && !seen &&
        (next == nullptr || next->to != activity.overriddenTo)) {
      addExternal(
          std::min(activity.endSeconds.value_or(activity.atSeconds), next != nullptr ? next->atSeconds : kNever),
          *activity.overriddenTo);
    }
  }

  const ReplayedService& replayed_;
  const RecordedSeries* desired_;
  const RecordedSeries* running_;  // Only for lack of the other.
  std::vector<CountChange> changes_;
  std::size_t next_ = 0;
  std::optional<Count> known_;
  Seconds seenSeconds_ = 0;
  Seconds changedSeconds_ = 0;
  Seconds settledSeconds_ = 0;
  std::pair<Count, Count> recent_;
};

}  // namespace

bool CountChange::isOut() const {
  if (activity != nullptr && activity->alarm.contains("-AlarmHigh-")) return true;
  if (activity != nullptr && activity->alarm.contains("-AlarmLow-")) return false;
  return from && to > from;
}

bool CountChange::isReset() const { return activity == nullptr && from && to && isClearlyMore(*from, *to); }

std::vector<CountChange> historyOf(const ReplayedService& service) { return HistoryBuilder(service).build(); }

std::span<const Point> datapointsSeen(const RecordedSeries& series, Seconds atSeconds, Seconds lagSeconds,
                                      Seconds windowSeconds) {
  const Seconds period = series.periodSeconds;
  const Seconds newest = atSeconds - lagSeconds + std::min(period, kMinute) / 2 - period;
  const auto end = std::ranges::upper_bound(series.points, newest, {}, &Point::atSeconds);
  return {std::ranges::upper_bound(series.points.begin(), end, newest - std::max(windowSeconds, period), {},
                                   &Point::atSeconds),
          end};
}

}  // namespace scalecalc
