#include "engine/replay/incident/what_ifs.h"

#include "engine/base/arithmetic.h"
#include "engine/base/sorting.h"
#include "engine/simulation/outcome/part.h"
#include "engine/change/outage_remedies.h"

namespace scalecalc {

namespace {

constexpr std::size_t kMostHelps = 5;

struct Harm {
  Seconds seconds;
  Count failedRequests;
};

// Measures scenarios on the minutes around one incident.
class Trial {
 public:
  Trial(Scenario scenario, Seconds behindSeconds, ZoneLookup zones)
      : scenario_(std::move(scenario)),
        workload_(workloadOf(scenario_)),
        agenda_(agendaOf(scenario_, zones).value_or(Agenda())),
        behindSeconds_(behindSeconds) {}

  Harm harm(const Variation& variation = {}) const {
    const bool queue = scenario_.traffic && scenario_.traffic->isQueue();
    const Run run = simulate(varied(scenario_, variation), workload_, varied(agenda_, variation, scenario_.platform),
                             {queue ? Detail::Chart : Detail::Activities});
    Harm harm{queue ? 0 : run.summary.saturatedSeconds, run.summary.failedRequests};
    for (Seconds at = 0; queue && at < scenario_.durationSeconds; at += kMinute)
      harm.seconds += valueAt(run.timeline->oldestWaitSeconds, at) >= behindSeconds_ ? kMinute : 0;
    return harm;
  }

 private:
  Scenario scenario_;
  Workload workload_;
  Agenda agenda_;
  Seconds behindSeconds_;
};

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
  part.capacity.initial = std::clamp(valueAt(replay.counts.desired, span.low), part.scaling.limits.min, part.scaling.limits.max);
  if (part.traffic && part.traffic->isQueue())
    part.traffic->initialBacklog =
        std::min(valueAt(replay.service.series(kVisibleRole)->points, span.low) / kOne, kMostBacklog);
  return withYardstickOf(part, part);
}

// Only changes in the direction of more or sooner capacity: any other would help by luck.
bool mayHelp(const Remedy& remedy, std::int64_t value, const Scenario& today) {
  switch (remedy.kind) {
    case RemedyKind::Target: return value < today.scaling.policies[remedy.policy].as<TargetTracking>()->target;
    case RemedyKind::Minimum: return value > today.scaling.limits.min;
    case RemedyKind::ScaleInCooldown:
    case RemedyKind::StepScaleIn:
    case RemedyKind::CustomScaler: return false;
    default: return !addsSchedules(remedy.kind);
  }
}

// By the service's own, which have names.
bool schedulesMoveMaximum(const Scenario& scenario) {
  return std::ranges::any_of(scenario.scaling.schedules, [](const Schedule& each) { return each.max && !each.name.empty(); });
}

// Raising the maximum is how most such outages end. Having had that maximum is then the first thing to try.
void addMaximumRaisedSince(const Outcome& part, Count maximumThen, Remedies& remedies) {
  const auto now = limitsNowOf(part.scenario);
  if (!now || now->high <= maximumThen || schedulesMoveMaximum(part.scenario)) return;
  std::erase_if(remedies.list, [](const Remedy& each) { return each.kind == RemedyKind::Maximum; });
  Remedy& remedy = remedies.list.emplace_back(Remedy{RemedyKind::Maximum, {now->high}});
  std::ranges::copy_if(higherMaximumsFor(part), std::back_inserter(remedy.values),
                       [&](Count each) { return each > now->high; });
}

// A replayed scenario moves its limits as they were moved then, by one-off schedules that have no name. With a higher
// maximum from the start, nobody would have set a lower one.
Scenario triedWith(const Help& help, const Scenario& today) {
  Scenario scenario = scenarioWith(help, today);
  for (Schedule& each : scenario.scaling.schedules) {
    if (help.remedy.kind == RemedyKind::Maximum && each.name.empty() && each.max)
      each.max = std::max(*each.max, scenario.scaling.limits.max);
  }
  return scenario;
}

// A limit that a schedule has moved is not the one that the remedy would set.
bool isAboutScheduledLimit(const Remedy& remedy, const Scenario& part, const Scenario& whole) {
  if (remedy.kind == RemedyKind::Minimum) return part.scaling.limits.min != whole.scaling.limits.min;
  return remedy.kind == RemedyKind::Maximum && part.scaling.limits.max != whole.scaling.limits.max && schedulesMoveMaximum(whole);
}

void addRanges(Help& help, const Trial& today, const Trial& changed, const Scenario& scenario) {
  help.secondsSaved.admit(help.secondsSaved.usual());
  if (help.requestsSaved) help.requestsSaved->admit(help.requestsSaved->usual());
  for (const Variation& variation : variationsOf(scenario)) {
    const Harm before = today.harm(variation);
    const Harm after = changed.harm(variation);
    help.secondsSaved.admit(std::max<Seconds>(before.seconds - after.seconds, 0), variation);
    if (help.requestsSaved)
      help.requestsSaved->admit(std::max<Count>(before.failedRequests - after.failedRequests, 0), variation);
  }
}

// Nothing for a window too long to run again for each change.
std::optional<std::int64_t> taskSecondsAMonthOf(const Help& help, const Outcome& whole, ZoneLookup zones) {
  if (evaluationsIn(whole.scenario) > kMostEvaluations / 10) return std::nullopt;
  const Scenario changed = triedWith(help, whole.scenario);
  const auto agenda = agendaOf(changed, zones);
  const std::int64_t more =
      simulate(changed, workloadOf(changed), *agenda).summary.taskSeconds - whole.run.summary.taskSeconds;
  return perMonth(more, changed.durationSeconds);
}

}  // namespace

