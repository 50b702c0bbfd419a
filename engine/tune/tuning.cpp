#include "engine/tune/tuning.h"

#include "engine/change/remedies.h"
#include "engine/simulation/outcome/part.h"

namespace scalecalc {
namespace {

// In evaluations of an alarm: what the candidates of a search may take, and what one run may. Each is some seconds'
// work for the whole, with the hundred runs that go into the answer.
constexpr std::int64_t kMostWorkOfCandidates = 62'500'000;
constexpr std::int64_t kMostWorkOfRun = 500'000;
constexpr Count kUsualRuns = 2'400;

// The safest; or the cheapest that does no harm or, if all do some, the one that does least.
Candidate bestAlone(const Alternatives& values, const GoalRules& rules, const Summary& today, Trial& trial) {
  std::vector<Candidate> tried;
  for (const Change& each : values) {
    const auto run = trial.run({each});
    tried.push_back({.changes = {each}, .summary = run ? run->summary : today});
  }
  return std::ranges::min(tried, {}, [&](const Candidate& each) {
    const std::int64_t worseBy =
        isNoWorse(each.summary, today, rules.harmKind()) ? 0 : each.summary.shortfallTaskSeconds + 1;
    return std::pair(rules.minimisesHarm() ? rules.scoreOf(each.summary) : worseBy, each.summary.taskSeconds);
  });
}

Ranged savingOf(const Candidate& best, const Outcome& today, Trial& trial) {
  if (workOfHistory(today.scenario) <= kMostWorkOfRun) {
    const Trial::Measure billed = [](const Run& run) { return run.summary.taskSeconds; };
    return trial.gainsOf(best.changes, {&billed, 1}).front();
  }
  Ranged saved(today.run.summary.taskSeconds - best.summary.taskSeconds);
  saved.admit(saved.usual());
  return saved;
}

// Only the load that the search may see decides what is worth trying.
Outcome seenPartOf(const Outcome& today, const GoalRules& rules, ZoneLookup zones) {
  const auto untilSeconds = rules.stressesDecide() ? heldOutFromOf(today.scenario) : std::nullopt;
  return untilSeconds ? outcomeOf(partOf(today, {0, *untilSeconds}), zones, Detail::Activities).value_or(today) : today;
}

Tuning tuneWhole(const Outcome& today, const TuneOptions& options, ZoneLookup zones, Progress progress) {
  const Goal goal = options.goal.value_or(Goal::Cheapest);
  const GoalRules rules(goal, today);
  const Outcome seenPart = seenPartOf(today, rules, zones);
  const Today seen(seenPart, options.recurs);
  Changes allowed = remedy::worthTrying(seen);
  std::erase_if(allowed, [&](const Change& each) { return !rules.allows(each); });
  std::vector<Alternatives> searched = bySetting(allowed);
  std::erase_if(searched, [&](const Alternatives& each) { return !options.searches(*each.front().remedy); });

  // A longer run gets fewer candidates, so that the search takes about as long. Where history outweighs the run, the
  // answer's own runs take most of the time.
  const std::int64_t work = workOf(today) + 4 * workOfHistory(today.scenario);
  const Count mostRuns = std::clamp<Count>(kMostWorkOfCandidates / work, 2, kUsualRuns);
  const SearchBudget budget = options.mostCandidates
                                  ? SearchBudget{.runs = kNever / 8, .candidates = *options.mostCandidates}
                                  : SearchBudget{.runs = mostRuns};
  SearchResult found = search(searched, rules, today, budget, zones, progress);

  Tuning tuning{.goal = goal,
                .harmKind = rules.harmKind(),
                .stresses = rules.stresses(),
                .today = std::move(found.today),
                .best = std::move(found.best),
                .front = std::move(found.front),
                .spikesDoNotRecur =
                    !allowed.empty() && !seen.spikes.empty() && seen.dailySpikes.empty() && seen.dailyShortages.empty(),
                .tried = found.tried,
                .possible = 1,
                .triedFewer = mostRuns < kUsualRuns && found.runs >= budget.runs};
  for (const Alternatives& each : searched) tuning.possible *= std::ssize(each) + 1;
  Trial trial(today, zones);
  for (const Alternatives& each : bySetting(allowed))
    tuning.singles.push_back(bestAlone(each, rules, tuning.today.summary, trial));
  if (!tuning.best.empty()) tuning.savedTaskSeconds = savingOf(tuning.best.front(), today, trial);
  tuning.runs = found.runs + trial.runs();
  return tuning;
}

// Around the time of the greatest need.
Range busiestPartOf(const Outcome& today) {
  const Seconds wholeSeconds = today.scenario.durationSeconds;
  const Seconds seconds = std::min(roundUpTo(wholeSeconds * kMostWorkOfRun / workOf(today), kHour), wholeSeconds);
  const Seconds peakSeconds = std::ranges::max_element(today.demand(), {}, &Demand::needed)->atSeconds;
  const Seconds fromSeconds =
      std::clamp<Seconds>(peakSeconds - seconds / 2, 0, wholeSeconds - seconds) / kMinute * kMinute;
  return {fromSeconds, fromSeconds + seconds};
}

}  // namespace

bool isSlowToTune(const Outcome& today) { return workOf(today) + workOfHistory(today.scenario) > kMostWorkOfRun / 5; }

Tuning tune(const Outcome& today, const TuneOptions& options, ZoneLookup zones, Progress progress) {
  if (workOf(today) <= kMostWorkOfRun) return tuneWhole(today, options, zones, progress);
  const Range seconds = busiestPartOf(today);
  Tuning tuning = tuneWhole(*outcomeOf(partOf(today, seconds), zones, Detail::Chart), options, zones, progress);
  tuning.part = seconds;
  for (std::vector<Candidate>* candidates : {&tuning.best, &tuning.front, &tuning.singles}) {
    for (Candidate& each : *candidates) each.changes = laterBy(seconds.low, std::move(each.changes));
  }
  return tuning;
}

}  // namespace scalecalc
