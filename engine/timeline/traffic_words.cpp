#include "engine/timeline/traffic_words.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/report/range_words.h"
#include "engine/simulation/outcome/mid_job_words.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

Verdict verdictOnRequests(const Outcome& outcome) {
  const Summary& summary = outcome.run.summary;
  const Rough failed = roughAmount(outcome.spread.failedRequests);
  const Text share = decimal(mulDivRound(100 * kOne, summary.failedRequests, summary.arrivals), 1) + " %";
  return {.headline = capitalized(msg::kRequestsFail(failed.value)),
          .range = failed.range,
          .doubt = outcome.spread.failedRequests.chiefDoubt(),
          .tail = msg::kShareFailing(share, roughDuration(outcome.spread.overloadedSeconds).whole())};
}

Verdict verdictOnQueue(const Outcome& outcome, const Narrator& narrator) {
  const Summary& summary = outcome.run.summary;
  const Spread& spread = outcome.spread;
  Verdict verdict{
      .tail = msg::kBacklogPeaks(messageCount(summary.peakBacklog), roughDuration(spread.longestWaitSeconds).whole())};
  if (spread.peakBacklog.range() != Range{summary.peakBacklog, summary.peakBacklog})
    verdict.tail = msg::kBacklogPeaks(msg::kManyMessages(roughAmount(spread.peakBacklog).value),
                                      roughDuration(spread.longestWaitSeconds).whole());
  if (summary.firstStoppedInMidJobSeconds && summary.finalBacklog == summary.arrivals)
    return {.headline = msg::kStoppedInMidJobAfter(roughDuration(Ranged(*summary.firstStoppedInMidJobSeconds)).value),
            .tail = verdict.tail};
  if (!spread.drainedAtSeconds) {
    verdict.headline = msg::kNeverClears(messageCount(summary.finalBacklog));

    return verdict;
  }
  const auto clock = narrator.clockAtZero();
  const Rough drained =
      clock ? roughClockTime(*spread.drainedAtSeconds, *clock, [&](Seconds at) { return narrator.when(at); })
            : roughDuration(*spread.drainedAtSeconds);
  verdict.headline = (clock ? msg::kClearsAt : msg::kClearsAfter)(drained.value);
  verdict.range = drained.range;
  verdict.doubt = spread.drainedAtSeconds->chiefDoubt();
  return verdict;
}

}  // namespace

std::optional<Verdict> verdictOnTraffic(const Outcome& outcome, const Narrator& narrator) {
  if (outcome.run.summary.failedRequests > 0) return verdictOnRequests(outcome);
  if (outcome.run.summary.peakBacklog > 0) return verdictOnQueue(outcome, narrator);
  return std::nullopt;
}

std::vector<Figure> trafficFigures(const Outcome& outcome) {
  const Spread& spread = outcome.spread;
  const auto figure = [](const Ranged& measure, Rough (*rough)(const Ranged&), const Text& label) {
    Figure shown = rough(measure).as(label);
    if (measure.usual() == 0) shown.value = "0";
    return shown;
  };
  if (!outcome.scenario.traffic->isQueue()) return {figure(spread.failedRequests, roughAmount, msg::kFailedRequests)};
  return {figure(spread.peakBacklog, roughAmount, msg::kPeakBacklog),
          figure(spread.longestWaitSeconds, roughDuration, msg::kLongestWait)};
}

}  // namespace scalecalc
