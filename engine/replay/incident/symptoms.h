#pragma once

#include "engine/replay/replay.h"

namespace scalecalc {

// One of a policy's alarms over the recorded time. Each series is 1 where it is on.
struct AlarmRecord {
  const Policy* policy;
  AlarmSettings settings;
  bool scalesOut;
  const RecordedSeries* series;  // Null if its metric was not given.
  Micro level;                   // The threshold, as the series reads.
  Series met;                    // By the datapoints alone, with no lag.
  Series states;                 // As AWS's history has it, or else `met` after the lag.
  bool inferred;
};

// What the files show of how the service fared. Times are epoch seconds. It must not outlive the replay.
struct Symptoms {
  explicit Symptoms(const Replay& replay);

  // The percentages that can saturate, by their metrics' names.
  std::vector<std::pair<std::string, const RecordedSeries*>> utilisations;
  std::optional<RecordedSeries> errors;  // The 5XX of the load balancer and of the targets, summed.
  std::optional<RecordedSeries> targetErrors;
  std::optional<RecordedSeries> wait;  // Of a queue's oldest message, in millionths of a second.
  Seconds behindSeconds = 0;           // A queue with a longer wait is far behind.
  std::vector<AlarmRecord> alarms;

  // Whether it is the failure of an alarm's action that would have added capacity.
  bool isFailedScaleOut(const RecordedEvent& event) const;
  bool canShowHarm() const { return !utilisations.empty() || errors || wait; }
};

// The datapoints whose periods start within a span, which leaves out its high end.
std::span<const Point> pointsWithin(const Series& points, const Range& seconds);
// A period that lies partly within the span counts in proportion.
Count sumWithin(const RecordedSeries& series, const Range& seconds);
// The first time from then on at which a step function passes the test, or kNever.
Seconds firstWhere(const Series& series, Seconds fromSeconds, const std::function<bool(std::int64_t)>& test);

}  // namespace scalecalc
