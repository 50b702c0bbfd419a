#include "engine/tune/tuning.h"

#include "engine/base/arithmetic.h"
#include "engine/simulation/outcome/part.h"
#include "engine/tune/cheapest.h"
#include "engine/tune/goals.h"

namespace scalecalc {

namespace {

// In evaluations of an alarm: what the candidates of a search may take, and what one run may. Each is some seconds'
// work for the whole, with the hundred runs that go into the answer.
constexpr std::int64_t kMostWorkOfCandidates = 125'000'000;
constexpr std::int64_t kMostWorkOfRun = 500'000;

bool cheaper(const Candidate& a, const Candidate& b) {
  if (a.summary.taskSeconds != b.summary.taskSeconds) return a.summary.taskSeconds < b.summary.taskSeconds;
  const auto rank = [](const Candidate& each) {
    return std::tuple(each.summary.shortfallTaskSeconds, changesIn(each.choices), each.summary.saturatedSeconds);
  };
  return rank(a) != rank(b) ? rank(a) < rank(b) : a.choices < b.choices;
}

std::vector<Candidate> singlesOf(Bench& bench, const Tuning& tuning, HarmKind kind) {
  const Remedies& remedies = tuning.remedies;
  const Summary& today = tuning.today.candidate.summary;
  std::vector<Candidate> singles;
  for (std::size_t i = 0; i < remedies.list.size(); ++i) {
    std::vector<Candidate> tried;
    Choices choices(remedies.list.size());
    for (choices[i] = 1; choices[i] <= remedies.list[i].values.size(); ++choices[i])
      tried.push_back({choices, bench.run(choices).value_or(today)});
    // The safest; or the cheapest that does no harm or, if all do some, the one that does least.
    singles.push_back(std::ranges::min(tried, {}, [&](const Candidate& each) {
      const bool harmless = isNoWorse(each.summary, today, tuning.goal == Goal::Cheapest ? HarmKind::Shortfall : kind);
      return std::pair(tuning.goal == Goal::Safe ? harmOf(each.summary, kind)
                                                 : (harmless ? 0 : each.summary.shortfallTaskSeconds + 1),
                       each.summary.taskSeconds);
    }));
  }
  return singles;
}

Ranged savingOf(const Candidate& best, const Outcome& today, const Remedies& remedies, ZoneLookup zones) {
  const Scenario tuned = scenarioWith(best.choices, remedies, today.scenario);
  const Agenda agenda = *agendaOf(tuned, zones);
  const Workload workload = workloadOf(tuned);
  Ranged saved(today.run.summary.taskSeconds - best.summary.taskSeconds);
  saved.admit(saved.usual());
  if (workOfHistory(tuned) > kMostWorkOfRun) return saved;
  for (const Variation& variation : variationsOf(tuned)) {
    const auto billed = [&](const Scenario& scenario, const Workload& load, const Agenda& own) {
      return simulate(varied(scenario, variation), load, varied(own, variation, scenario.platform)).summary.taskSeconds;
    };
    saved.admit(billed(today.scenario, today.workload, today.agenda) - billed(tuned, workload, agenda), variation);
  }
  return saved;
}

// The stress runs only report on the cheapest goal's finalists.
void stressFinalists(Tuning& tuning, const Outcome& today, ZoneLookup zones) {
  for (const Stress stress : tuning.stresses) {
    Bench harder(today, tuning.remedies, zones, stress);
    tuning.today.stressed.push_back(*harder.run(tuning.today.candidate.choices));
    for (Finalist& finalist : tuning.finalists) finalist.stressed.push_back(*harder.run(finalist.candidate.choices));
    tuning.runs += harder.runs();
  }
}

std::vector<Stress> stressesOf(Goal goal, const Scenario& scenario) {
  using enum Stress;
  if (goal == Goal::Cheapest) return {MoreLoad, EarlierLoad, LaterLoad, LongerLag, OtherCountBasis};
  std::vector stresses{MoreLoad, EarlierLoad, LaterLoad, SlowAws, OtherCountBasis, RestingStart};
  if (heldOutFromOf(scenario)) stresses.push_back(HeldOut);
  return stresses;
}

Tuning tuneWhole(const Outcome& today, const TuneOptions& options, ZoneLookup zones, Progress progress) {
  const Goal goal = options.goal.value_or(Goal::Cheapest);
  const bool cheapest = goal == Goal::Cheapest;
  Tuning tuning{goal, cheapest ? remediesFor(today, options.recurs) : remediesFor(today, options, zones),
                stressesOf(goal, today.scenario)};
  const Remedies& remedies = tuning.remedies;
  Bench bench(today, remedies, zones);
  tuning.today.candidate.choices.resize(remedies.list.size());
  tuning.today.candidate.summary = *bench.run(tuning.today.candidate.choices);
  tuning.possible = 1;
  for (const Remedy& remedy : remedies.list)
    tuning.possible *= options.searches(remedy.kind) ? std::ssize(remedy.values) + 1 : 1;
  // A longer run gets fewer candidates, so that the search takes about as long.
  const Count usual =
      cheapest ? std::clamp<Count>(2'000 * 4 * kDay / today.scenario.durationSeconds, 300, 2'000) : 2'400;
  // Where history outweighs the run, the answer's own runs take most of the time.
  const std::int64_t work = workOf(today) + 4 * workOfHistory(today.scenario);
  const Count most = std::clamp<Count>(kMostWorkOfCandidates / (cheapest ? 1 : 2) / work, 2, usual);
  tuning.triedFewer = !options.mostCandidates && most < (cheapest ? std::min<Count>(tuning.possible, 2'000) : usual);
  if (cheapest) {
    searchCheapest(tuning, bench, options, options.mostCandidates.value_or(most), progress);
    stressFinalists(tuning, today, zones);
  } else {
    tuning.tried = 1;
    searchUnderStress(tuning, today, options, options.mostCandidates ? kNever / 8 : most, zones, progress);
  }
  tuning.singles = singlesOf(bench, tuning, harmKindOf(today.scenario));
  if (!tuning.finalists.empty())
    tuning.savedTaskSeconds = savingOf(tuning.finalists.front().candidate, today, remedies, zones);
  tuning.runs += bench.runs();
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

std::vector<Candidate> frontOf(std::vector<Candidate>& candidates) {
  std::ranges::sort(candidates, cheaper);
  std::vector<Candidate> best;
  for (const Candidate& each : candidates) {
    if (best.empty() || each.summary.shortfallTaskSeconds < best.back().summary.shortfallTaskSeconds)
      best.push_back(each);
  }
  return best;
}

bool isSlowToTune(const Outcome& today) { return workOf(today) + workOfHistory(today.scenario) > kMostWorkOfRun / 5; }

Tuning tune(const Outcome& today, const TuneOptions& options, ZoneLookup zones, Progress progress) {
  if (workOf(today) <= kMostWorkOfRun) return tuneWhole(today, options, zones, progress);
  const Range seconds = busiestPartOf(today);
  Tuning tuning = tuneWhole(*outcomeOf(partOf(today, seconds), zones, Detail::Chart), options, zones, progress);
  tuning.part = seconds;
  return tuning;
}

}  // namespace scalecalc
