#pragma once

#include "engine/replay/replayed_service.h"

namespace scalecalc {

enum class Judgement { Matches, HeldBack, Differs, Scheduled, External, NotScaled, Unknown };
enum class Lack { Nothing, CountBefore, Policy, Alarm, Datapoints, Cause, Forecast };

// A change of the desired count, or an attempt at one, and what the rules make of it.
struct CountChange {
  Seconds atSeconds = 0;
  std::optional<Count> from;
  std::optional<Count> to;
  bool inferred = false;                       // `from` rests on the previous activity alone.
  const RecordedActivity* activity = nullptr;  // Null if only the count's series shows it.
  const Policy* policy = nullptr;
  std::optional<Count> min;  // The limits in force, as far as they are known.
  std::optional<Count> max;

  Judgement judgement = Judgement::Unknown;
  Lack lack = Lack::Nothing;
  std::optional<Count> expected;
  std::optional<Micro> metric;
  const Policy* deciding = nullptr;  // Whose metric that is.
  Count basis = 0;
  Count wanted = 0;
  Seconds lateSeconds = 0;  // Where it came clearly later than its alarm would have it.

  bool byPolicy() const { return activity != nullptr && activity->kind == RecordedActivity::Kind::ByPolicy; }
  bool tracked() const {
    return byPolicy() && (policy != nullptr ? policy->tracks() : activity->alarm.starts_with("TargetTracking-"));
  }
  bool isOut() const;
  // A clear fall with no scaling activity.
  bool isReset() const;
  bool trackedIn() const { return tracked() && from && !isOut() && to < from; }
};

// Oldest first, each with the count before it, and with the changes that left no activity.
std::vector<CountChange> historyOf(const ReplayedService& service);

// The datapoints that an alarm had at a time, given the lag: its `count` periods up to the nearest period's end.
std::span<const Point> datapointsSeen(const RecordedSeries& series, Seconds atSeconds, Seconds lagSeconds,
                                      Seconds windowSeconds);

}  // namespace scalecalc