Scenario scenarioWith(const Help& help, const Scenario& today) {
  Scenario scenario = withYardstickOf(today, today);
  applyAlone(help.remedy, help.remedy.values.front(), scenario);
  return scenario;
}

std::optional<WhatIfs> whatIfsOf(const Incident& incident, const Incidents& all, const Replay& replay,
                                 const Signs& signs, const Outcome& whole, ZoneLookup zones, bool inFull) {
  const Seconds zeroSeconds = startOf(whole.scenario)->epochSeconds();
  const bool covered =
      incident.span.low >= zeroSeconds && incident.span.low < zeroSeconds + whole.scenario.durationSeconds;
  if (!covered || !replay.counts.known || replay.service.view.scaling.policies.empty() ||
      metricWithoutData(whole.scenario) != nullptr)
    return std::nullopt;
  const auto part = outcomeOf(around(incident, all, replay, whole), zones, Detail::Activities);
  if (!part || !isQuickToVary(part->scenario)) return std::nullopt;
  const Scenario& scenario = part->scenario;
  const bool countsRequests = scenario.traffic && !scenario.traffic->isQueue();
  const Trial today(scenario, signs.behindSeconds, zones);
  const Harm before = today.harm();
  WhatIfs result{
      {}, before.seconds, countsRequests ? std::optional(before.failedRequests) : std::nullopt, !scenario.traffic};
  Remedies remedies = remediesFor(*part, false);
  addOutageRemedies(*part, remedies);
  const Count maximumThen = valueAt(whole.run.maximum, incident.span.low - zeroSeconds);
  addMaximumRaisedSince(*part, maximumThen, remedies);
  const auto merit = [](const Help& each) {
    return std::pair(-each.secondsSaved.usual(), -each.requestsSaved.value_or(Ranged()).usual());
  };
  for (const Remedy& remedy : remedies.list) {
    std::optional<Help> best;
    for (const std::int64_t value : remedy.values) {
      if (isAboutScheduledLimit(remedy, scenario, whole.scenario) || !mayHelp(remedy, value, scenario)) continue;
      Help help{.remedy = {remedy.kind, {value}, remedy.policy}, .maximumThen = maximumThen};
      const Harm after = Trial(triedWith(help, scenario), signs.behindSeconds, zones).harm();
      help.secondsSaved = Ranged(before.seconds - after.seconds);
      if (countsRequests) help.requestsSaved.emplace(before.failedRequests - after.failedRequests);
      const bool helps = after.seconds <= before.seconds && after.failedRequests <= before.failedRequests &&
                         merit(help) < merit(Help());
      if (helps && (!best || merit(help) < merit(*best))) best = help;
    }
    if (best) result.helps.push_back(*best);
  }
  sortCompactly(result.helps, [&](const Help& each) { return std::pair(merit(each), each.remedy.kind); });
  result.helps.resize(std::min(result.helps.size(), kMostHelps));
  for (Help& help : inFull ? std::span(result.helps) : std::span<Help>()) {
    addRanges(help, today, Trial(triedWith(help, scenario), signs.behindSeconds, zones), scenario);
    help.taskSecondsAMonth = taskSecondsAMonthOf(help, whole, zones);
  }
  return result;
}

}  // namespace scalecalc
