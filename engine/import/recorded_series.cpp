#include "engine/import/recorded_series.h"

#include <algorithm>

#include "engine/text/catalog/files.h"
#include "engine/text/format.h"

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

// A sum over five minutes is not one over a minute, so pieces with two periods are two series.
bool haveOnePeriod(const std::vector<RecordedSeries>& pieces) {
  std::set<Seconds> periods;
  for (const RecordedSeries& piece : pieces) {
    if (const auto seconds = evidentPeriodOf(piece.points)) periods.insert(*seconds);
  }
  return periods.size() <= 1;
}

void joinOrTellApart(std::vector<RecordedSeries>& pieces) {
  constexpr std::size_t kFewestTellingTimes = 3;
  Series whole;
  for (const RecordedSeries& piece : pieces) whole.insert(whole.end(), piece.points.begin(), piece.points.end());
  const Repeats repeats = putInOrder(whole);
  const bool agree = repeats.differing < kFewestTellingTimes || 2 * repeats.differing <= repeats.times;
  if (agree && haveOnePeriod(pieces)) {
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

std::vector<Text> settleSeries(std::vector<RecordedSeries>& series) {
  std::vector<Text> warnings;
  std::map<std::pair<std::string, std::string>, std::vector<RecordedSeries>> byLabel;
  for (RecordedSeries& each : std::exchange(series, {})) {
    // One may be the unfinished last period of an export that was joined to the next.
    if (const std::size_t differing = putInOrder(each.points).differing; differing > 1)
      warnings.push_back(msg::kTimesRepeat(excerpt(each.label), differing));
    if (!each.points.empty()) byLabel[{each.label, each.statistic}].push_back(std::move(each));
  }
  std::set<std::string> labels;
  for (auto& [key, pieces] : byLabel) {
    if (pieces.size() > 1) joinOrTellApart(pieces);
    for (RecordedSeries& each : pieces) {
      each.periodSeconds = commonestGapOf(each.points);
      // Of one metric's statistics the first, which is the average if there is one, keeps the plain label.
      if (!labels.insert(each.label).second) each.label += " " + each.statistic;
      series.push_back(std::move(each));
    }
  }
  return warnings;
}

}  // namespace scalecalc
