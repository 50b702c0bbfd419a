#include "engine/change/advice.h"

#include "engine/base/text/format.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/hosts.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

// A run that is longer than this takes too long to repeat for each piece of advice.
constexpr std::int64_t kMostEvaluationsToAdviseOn = kMostEvaluations / 10;

}  // namespace

Adviser::Adviser(const Outcome& outcome, ZoneLookup zones, bool measures)
    : outcome_(outcome), zones_(zones), measures_(measures) {}

bool Adviser::helps(Aim aim, const Summary& after) const {
  const Summary& before = outcome_.run.summary;
  const HarmKind kind = harmKindOf(outcome_.scenario);
  switch (aim) {
    case Aim::Shortage:
      // Where there is harm, the headline is about that, and a change that only narrows the shortfall does not answer
      // it.
      if (harmOf(before, kind) > 0 && before.finalBacklog == 0) return harmOf(after, kind) < harmOf(before, kind);
      return std::pair(after.finalBacklog, after.shortfallTaskSeconds) <
             std::pair(before.finalBacklog, before.shortfallTaskSeconds);
    case Aim::WaitForHosts:
      return 2 * after.hosts->waitedSeconds <= before.hosts->waitedSeconds &&
             harmOf(after, kind) < harmOf(before, kind);
    case Aim::Surplus: return after.taskSeconds < before.taskSeconds;
    case Aim::Idling: return after.taskSeconds < before.taskSeconds && isNoWorse(after, before, kind);
    case Aim::Swings: return 2 * (after.scaleOuts + after.scaleIns) <= before.scaleOuts + before.scaleIns;
    case Aim::Peak: return after.peakCount <= outcome_.otherBasisPeak.value_or(before.peakNeeded);
  }
  return false;
}

Fix Adviser::firstThatHelps(Aim aim, const std::vector<Suggestion>& suggestions) {
  if (!measures_ || suggestions.empty() || evaluationsIn(outcome_.scenario) > kMostEvaluationsToAdviseOn) return {};
  if (!trial_) trial_.emplace(outcome_, zones_);
  // An overshoot grows with AWS's lag, so its cure has to hold at the longest.
  const Variation variation{.lag = aim == Aim::Peak ? End::High : End::Usual};
  for (const auto& [change, advice] : suggestions) {
    if (const auto run = trial_->run({change}, {}, variation); run && helps(aim, run->summary))
      return {.advice = advice, .change = std::make_shared<Change>(change)};
  }
  return {};
}

Fix Adviser::againstShortage() {
  const Scenario& scenario = outcome_.scenario;
  const Count needed = outcome_.run.summary.peakNeeded;
  // No request fails while the count can serve them all, though the metric is then above its target.
  const bool countsRequests = harmKindOf(scenario) == HarmKind::FailedRequests;
  const Count enough =
      countsRequests ? ceilDiv(peakOf(outcome_.workload.arrivals), scenario.traffic->perTaskPerSecond) : needed;
  if (enough > peakOf(outcome_.run.maximum))
    return firstThatHelps(Aim::Shortage,
                          {{{.remedy = &remedy::kMaximum, .value = needed}, msg::kAdviseMaximum(needed)}});
  if (!measures_) return {};
  if (const Fix spares = againstWaitForHosts(); spares.change) return spares;
  std::vector<Spike> shortages = dailyAmong(shortagesOf(outcome_), outcome_, true);
  if (shortages.empty() || scenario.scaling.schedules.size() + 2 * shortages.size() > kMostSchedules) return {};
  for (Spike& each : shortages) each.peakNeeded = enough;
  const Change raise{.remedy = &remedy::kRaiseMinimum, .value = 100, .spikes = std::move(shortages)};
  return firstThatHelps(Aim::Shortage, {{raise, msg::kAdviseMinimumAhead(enough, scenario.scaling.limits.min)}});
}

// The fewest spare hosts that halve the wait for them.
Fix Adviser::againstWaitForHosts() {
  const auto& waited = outcome_.run.summary.hosts;
  if (!waited || waited->waitedSeconds == 0) return {};
  std::vector<Suggestion> suggestions;
  for (const Change& each : remedy::kSpareHosts.worthTrying(Today(outcome_, false))) {
    const Scenario changed = scenarioWith({each}, withoutLoad(outcome_.scenario));
    suggestions.push_back({each, msg::kAdviseSpareHosts(each.value, changed.scaling.hosts->initial)});
  }
  return firstThatHelps(Aim::WaitForHosts, suggestions);
}

Fix Adviser::againstSlowScaleIn() {
  if (!measures_) return {};
  std::vector<Suggestion> suggestions;
  for (const Change& each : remedy::kStepScaleIn.worthTrying(Today(outcome_, false)))
    suggestions.push_back({each, msg::kAdviseSoonerIn});
  return firstThatHelps(Aim::Surplus, suggestions);
}

Fix Adviser::againstOvershoot() { return longerWait(Aim::Peak, msg::kAdviseLongerWait); }

Fix Adviser::againstSwings() { return longerWait(Aim::Swings, msg::kAdviseDampingBy); }

Fix Adviser::longerWait(Aim aim, const Message<2>& advice) {
  const Scenario& scenario = outcome_.scenario;
  const Remedy& wait = traitsOf(scenario.platform).policiesHaveCooldowns ? remedy::kScaleOutCooldown : remedy::kWarmup;
  Seconds longestSeconds = 0;
  for (const Policy& policy : scenario.scaling.policies) {
    const Waits waits = waitsOf(policy, contextOf(scenario));
    if (scalesOut(policy))
      longestSeconds = std::max({longestSeconds, waits.scaleOutCooldownSeconds, waits.warmupSeconds});
  }
  std::vector<Suggestion> suggestions;
  for (const Change& each : changesOf(wait, std::array<Seconds, 3>{180, 300, 600})) {
    if (each.value > longestSeconds)
      suggestions.push_back({each, advice(&wait == &remedy::kWarmup ? msg::kTheWarmup : msg::kTheScaleOutCooldown,
                                          settingDuration(each.value))});
  }
  return firstThatHelps(aim, suggestions);
}

}  // namespace scalecalc
