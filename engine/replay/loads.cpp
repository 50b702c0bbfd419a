#include "engine/replay/loads.h"

#include <algorithm>
#include <cmath>

#include "engine/base/arithmetic.h"
#include "engine/base/coverage.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {

namespace {

// The reading is a mean of load ÷ count, so the count that undoes it is the harmonic mean.
Micro loadOf(Micro reading, Cursor<Point>& serving, Seconds fromSeconds, Seconds toSeconds) {
  double share = 0;
  for (Seconds from = fromSeconds; from < toSeconds; from = serving.nextSeconds()) {
    const Count count = std::max<Count>(serving.at(from).value, 1);
    share += static_cast<double>(std::min(serving.nextSeconds(), toSeconds) - from) /
             static_cast<double>(count * (toSeconds - fromSeconds));
  }
  return std::llround(std::min(static_cast<double>(reading) / share, 1e18) / 10'000) * 10'000;
}

void addPoints(Metric& metric, const RecordedSeries& series, const Series& counts, const LoadWindow& window) {
  constexpr int kPeriodsBridged = 3;
  const auto [zeroSeconds, durationSeconds, metricPeriodSeconds] = window;
  const Seconds period = series.periodSeconds;
  const bool summed = statisticOf(metric.source) == Statistic::Sum && series.statistic != "Average";
  Cursor serving(counts);
  for (const Point& point : series.points) {
    const Seconds at = point.atSeconds - zeroSeconds;
    if (at + period <= 0 || at >= durationSeconds || metric.points.size() + 2 > kMostPoints) continue;
    Micro load = summed ? std::min(mulDivRound(metricPeriodSeconds, point.value, period), kMostAmount) : point.value;
    const bool isSaturated = metric.ceiling && load >= kSaturatedPercent;
    if (isSaturated) load = std::max(load, *metric.ceiling);
    if (metric.kind == MetricKind::Shared && counts.front().value != kMissing)
      load = loadOf(load - metric.baseline, serving, point.atSeconds, point.atSeconds + period);
    // Fewer tasks at their ceiling show less of the load, which is no sign that it fell.
    if (isSaturated && !metric.points.empty()) load = std::max(load, metric.points.back().value);
    if (metric.points.empty() && at > 0) metric.points.push_back({0, kMissing});
    if (metric.points.empty() || metric.points.back().value != load)
      metric.points.push_back({metric.points.empty() ? 0 : std::max(at, metric.points.back().atSeconds + 1), load});
    const Seconds nextSeconds = &point == &series.points.back() ? zeroSeconds + durationSeconds : (&point)[1].atSeconds;
    if (nextSeconds > point.atSeconds + (1 + kPeriodsBridged) * period && at + period < durationSeconds)
      metric.points.push_back({at + period, kMissing});
  }
  if (metric.points.empty()) metric.points = {{0, kMissing}};
}

}  // namespace

Series wholeCountsOf(const RecordedSeries& series) {
  Series counts;
  for (const Point& point : series.points)
    hold(counts, point.atSeconds, std::min((point.value + kOne / 2) / kOne, kMostTasks));
  return counts;
}

std::optional<Micro> plateauOf(const Series& points) {
  std::vector<Micro> saturated;
  for (const Point& point : points) {
    if (point.value >= kSaturatedPercent) saturated.push_back(point.value);
  }
  if (saturated.empty()) return std::nullopt;
  std::ranges::sort(saturated);
  return saturated[saturated.size() / 2] / (kOne / 10) * (kOne / 10);
}

RecordedCounts countsOf(const ReplayedService& service, const std::vector<CountChange>& history,
                        const TimingSettings& timing) {
  Series desired;
  Series serving;
  const Seconds startSeconds = timingOf(timing, service.recorded.platform).startSeconds;
  for (const CountChange& change : history) {
    if (!change.to) continue;
    if (desired.empty()) desired = serving = {{0, change.from.value_or(*change.to)}};
    hold(desired, change.atSeconds, *change.to);
    const Seconds at = change.atSeconds + (*change.to > serving.back().value ? startSeconds : 0);
    hold(serving, std::max(at, serving.back().atSeconds), *change.to);
  }
  if (const RecordedSeries* series = service.series(kDesiredRole); series != nullptr && desired.empty())
    desired = serving = wholeCountsOf(*series);
  if (const RecordedSeries* series = service.series(kRunningRole)) serving = wholeCountsOf(*series);
  if (!serving.empty()) return {desired.empty() ? serving : desired, serving, true};
  const Series steady{{0, service.recorded.desired.value_or(service.view.min.value_or(1))}};
  return {steady, steady};
}

// The slope of the metric's change against the count's, in logarithms, is −1 for a share and 0 for anything else.
std::optional<bool> fittedFollowing(const RecordedSeries& series, const RecordedCounts& counts) {
  constexpr double kLeastTellingChange = 0.2;
  const Seconds period = series.periodSeconds;
  double both = 0;
  double squares = 0;
  for (std::size_t i = 1; counts.known && i < counts.serving.size(); ++i) {
    // Before the period that may hold the change, and once the new tasks have had the time to take their share.
    const Seconds atSeconds = counts.serving[i].atSeconds;
    const Seconds nextSeconds = i + 1 < counts.serving.size() ? counts.serving[i + 1].atSeconds : kNever;
    const auto before = datapointsSeen(series, atSeconds - period, 0, period);
    const auto after = datapointsSeen(
        series, std::max(atSeconds + 2 * period, std::min(atSeconds + 6 * kMinute, nextSeconds - period)), 0, period);
    if (before.empty() || after.empty()) continue;
    const auto logOfRatio = [](std::int64_t from, std::int64_t to) {
      return std::log(static_cast<double>(to) / static_cast<double>(from));
    };
    const Count countBefore = valueAt(counts.serving, before.back().atSeconds);
    const Count countAfter = valueAt(counts.serving, after.back().atSeconds);
    if (std::min({countBefore, countAfter, before.back().value, after.back().value}) <= 0) continue;
    both += logOfRatio(countBefore, countAfter) * logOfRatio(before.back().value, after.back().value);
    squares += logOfRatio(countBefore, countAfter) * logOfRatio(countBefore, countAfter);
  }
  if (squares < kLeastTellingChange * kLeastTellingChange) return std::nullopt;
  return both / squares < -0.5;
}

Coverage rebuildLoad(Metric& metric, const RecordedSeries& series, const Series& serving, const LoadWindow& window) {
  Coverage coverage;
  const auto [least, most] = std::ranges::minmax(series.points, {}, &Point::value);
  if (metric.ceiling && most.value > *metric.ceiling) metric.ceiling.reset();
  if (metric.ceiling && most.value <= kOne) coverage.assume(msg::kLooksLikeFraction(excerpt(series.label)));
  // Memory does not empty when the load goes, so its lowest reading is taken as what a task always holds.
  if (behaviourOf(metric.source).hasBaseline && least.value < kSaturatedPercent) metric.baseline = least.value;
  if (const auto plateau = metric.ceiling ? plateauOf(series.points) : std::nullopt) {
    metric.ceiling = plateau;
    coverage.assume(msg::kSaturationHidesLoad(excerpt(metric.name)));
  }
  if (statisticOf(metric.source) == Statistic::Sum && series.statistic != "Average" &&
      series.periodSeconds > window.metricPeriodSeconds)
    coverage.assume(msg::kSumSpread(excerpt(series.label), duration(series.periodSeconds)));
  addPoints(metric, series, serving, window);
  return coverage;
}

}  // namespace scalecalc
