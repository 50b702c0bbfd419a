#include "engine/timeline/verdict.h"

#include "engine/base/text/format.h"
#include "engine/report/range_words.h"
#include "engine/simulation/summary.h"
#include "engine/timeline/traffic_words.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/traffic.h"

// The headline is the first of these that applies: lost work, a finding that accounts for the harm, the harm itself, or
// how the count moved.
namespace scalecalc {
namespace {

Verdict lastingFor(const Ranged& seconds, const Message<1>& headline) {
  const Rough rough = roughDuration(seconds);
  return {.headline = headline(rough.value), .range = rough.range, .doubt = seconds.chiefDoubt()};
}

Text peakText(const Outcome& outcome) {
  const Text peak = rangedCount(outcome.spread.peakCount, outcome.scenario.platform).whole();
  return outcome.workload.knowsNeed ? msg::kPeakForNeed(peak, outcome.run.summary.peakNeeded) : msg::kPeakAlone(peak);
}

std::optional<Verdict> verdictOnFinding(const Outcome& outcome, const Diagnostics& findings) {
  const auto news = std::ranges::find_if(
      findings, [](const Diagnostic& each) { return each.occurrence && !each.occurrence->headline.empty(); });
  if (news == findings.end()) return std::nullopt;
  const Occurrence& occurrence = *news->occurrence;
  const bool lastsToTheEnd = occurrence.longestSeconds.high == outcome.scenario.durationSeconds;
  const bool saturates = outcome.run.summary.saturatedSeconds > 0;
  return Verdict{
      .headline = occurrence.headline,
      .range = roughDuration(occurrence.totalSeconds).range,
      .doubt = occurrence.totalSeconds.chiefDoubt(),
      .fix = news->fix,
      .tail = sentences(
          {lastsToTheEnd ? Text(msg::kStillSoAtTheEnd) : Text(),
           saturates ? msg::kAlsoSaturatedFor(roughDuration(outcome.spread.saturatedSeconds).whole()) : Text(),
           peakText(outcome)})};
}

std::optional<Verdict> verdictOnHarm(const Outcome& outcome) {
  const Platform platform = outcome.scenario.platform;
  const Summary& summary = outcome.run.summary;
  const Spread& spread = outcome.spread;
  if (overshootsBadly(outcome)) {
    const Rough peak = rangedCount(spread.peakCount, platform);
    return Verdict{.headline = msg::kOvershotTo(peak.value),
                   .range = peak.range,
                   .tail = msg::kNeedsOnly(taskCount(summary.peakNeeded, platform))};
  }

  const bool isOversized = outcome.workload.knowsNeed && summary.oversizedSeconds > 0;
  if (summary.saturatedSeconds == 0 && summary.shortSeconds == 0)
    return isOversized ? std::optional(lastingFor(spread.oversizedSeconds, msg::kOversizedFor)) : std::nullopt;
  Verdict verdict = summary.saturatedSeconds > 0 ? lastingFor(spread.saturatedSeconds, msg::kSaturatedFor)
                                                 : lastingFor(spread.shortSeconds, msg::kShortFor);
  if (isOversized)
    verdict.tail =
        sentences({peakText(outcome), msg::kAlsoOversizedFor(roughDuration(spread.oversizedSeconds).whole())});
  return verdict;
}

Text headlineOnCount(const Outcome& outcome, const Diagnosis& diagnosis, const Narrator& narrator) {
  const Summary& summary = outcome.run.summary;
  const auto ifAllIsWell = [&](const AllClear& claim, const Text& otherwise) {
    return outcome.workload.knowsNeed ? diagnosis.coverage.headline(claim, diagnosis.findings, otherwise) : otherwise;
  };
  if (outcome.run.activities.empty())
    return ifAllIsWell(msg::kSteadyAndRight(narrator.count(summary.finalCount)), msg::kStayedAt(summary.finalCount));
  // One more than the need is rounding, however small the service.
  const bool keptClose = outcome.workload.knowsNeed && !isClearlyMore(summary.peakCount - 1, summary.peakNeeded);
  if (keptClose) return ifAllIsWell(msg::kKeptUpAndRight(), msg::kKeptUp);
  return msg::kRangedOver(std::ranges::min(outcome.run.desired, {}, &Point::value).value, summary.peakCount);
}

// A cause of the shortage comes before the shortage's own remedy, and a fault of the settings after it.
Fix chiefFixOf(const Diagnosis& diagnosis, bool workWasLost) {
  for (const Diagnostic& each : diagnosis.findings) {
    if (workWasLost && each.occurrence && each.occurrence->causesShortage && !each.fix.advice.empty()) return each.fix;
  }
  if (!diagnosis.againstHarm.advice.empty()) return diagnosis.againstHarm;
  for (const Diagnostic& each : diagnosis.findings) {
    if (!each.occurrence && each.severity != Severity::Note && !each.fix.advice.empty()) return each.fix;
  }
  return {};
}

}  // namespace

Verdict verdictOf(const Outcome& outcome, const Diagnosis& diagnosis, const Narrator& narrator) {
  if (auto onTraffic = verdictOnTraffic(outcome, narrator)) {
    onTraffic->fix = chiefFixOf(diagnosis, true);
    return *onTraffic;
  }

  std::optional<Verdict> verdict = verdictOnFinding(outcome, diagnosis.findings);
  if (!verdict) {
    verdict = verdictOnHarm(outcome).value_or(Verdict{.headline = headlineOnCount(outcome, diagnosis, narrator)});
    verdict->fix = chiefFixOf(diagnosis, false);
  }
  if (verdict->tail.empty()) verdict->tail = peakText(outcome);
  if (outcome.run.summary.traffic == TrafficType::Requests)
    verdict->tail = sentences({msg::kNoRequestFails, verdict->tail});
  return *verdict;
}

}  // namespace scalecalc
