#include "engine/replay/incident/what_ifs.h"

#include "engine/base/sorting.h"
#include "engine/change/harm.h"
#include "engine/change/remedies.h"
#include "engine/change/remedies/maximum.h"
#include "engine/change/trial.h"
#include "engine/simulation/outcome/part.h"

namespace scalecalc {
namespace {

constexpr std::size_t kMostTold = 5;

// An hour on each side, short of any other incident. It starts from what AWS had, so that no earlier error counts.
Scenario around(const Incident& incident, const Incidents& all, const Replay& replay, const Outcome& whole) {
  const Seconds zeroSeconds = startOf(whole.scenario)->epochSeconds();
  Range span{std::max(incident.span.low - kHour, zeroSeconds),
             std::min(incident.span.high + kHour, zeroSeconds + whole.scenario.durationSeconds)};
  for (const Incident& other : all.worstFirst) {
    if (other.span.high <= incident.span.low) span.low = std::max(span.low, other.span.high);
    if (other.span.low >= incident.span.high) span.high = std::min(span.high, other.span.low);
  }
  span.low -= (span.low - zeroSeconds) % kMinute;
  Scenario part = partOf(whole, {span.low - zeroSeconds, span.high - zeroSeconds});
  part.capacity.initial =
      std::clamp(valueAt(replay.counts.desired, span.low), part.scaling.limits.min, part.scaling.limits.max);
  if (part.traffic && part.traffic->isQueue())
    part.traffic->initialBacklog =
        std::min(valueAt(replay.service.series(kVisibleRole)->points, span.low) / kOne, kMostBacklog);
  return withHealthyLevelsOf(part, part);
}

// By the service's own, which have names.
bool schedulesMoveMaximum(const Scenario& scenario) {
  return std::ranges::any_of(scenario.scaling.schedules,
                             [](const Schedule& each) { return each.max && !each.name.empty(); });
}

// Only changes in the direction of more or sooner capacity: any other would help by luck. A limit that a schedule has
// moved is not the one that a change would set.
bool mayHelp(const Change& change, const Scenario& part, const Scenario& whole) {
  if (effectOf(change, part) != ChangeEffect::AddsCapacity || !change.spikes.empty()) return false;
  if (change.remedy == &remedy::kMinimum) return part.scaling.limits.min == whole.scaling.limits.min;
  return change.remedy != &remedy::kMaximum || part.scaling.limits.max == whole.scaling.limits.max ||
         !schedulesMoveMaximum(whole);
}

Changes changesThatMayHelp(const Outcome& part, const Scenario& whole, Count maximumThen) {
  Changes changes = remedy::worthTrying(Today(part, false));
  // Raising the maximum is how most such outages end. Having had that maximum is then the first thing to try.
  if (const auto now = limitsNowOf(part.scenario);
      now && now->high > maximumThen && !schedulesMoveMaximum(part.scenario)) {
    std::erase_if(changes, [](const Change& each) { return each.remedy == &remedy::kMaximum; });
    std::vector<Count> maximums = remedy::higherMaximumsFor(part);
    std::erase_if(maximums, [&](Count each) { return each < now->high; });
    maximums.insert(maximums.begin(), now->high);
    std::ranges::move(changesOf(remedy::kMaximum, maximums), std::inserter(changes, changes.begin()));
  }
  std::erase_if(changes, [&](const Change& each) { return !mayHelp(each, part.scenario, whole); });
  return changes;
}

Seconds secondsFarBehind(const Run& run, Seconds behindSeconds, Seconds endSeconds) {
  Seconds seconds = 0;
  for (Seconds at = 0; at < endSeconds; at += kMinute)
    seconds += valueAt(run.timeline->oldestWaitSeconds, at) >= behindSeconds ? kMinute : 0;
  return seconds;
}

std::pair<Seconds, Count> savingOf(const WhatIf& tried) {
  return {tried.secondsSaved.usual(), tried.requestsSaved.value_or(Ranged()).usual()};
}

// The files show its cause at work, so it is told even where the model sees nothing saved.
bool removesCause(const WhatIf& tried) {
  return tried.change.remedy == &remedy::kHealthCheck || tried.change.remedy == &remedy::kKeepCount;
}

bool helps(const WhatIf& tried, const Causes& causes) {
  if (tried.change.remedy == &remedy::kHealthCheck) return causes.replacing && causes.replacing->isOfOverload();
  if (tried.change.remedy == &remedy::kKeepCount) return !causes.resets.empty();
  const auto [seconds, requests] = savingOf(tried);
  return seconds >= 0 && requests >= 0 && seconds + requests > 0;
}

// By the failed requests where both have them, and otherwise by the length.
bool modelMisses(const Incident& incident, const WhatIfs& model) {
  const bool byFailures = model.modelledFailedRequests && incident.failingSeconds > 0;
  const auto [less, more] = byFailures ? std::minmax({*model.modelledFailedRequests, *incident.failedRequests})
                                       : std::minmax({model.modelledSeconds, incident.span.width()});
  return more > 2 * less;
}

// Without savings to go by, what removes a cause comes first.
void keepBestOfEachSetting(std::vector<WhatIf>& helpful, bool savingsAreWithheld) {
  std::ranges::stable_sort(helpful, std::greater(), [&](const WhatIf& each) {
    return std::tuple(savingsAreWithheld && removesCause(each), savingOf(each), removesCause(each));
  });
  std::vector<WhatIf> kept;
  for (WhatIf& each : helpful) {
    const auto isSameSetting = [&](const WhatIf& other) {
      return other.change.remedy == each.change.remedy && other.change.policy == each.change.policy;
    };
    if ((kept.size() < kMostTold || removesCause(each)) && std::ranges::none_of(kept, isSameSetting))
      kept.push_back(std::move(each));
  }
  helpful = std::move(kept);
}

}  // namespace

std::optional<WhatIfs> whatIfsOf(const Incident& incident, const Incidents& all, const Replay& replay,
                                 const Symptoms& symptoms, const Outcome& whole, ZoneLookup zones, bool inFull) {
  const Seconds zeroSeconds = startOf(whole.scenario)->epochSeconds();
  const bool covered =
      incident.span.low >= zeroSeconds && incident.span.low < zeroSeconds + whole.scenario.durationSeconds;
  if (!covered || !replay.counts.known || replay.service.view.scaling.policies.empty() ||
      metricWithoutData(whole.scenario) != nullptr)
    return std::nullopt;
  const auto part = outcomeOf(around(incident, all, replay, whole), zones, Detail::Activities);
  if (!part || !isQuickToVary(part->scenario)) return std::nullopt;

  const Scenario& scenario = part->scenario;
  const HarmKind kind = harmKindOf(scenario);
  const Trial::Measure harmSeconds = [&](const Run& run) {
    return kind == HarmKind::Wait ? secondsFarBehind(run, symptoms.behindSeconds, scenario.durationSeconds)
                                  : run.summary.saturatedSeconds;
  };
  const Trial::Measure failedRequests = [](const Run& run) { return run.summary.failedRequests; };
  Trial trial(*part, zones, {.detail = kind == HarmKind::Wait ? Detail::Chart : Detail::Activities});
  const Run before = *trial.run({});
  WhatIfs result{.modelledSeconds = harmSeconds(before), .isRough = !scenario.traffic};
  if (kind == HarmKind::FailedRequests) result.modelledFailedRequests = failedRequests(before);

  result.savingsAreWithheld = modelMisses(incident, result);

  const Count maximumThen = valueAt(whole.run.maximum, incident.span.low - zeroSeconds);
  for (const Change& change : changesThatMayHelp(*part, whole.scenario, maximumThen)) {
    const Run after = *trial.run({change});
    WhatIf tried{
        .change = change, .secondsSaved = Ranged(harmSeconds(before) - harmSeconds(after)), .maximumThen = maximumThen};
    if (kind == HarmKind::FailedRequests) tried.requestsSaved.emplace(failedRequests(before) - failedRequests(after));
    if (helps(tried, incident.causes)) result.helpful.push_back(std::move(tried));
  }
  keepBestOfEachSetting(result.helpful, result.savingsAreWithheld);

  if (!inFull || result.helpful.empty()) return result;
  Costing costing(whole, zones);
  result.monthBasis = costing.basis();
  for (WhatIf& each : result.helpful) {
    const std::vector<Ranged> gains = trial.gainsOf({each.change}, std::array{harmSeconds, failedRequests});
    each.secondsSaved = gains[0].notBelow(0);
    if (each.requestsSaved) each.requestsSaved = gains[1].notBelow(0);
    each.cost = costing.of({each.change});
  }
  return result;
}

}  // namespace scalecalc
