#pragma once

#include "engine/base/coverage.h"
#include "engine/replay/history.h"

namespace scalecalc {

// Real CPU tops out a little under 100, so readings from here on are taken as saturated.
inline constexpr Micro kSaturatedPercent = 95 * kOne;

// The counts over time, in epoch seconds.
struct RecordedCounts {
  Series desired;
  Series serving;
  bool known = false;
  bool steady = false;  // It is not known, and one count was given or assumed for the whole time.
};

Series wholeCountsOf(const RecordedSeries& series);
RecordedCounts countsOf(const ReplayedService& service, const std::vector<CountChange>& history,
                        const TimingSettings& timing);

// Whether the metric fell as the count rose. Nothing where the count hardly changed.
std::optional<bool> fittedFollowing(const RecordedSeries& series, const RecordedCounts& counts);

// Where a percentage tops out, if it was ever saturated.
std::optional<Micro> plateauOf(const Series& points);

struct LoadWindow {
  Seconds zeroSeconds;
  Seconds durationSeconds;
  Seconds metricPeriodSeconds;
};

// Gives the metric its points, and the ceiling and baseline that the series shows. Returns what to warn of.
// With a count that is missing, the series is the load itself.
Coverage rebuildLoad(Metric& metric, const RecordedSeries& series, const Series& serving, const LoadWindow& window);

}  // namespace scalecalc
