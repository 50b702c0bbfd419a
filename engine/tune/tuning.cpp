#include "engine/tune/tuning.h"

#include "engine/base/input/typed.h"
#include "engine/base/result/values.h"
#include "engine/base/text/format.h"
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

// Only the load that the search may see decides what is worth trying.
Outcome seenPartOf(const Outcome& today, const GoalRules& rules, ZoneLookup zones) {
  const auto untilSeconds = rules.stressesDecide() ? heldOutFromOf(today.scenario) : std::nullopt;
  return untilSeconds ? outcomeOf(partOf(today, {0, *untilSeconds}), zones, Detail::Activities).value_or(today) : today;
}

std::vector<Alternatives> searchedOf(Changes offered, const GoalRules& rules, const TuneOptions& options,
                                     Vetting& vetting) {
  std::erase_if(offered, [&](const Change& each) {
    return !rules.allows(each) || !options.searches(*each.remedy) || !vetting.mayPass(each);
  });
  return bySetting(offered);
}

// Nothing unless each part of the key is one of those offered, and no two are of one setting.
std::optional<Candidate> pickedAmong(const Changes& offered, const std::string& key, const GoalRules& rules,
                                     const Outcome& today, ZoneLookup zones) {
  const std::vector<std::string_view> parts = splitAt(key, ',');
  Candidate picked;
  for (const Alternatives& values : bySetting(offered)) {
    const auto found =
        std::ranges::find_if(values, [&](const Change& each) { return std::ranges::contains(parts, keyOf({each})); });
    if (found != values.end()) picked.changes.push_back(*found);
  }
  const auto run = picked.changes.size() == parts.size() ? Trial(today, zones).run(picked.changes) : std::nullopt;
  if (!run) return std::nullopt;
  picked.summary = run->summary;
  GoalJudge(rules, today, zones).stress(picked);
  return picked;
}

// Its changes are timed from the start of `today`, which may be a part of the run that is vetted.
Tuning tuneWhole(const Outcome& today, Goal goal, const TuneOptions& options, Vetting& vetting, ZoneLookup zones,
                 Progress progress) {
  const GoalRules rules(goal, today);
  const Outcome seenPart = seenPartOf(today, rules, zones);
  const Today seen(seenPart, options.recurs);
  const Changes offered = remedy::worthTrying(seen);
  const std::vector<Alternatives> searched = searchedOf(offered, rules, options, vetting);
  Changes allowed = offered;
  std::erase_if(allowed, [&](const Change& each) { return !rules.allows(each) || vetting.addsWarning({each}); });

  // A longer run gets fewer candidates, so that the search takes about as long. Where history outweighs the run, the
  // answer's own runs take most of the time.
  const std::int64_t work = workOf(today) + 4 * workOfHistory(today.scenario);
  const Count mostRuns = std::clamp<Count>(kMostWorkOfCandidates / work, 2, kUsualRuns);
  const SearchBudget budget = options.mostCandidates
                                  ? SearchBudget{.runs = kNever / 8, .candidates = *options.mostCandidates}
                                  : SearchBudget{.runs = mostRuns};
  SearchResult found = search(searched, rules, vetting, today, budget, zones, progress);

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
  if (auto picked = options.pick.empty() ? std::nullopt : pickedAmong(offered, options.pick, rules, today, zones)) {
    tuning.best = {std::move(*picked)};
    tuning.isPicked = true;
  }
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

void price(Tuning& tuning, Costing& costing) {
  for (std::vector<Candidate>* candidates : {&tuning.best, &tuning.singles}) {
    for (Candidate& each : *candidates) each.cost = costing.of(each.changes);
  }
  tuning.today.cost.emplace();
  if (!tuning.best.empty()) tuning.cost = costing.rangedOf(tuning.best.front().changes);
  tuning.billTaskSeconds = costing.billTaskSeconds();
  tuning.savedTaskSeconds =
      costing.asBilled(tuning.today.summary.taskSeconds - tuning.recommended().summary.taskSeconds);
  tuning.monthBasis = costing.basis();
}

}  // namespace

Tuning tune(const Outcome& today, const TuneOptions& options, ZoneLookup zones, Progress progress) {
  const Goal goal = options.goal.value_or(usualGoalFor(today));
  const std::optional<Range> part = onlyIf(workOf(today) > kMostWorkOfRun, busiestPartOf(today));
  Costing costing(today, zones, options.recurs);
  Vetting vetting(today, goal, costing, zones, part.value_or(Range()).low);
  const auto ofPart =
      part.transform([&](const Range& seconds) { return *outcomeOf(partOf(today, seconds), zones, Detail::Chart); });
  Tuning tuning = tuneWhole(ofPart ? *ofPart : today, goal, options, vetting, zones, progress);
  tuning.part = part;
  for (std::vector<Candidate>* candidates : {&tuning.best, &tuning.front, &tuning.singles}) {
    for (Candidate& each : *candidates) each.changes = laterBy(part.value_or(Range()).low, std::move(each.changes));
  }
  price(tuning, costing);
  return tuning;
}

std::optional<Candidate> bestSingleChange(const Outcome& today, Goal goal, Costing& costing, ZoneLookup zones) {
  const GoalRules rules(goal, today);
  Vetting vetting(today, goal, costing, zones);
  const Outcome seenPart = seenPartOf(today, rules, zones);
  const std::vector<Alternatives> searched =
      searchedOf(remedy::worthTrying(Today(seenPart, false)), rules, {}, vetting);
  const SearchBudget budget{.runs = std::clamp<Count>(kMostWorkOfCandidates / workOf(today), 2, kUsualRuns),
                            .isForOneChange = true};
  SearchResult found = search(searched, rules, vetting, today, budget, zones, nullptr);
  if (found.best.empty()) return std::nullopt;
  found.best.front().cost = costing.of(found.best.front().changes);
  return std::move(found.best.front());
}

}  // namespace scalecalc
