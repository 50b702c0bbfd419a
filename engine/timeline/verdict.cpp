#include "engine/timeline/verdict.h"

#include <algorithm>

#include "engine/diagnose/rules.h"
#include "engine/base/arithmetic.h"
#include "engine/report/range_words.h"
#include "engine/timeline/traffic_words.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/traffic.h"
#include "engine/base/text/format.h"

namespace scalecalc {
namespace {

Text adviceOn(const Finding& finding, const Outcome& outcome) {
  const Reason& reason = finding.example.reason;
  const Count needed = outcome.run.summary.peakNeeded;
  const auto metric = [&]() -> const Metric& {
    return metricOf(outcome.scenario, outcome.scenario.scaling.policies[reason.source]);
  };
  const auto whole = [&](Micro target) {
    return readingText(metric(), target > 10 * kOne ? roundUpTo(target, kOne) : target);
  };
  switch (finding.kind) {
    case FindingKind::CannotWake: return rule::adviceOnWaking(outcome.scenario, metric());
    case FindingKind::TooFewToWake: return msg::kAdviseWakeOnOne;
    case FindingKind::QueueAsleep: return msg::kAdviseKeepOne;
    case FindingKind::TracksRawDepth: return msg::kAdvisePerTask;
    case FindingKind::LaunchesAbandoned: return msg::kAdviseHook;
    case FindingKind::MaximumReached:
      // A burst of messages need not be kept up with.
      return needed > reason.limit && outcome.run.summary.traffic != TrafficType::Queue ? msg::kAdviseMaximum(needed)
                                                                                        : Text(msg::kAdviseSomeMaximum);
    case FindingKind::PolicyBlocksScaleIn:
      return msg::kAdviseUnblock(
          excerpt(metric().name),
          whole(mulDivFloor(kOne, reason.metric, modelFor(outcome.scenario, metric()).lowAlarmRatio) + 1));
    case FindingKind::PoliciesFight: return msg::kAdviseOnePolicy;
    case FindingKind::KeepsSwinging: return msg::kAdviseDamping;
    case FindingKind::StuckAboveMinimum:
      // The last one goes only when the metric is 0, whatever the target.
      if (finding.example.from < 2) return {};
      return msg::kAdviseUnstick(whole(mulDivCeil(finding.example.from, reason.metric, finding.example.from - 1)));
    case FindingKind::HeldByDeployment: return msg::kAdviseDeployLater;
    case FindingKind::HeldBySuspension: return msg::kAdviseResume;
    case FindingKind::HeldByCooldown: return msg::kAdviseLargerActions;
    default: return {};
  }
}

// A cause makes the headline if it accounts for a good part of the harm.
bool isTheNews(const Finding& finding, const Summary& summary) {
  if (finding.kind == FindingKind::LaunchesAbandoned) return summary.scaleOuts > 0;
  const bool shortage = finding.kind == FindingKind::CannotWake || finding.kind == FindingKind::MaximumReached;
  const Seconds harmSeconds =
      shortage ? summary.shortSeconds : std::max(summary.shortSeconds, summary.oversizedSeconds);
  return finding.totalSeconds > 0 && 4 * finding.totalSeconds >= harmSeconds &&
         finding.totalSeconds >= summary.saturatedSeconds / 2;
}

Verdict lastingFor(const Ranged& seconds, const std::function<Text(const Text&)>& headline) {
  const Rough rough = roughDuration(seconds);
  return {headline(rough.value), rough.range, seconds.chiefDoubt()};
}

Verdict verdictOn(const Finding& finding, const Ranged& seconds, const Scenario& scenario, const Narrator& narrator) {
  const Decision& example = finding.example;
  switch (finding.kind) {
    case FindingKind::LaunchesAbandoned: return {msg::kNeverInService};
    case FindingKind::CannotWake:
    case FindingKind::StuckAboveMinimum:
      return lastingFor(seconds, [&](const Text& time) { return msg::kStuckFor(narrator.count(example.from), time); });
    case FindingKind::MaximumReached:
      return lastingFor(seconds, [&](const Text& time) { return msg::kAtMaximumFor(example.reason.limit, time); });
    case FindingKind::PolicyBlocksScaleIn:
      return lastingFor(seconds, [&](const Text& time) {
        return msg::kBlockedFor(excerpt(scenario.scaling.policies[example.reason.source].metric), time);
      });
    case FindingKind::PoliciesFight: return {msg::kPoliciesFight};
    case FindingKind::KeepsSwinging: return {msg::kSwingsBetween(finding.lowest, narrator.count(finding.highest))};
    case FindingKind::HeldByDeployment: return lastingFor(seconds, msg::kDeploymentHeldFor);
    case FindingKind::HeldBySuspension: return lastingFor(seconds, msg::kSuspendedFor);
    case FindingKind::HeldByCooldown: return lastingFor(seconds, msg::kCooldownHeldFor);
    default: return {};
  }
}

Text peakText(const Outcome& outcome) {
  const Text peak = rangedCount(outcome.spread.peakCount, outcome.scenario.platform).whole();
  return outcome.workload.hasYardstick ? msg::kPeakForNeed(peak, outcome.run.summary.peakNeeded)
                                       : msg::kPeakAlone(peak);
}

Verdict verdictOnHarm(const Outcome& outcome) {
  const Scenario& scenario = outcome.scenario;
  const Summary& summary = outcome.run.summary;
  const Spread& spread = outcome.spread;
  const bool oversized = outcome.workload.hasYardstick && summary.oversizedSeconds > 0;
  const bool saturated = summary.saturatedSeconds > 0;
  if (!saturated && oversized && outcome.otherBasisPeak &&
      summary.peakCount > std::max(2 * summary.peakNeeded, scenario.capacity.initial)) {
    const Rough peak = rangedCount(spread.peakCount, scenario.platform);
    const auto cooldown = cooldownThatPeaksAt(*outcome.otherBasisPeak, outcome);
    return {msg::kOvershotTo(peak.value),
            peak.range,
            {},
            cooldown ? msg::kAdviseLongerCooldown(settingDuration(*cooldown)) : Text(msg::kAdviseDamping),
            msg::kNeedsOnly(taskCount(summary.peakNeeded, scenario.platform))};
  }
  if (saturated || summary.shortSeconds > 0) {
    Verdict verdict = saturated ? lastingFor(spread.saturatedSeconds, msg::kSaturatedFor)
                                : lastingFor(spread.shortSeconds, msg::kShortFor);
    verdict.advice = summary.peakNeeded > peakOf(outcome.run.maximum) ? msg::kAdviseMaximum(summary.peakNeeded)
                                                                      : msg::kAdviseMinimumAhead(summary.peakNeeded);
    if (oversized)
      verdict.tail =
          sentences({peakText(outcome), msg::kAlsoOversizedFor(roughDuration(spread.oversizedSeconds).whole())});
    return verdict;
  }
  if (!oversized) return {};
  Verdict verdict = lastingFor(spread.oversizedSeconds, msg::kOversizedFor);
  if (std::ranges::none_of(scenario.scaling.policies, scalesIn))
    verdict.advice = summary.scaleIns == 0 ? Text(msg::kAdviseSomethingIn) : Text();
  else if (summary.scaleIns > 1)
    verdict.advice = msg::kAdviseSoonerIn;
  return verdict;
}

Verdict newsOf(const Outcome& outcome, const Narrator& narrator, bool cautioned) {
  const Summary& summary = outcome.run.summary;
  for (std::size_t i = 0; i < outcome.findings.size(); ++i) {
    const Finding& finding = outcome.findings[i];
    if (!isTheNews(finding, summary)) continue;
    Verdict verdict = verdictOn(finding, outcome.spread.findingSeconds[i], outcome.scenario, narrator);
    if (verdict.headline.empty()) continue;
    verdict.advice = adviceOn(finding, outcome);
    verdict.tail = sentences(
        {finding.toSeconds == outcome.scenario.durationSeconds ? Text(msg::kStillSoAtTheEnd) : Text(),
         summary.saturatedSeconds > 0 ? msg::kAlsoSaturatedFor(roughDuration(outcome.spread.saturatedSeconds).whole())
                                      : Text(),
         peakText(outcome)});
    return verdict;
  }
  if (Verdict verdict = verdictOnHarm(outcome); !verdict.headline.empty()) return verdict;
  const bool judged = outcome.workload.hasYardstick;
  const bool clear = judged && outcome.findings.empty() && !cautioned;
  if (outcome.run.activities.empty())
    return {clear ? msg::kSteadyAndRight(narrator.count(summary.finalCount)) : msg::kStayedAt(summary.finalCount)};
  if (judged && 4 * summary.peakCount <= 5 * summary.peakNeeded + 4)
    return {clear ? msg::kKeptUpAndRight : msg::kKeptUp};
  return {msg::kRangedOver(std::ranges::min(outcome.run.desired, {}, &Point::value).value, summary.peakCount)};
}

}  // namespace

Verdict verdictOf(const Outcome& outcome, const Narrator& narrator, bool cautioned) {
  if (auto verdict = verdictOnTraffic(outcome, narrator)) {
    // These are why work was lost or waited. Requests have their own advice on whether the maximum failed any.
    const FindingKind last =
        outcome.scenario.traffic->isQueue() ? FindingKind::MaximumReached : FindingKind::RetriesOvershoot;
    for (const Finding& finding : outcome.findings) {
      const bool occurred = finding.kind <= last && finding.toSeconds > 0;
      const Text advice = occurred ? adviceOn(finding, outcome) : Text();
      if (advice.empty()) continue;
      verdict->advice = advice;
      break;
    }
    return *verdict;
  }
  Verdict verdict = newsOf(outcome, narrator, cautioned);
  if (verdict.tail.empty()) verdict.tail = peakText(outcome);
  if (outcome.run.summary.traffic == TrafficType::Requests)
    verdict.tail = sentences({msg::kNoRequestFails, verdict.tail});
  return verdict;
}

}  // namespace scalecalc
