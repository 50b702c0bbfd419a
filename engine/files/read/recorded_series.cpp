#include "engine/files/read/recorded_series.h"

#include <algorithm>

#include "engine/base/coverage.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

struct Repeats {
  std::size_t times = 0;
  std::size_t differing = 0;
};

// Of two values for one time the greater is kept, since the last period of an export may be unfinished.
Repeats putInOrder(Series& points) {
  if (points.size() > 1 && points.front().atSeconds > points.back().atSeconds) std::ranges::reverse(points);
  const auto order = [](const Point& a, const Point& b) {
    return a.atSeconds != b.atSeconds ? a.atSeconds < b.atSeconds : a.value > b.value;
  };
  if (!std::ranges::is_sorted(points, order)) std::ranges::sort(points, order);
  Repeats repeats;
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (points[i].atSeconds != points[i - 1].atSeconds) continue;
    ++repeats.times;
    // One export may round what another does not.
    repeats.differing += 100 * (points[i - 1].value - points[i].value) > points[i - 1].value ? 1 : 0;
  }
  points.erase(std::ranges::unique(points, {}, &Point::atSeconds).begin(), points.end());
  return repeats;
}

Seconds commonestGapOf(const Series& points) {
  std::map<Seconds, int> gaps;
  for (std::size_t i = 1; i < std::min<std::size_t>(points.size(), 2'000); ++i)
    ++gaps[points[i].atSeconds - points[i - 1].atSeconds];
  return gaps.empty() ? kMinute : std::ranges::max_element(gaps, {}, [](const auto& gap) { return gap.second; })->first;
}

// Nothing unless nearly all of its gaps are the same, which those of a count of errors are not.
std::optional<Seconds> evidentPeriodOf(const Series& points) {
  constexpr std::size_t kFewestTellingPoints = 10;
  const Seconds gapSeconds = commonestGapOf(points);
  const bool isRegular =
      points.size() >= kFewestTellingPoints &&
      10 * (points.back().atSeconds - points.front().atSeconds) <= 11 * gapSeconds * std::ssize(points);
  return isRegular ? std::optional(gapSeconds) : std::nullopt;
}

// CloudWatch's own counters are sums even where a table does not say so.
bool isSum(const RecordedSeries& series) {
  if (!series.statistic.empty()) return series.statistic == "Sum";
  return std::ranges::any_of(std::array{" Sum", "RequestCount", "HTTPCode_", "NumberOfMessages"},
                             [&](const char* word) { return series.label.contains(word); });
}

// A count's mean over a longer period is no count that the service ever had. The activities tell those better.
bool isCount(const RecordedSeries& series) {
  return std::ranges::any_of(std::array{"TaskCount", "GroupDesired", "GroupInService"},
                             [&](const char* word) { return series.label.contains(word); });
}

// The coarse piece's periods that lie outside the fine one's time, cut into the fine one's. A sum is shared out.
Series refined(const RecordedSeries& coarse, Seconds coarseSeconds, const Series& fine, Seconds fineSeconds) {
  const std::int64_t parts = coarseSeconds / fineSeconds;
  Series points;
  for (const Point& point : coarse.points) {
    for (std::int64_t part = 0; part < parts; ++part) {
      const Seconds atSeconds = point.atSeconds + part * fineSeconds;
      if (atSeconds < fine.front().atSeconds || atSeconds > fine.back().atSeconds)
        points.push_back({atSeconds, isSum(coarse) ? point.value / parts : point.value});
    }
  }
  return points;
}

// AWS keeps older datapoints only at a longer period, so one metric may come in pieces with two. Returns the longest.
Seconds bringToOnePeriod(std::vector<RecordedSeries>& pieces) {
  const auto periodOf = [](const RecordedSeries& piece) { return evidentPeriodOf(piece.points).value_or(kNever); };
  const RecordedSeries& finest = *std::ranges::min_element(pieces, {}, periodOf);
  Seconds longestSeconds = 0;
  for (RecordedSeries& piece : pieces) {
    const Seconds seconds = periodOf(piece);
    if (seconds == kNever || seconds == periodOf(finest)) continue;
    piece.points = isCount(piece) ? Series() : refined(piece, seconds, finest.points, periodOf(finest));
    if (!piece.points.empty()) longestSeconds = std::max(longestSeconds, seconds);
  }
  return longestSeconds;
}

void joinOrTellApart(std::vector<RecordedSeries>& pieces) {
  constexpr std::size_t kFewestTellingTimes = 3;
  Series whole;
  for (const RecordedSeries& piece : pieces) whole.insert(whole.end(), piece.points.begin(), piece.points.end());
  const Repeats repeats = putInOrder(whole);
  const bool agree = repeats.differing < kFewestTellingTimes || 2 * repeats.differing <= repeats.times;
  if (agree) {
    pieces.resize(1);
    pieces.front().points = std::move(whole);
    return;
  }
  std::map<std::string, int> uses;
  for (RecordedSeries& piece : pieces) {
    if (piece.label != piece.file) piece.label += " (" + piece.file + ")";
    if (const int use = ++uses[piece.label]; use > 1) piece.label += " (" + std::to_string(use) + ")";
  }
}

}  // namespace

Coverage settleSeries(std::vector<RecordedSeries>& series) {
  Coverage coverage;
  std::map<std::pair<std::string, std::string>, std::vector<RecordedSeries>> byLabel;
  for (RecordedSeries& each : std::exchange(series, {})) {
    // One may be the unfinished last period of an export that was joined to the next.
    if (const std::size_t differing = putInOrder(each.points).differing; differing > 1)
      coverage.assume(msg::kTimesRepeat(excerpt(each.label), differing));
    if (!each.points.empty()) byLabel[{each.label, each.statistic}].push_back(std::move(each));
  }
  std::set<std::string> labels;
  for (auto& [key, pieces] : byLabel) {
    if (pieces.size() > 1) {
      if (const Seconds seconds = bringToOnePeriod(pieces); seconds > 0)
        coverage.assume(msg::kPartlyCoarse(excerpt(key.first), duration(seconds)));
      std::erase_if(pieces, [](const RecordedSeries& each) { return each.points.empty(); });
      joinOrTellApart(pieces);
    }
    for (RecordedSeries& each : pieces) {
      each.periodSeconds = commonestGapOf(each.points);
      // Of one metric's statistics the first, which is the average if there is one, keeps the plain label.
      if (!labels.insert(each.label).second) each.label += " " + each.statistic;
      series.push_back(std::move(each));
    }
  }
  return coverage;
}

}  // namespace scalecalc
