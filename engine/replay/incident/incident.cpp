#include "engine/replay/incident/incident.h"

#include "engine/base/arithmetic.h"
#include "engine/base/sorting.h"

namespace scalecalc {

namespace {

constexpr Seconds kShortestIncidentSeconds = 2 * kMinute;
// A dip or a gap in the data that is no longer does not end an incident.
constexpr Seconds kLongestPauseSeconds = 3 * kMinute;
constexpr Seconds kLongestGapSeconds = 10 * kMinute;

using Stretches = std::vector<Range>;

Stretches stretchesWhere(const RecordedSeries& series, const Range& window, bool bridgesGaps,
                         const std::function<bool(const Point&)>& isBad) {
  Stretches stretches;
  bool wasBad = false;
  for (const Point& point : pointsWithin(series.points, window)) {
    const bool bad = isBad(point);
    const bool joins =
        std::exchange(wasBad, bad) && point.atSeconds - stretches.back().high <= (bridgesGaps ? kLongestGapSeconds : 0);
    if (bad && !joins) stretches.push_back({point.atSeconds});
    if (bad) stretches.back().high = std::min(point.atSeconds + series.periodSeconds, window.high);
  }
  return stretches;
}

// Every service has some errors, so they must stand out: 10 a minute, 5 times the usual, and 1 % of the requests.
Stretches failingStretches(const Replay& replay, const RecordedSeries& errors) {
  std::vector<Micro> sorted;
  for (const Point& point : errors.points) sorted.push_back(point.value);
  const RecordedSeries* requests = replay.service.series(kRequestsRole);
  const Seconds spanSeconds = replay.document ? replay.document->scenario.durationSeconds : 0;
  sorted.resize(std::max<std::size_t>(sorted.size(), spanSeconds / errors.periodSeconds));
  sortCompactly(sorted, std::identity());
  // The lowest quarter, since files that were fetched for an outage may be mostly of it.
  const Micro least =
      std::max(10 * kOne * errors.periodSeconds / kMinute, sorted.size() < 20 ? 0 : 5 * sorted[sorted.size() / 4]);
  return stretchesWhere(errors, replay.window, false, [&](const Point& point) {
    const Micro arriving =
        requests != nullptr ? valueAt(requests->points, point.atSeconds) / requests->periodSeconds : 0;
    return point.value >= least && point.value / errors.periodSeconds >= arriving / 100;
  });
}

Seconds secondsWithin(const Stretches& stretches, const Range& span) {
  Seconds seconds = 0;
  for (auto each = std::ranges::lower_bound(stretches, span.low, {}, &Range::low);
       each != stretches.end() && each->low < span.high; ++each)
    seconds += each->width();
  return seconds;
}

Stretches unionOf(Stretches all) {
  sortCompactly(all, &Range::low);
  Stretches joined;
  for (const Range& each : all) {
    if (joined.empty() || each.low - joined.back().high > kLongestPauseSeconds) joined.push_back(each);
    joined.back().high = std::max(joined.back().high, each.high);
  }
  return joined;
}

Micro peakAmong(std::span<const Point> points) {
  return points.empty() ? 0 : std::ranges::max(points, {}, &Point::value).value;
}

// The usual one is the median of the hour before.
std::vector<ResponseTime> responseTimesIn(const Range& span, const ReplayedService& service) {
  std::vector<ResponseTime> times;
  const RecordedSeries* last = nullptr;
  for (const std::string_view role : {kResponseTimeRole, kMeanResponseTimeRole}) {
    const RecordedSeries* series = service.series(role);
    if (series == nullptr || std::exchange(last, series) == series || pointsWithin(series->points, span).empty())
      continue;
    std::vector<Micro> before;
    for (const Point& point : pointsWithin(series->points, {span.low - kHour, span.low})) before.push_back(point.value);
    sortCompactly(before, std::identity());
    times.push_back({.statistic = statisticNameOf(*series),
                     .peakSeconds = peakAmong(pointsWithin(series->points, span)),
                     .usualSeconds = before.empty() ? std::nullopt : std::optional(before[before.size() / 2])});
  }
  return times;
}

void explain(Incident& incident, const Replay& replay, const Symptoms& symptoms) {
  incident.responseTimes = responseTimesIn(incident.span, replay.service);
  if (const RecordedSeries* unhealthy = replay.service.series(kUnhealthyRole))
    incident.mostUnhealthy = (peakAmong(pointsWithin(unhealthy->points, incident.span)) + kOne / 2) / kOne;
  incident.causes = causesOf(incident.span, replay);
  accountFor(incident, replay, symptoms);
}

}  // namespace

Incidents incidentsOf(const Replay& replay, const Symptoms& symptoms) {
  if (replay.obstacle) return {};
  std::vector<Stretches> saturated;
  saturated.reserve(symptoms.utilisations.size());
  for (const auto& [name, series] : symptoms.utilisations)
    saturated.push_back(stretchesWhere(*series, replay.window, true,
                                       [](const Point& each) { return each.value >= kSaturatedPercent; }));
  const Stretches failing = symptoms.errors ? failingStretches(replay, *symptoms.errors) : Stretches();
  const auto isBehind = [&](const Point& each) { return each.value / kOne >= symptoms.behindSeconds; };
  const Stretches behind = symptoms.wait ? stretchesWhere(*symptoms.wait, replay.window, true, isBehind) : Stretches();
  Stretches all = failing;
  all.insert(all.end(), behind.begin(), behind.end());
  for (const Stretches& each : saturated) all.insert(all.end(), each.begin(), each.end());

  Incidents result;
  for (const Range& span : unionOf(std::move(all))) {
    Incident incident{
        .span = span, .failingSeconds = secondsWithin(failing, span), .behindSeconds = secondsWithin(behind, span)};
    if (span.width() < kShortestIncidentSeconds && incident.failingSeconds == 0) {
      ++result.brief;
      continue;
    }
    for (std::size_t i = 0; i < saturated.size(); ++i) {
      if (const Seconds seconds = secondsWithin(saturated[i], span); seconds > incident.saturatedSeconds)
        std::tie(incident.saturatedSeconds, incident.saturatedMetric) =
            std::pair(seconds, symptoms.utilisations[i].first);
    }
    if (symptoms.errors) incident.failedRequests = sumWithin(*symptoms.errors, span);
    if (const RecordedSeries* requests = replay.service.series(kRequestsRole))
      incident.requests = sumWithin(*requests, span);
    for (const Point& point : symptoms.wait ? pointsWithin(symptoms.wait->points, span) : std::span<const Point>())
      incident.longestWaitSeconds = std::max(incident.longestWaitSeconds, point.value / kOne);
    result.worstFirst.push_back(std::move(incident));
  }
  sortCompactly(result.worstFirst, [](const Incident& each) {
    return std::tuple(each.failingSeconds > 0 ? -*each.failedRequests : 0, -each.span.width(), each.span.low);
  });
  result.found = result.worstFirst.size();
  result.worstFirst.resize(std::min(result.found, kMostIncidents));
  for (Incident& incident : result.worstFirst) explain(incident, replay, symptoms);
  return result;
}

std::vector<const CountChange*> changesWithin(const Replay& replay, const Range& seconds) {
  std::vector<const CountChange*> changes;
  for (const auto* list : {&replay.earlier, &replay.history}) {
    for (auto each = std::ranges::lower_bound(*list, seconds.low, {}, &CountChange::atSeconds);
         each != list->end() && each->atSeconds < seconds.high; ++each)
      changes.push_back(&*each);
  }
  return changes;
}

Seconds readySecondsOf(const CountChange& change, const Replay& replay) {
  const bool ended = traitsOf(replay.service.recorded.platform).activityEndsWhenServing && change.activity != nullptr &&
                     change.activity->endSeconds > change.atSeconds;
  return ended ? *change.activity->endSeconds : change.atSeconds + replay.startSeconds();
}

}  // namespace scalecalc
