#include "engine/tune/goals.h"

#include <set>

#include "engine/diagnose/rules.h"
#include "engine/base/sorting.h"
#include "engine/simulation/outcome/part.h"
#include "engine/change/outage_remedies.h"

namespace scalecalc {

namespace {

constexpr std::size_t kMostSchedulePairs = 3;
constexpr Count kMostChanges = 6;
constexpr std::size_t kLeadsPerRound = 3;
// A gain under a fiftieth is not worth a change.
constexpr std::int64_t kWorthwhileShare = 50;

// Today's summary on a bench, which every candidate there is held against.
struct Trial {
  Bench bench;
  Summary today;
};

// The load as given, and then each stress.
std::vector<Trial> trialsOf(const Tuning& tuning, const Outcome& today, ZoneLookup zones,
                            std::optional<Seconds> untilSeconds) {
  std::vector<Trial> trials;
  const auto add = [&](std::optional<Stress> stress) {
    Bench bench(today, tuning.remedies, zones, stress, untilSeconds);
    const Summary summary = *bench.run(tuning.today.candidate.choices);
    trials.push_back({std::move(bench), summary});
  };
  add(std::nullopt);
  for (const Stress stress : tuning.stresses) {
    if (stress != Stress::HeldOut || !untilSeconds) add(stress);
  }
  return trials;
}

// A candidate that meets the goal's conditions. The lower its score, the better.
struct Scored {
  Finalist finalist;
  std::int64_t score;

  auto rank() const { return std::tie(score, finalist.candidate.summary.taskSeconds, finalist.candidate.choices); }
};

// Adds one change at a time to the best few so far, which finds the best for each number of changes.
class GoalSearch {
 public:
  GoalSearch(Tuning& tuning, const Outcome& today, const TuneOptions& options, Count runs, ZoneLookup zones)
      : tuning_(tuning),
        options_(options),
        safe_(tuning.goal == Goal::Safe),
        kind_(harmKindOf(today.scenario)),
        mostRuns_(runs),
        whole_(trialsOf(tuning, today, zones, std::nullopt)) {
    if (const auto untilSeconds = heldOutFromOf(today.scenario)) seen_ = trialsOf(tuning, today, zones, untilSeconds);
    for (std::size_t i = 1; i < whole_.size(); ++i) order_.push_back(i);
  }

  void run(Progress progress) {
    std::vector<Choices> leads{tuning_.today.candidate.choices};
    std::int64_t best = scoreOfToday(searched());
    const std::int64_t step = best / kWorthwhileShare / 4;
    for (Count changes = 1; changes <= kMostChanges && best > 0 && !leads.empty(); ++changes) {
      const std::vector<Scored> round = bestAmong(extensionsOf(leads), leads);
      if (progress != nullptr) progress(static_cast<int>(100 * changes / (kMostChanges + 1)));
      for (const Scored& each : round) {
        // What the search did not see may still refuse it.
        const auto confirmed = seen_.empty() ? each : judged(each.finalist.candidate.choices, whole_, kNever);
        if (!confirmed) continue;
        bestByChanges_.push_back(*confirmed);
        break;
      }
      const bool gained = !round.empty() && round.front().score < best - step;
      if (!round.empty()) best = std::min(best, round.front().score);
      if (!gained && changes > 1) break;
    }
  }

  // The fewest changes that give nearly all that the best gives, and then the others that gain on fewer.
  std::vector<Finalist> finalists() const {
    const std::int64_t today = scoreOfToday(whole_);
    std::int64_t best = today;
    std::vector<const Scored*> gaining;
    for (const Scored& each : bestByChanges_) {
      if (each.score < std::exchange(best, std::min(best, each.score))) gaining.push_back(&each);
    }
    const auto chosen = std::ranges::find_if(gaining, [&](const Scored* each) {
      const bool enough =
          safe_ ? each->score - best <= today / kWorthwhileShare : 5 * (today - each->score) >= 4 * (today - best);
      return enough && kWorthwhileShare * (today - each->score) >= today;
    });
    if (chosen == gaining.end()) return {};
    std::vector<Finalist> result{(*chosen)->finalist};
    for (const Scored* other : {gaining.back(), gaining.front()}) {
      if (other != *chosen) result.push_back(other->finalist);
    }
    return result;
  }

  std::vector<Candidate> front() {
    std::vector<Candidate> whole{tuning_.today.candidate};
    for (const Scored& each : bestByChanges_) whole.push_back(each.finalist.candidate);
    for (const Candidate& each : frontOf(measured_)) {
      if (const auto summary = seen_.empty() ? each.summary : whole_.front().bench.run(each.choices))
        whole.push_back({each.choices, *summary});
    }
    return frontOf(whole);
  }

  std::vector<Summary> stressedToday() const {
    std::vector<Summary> summaries;
    for (const Trial& trial : std::span(whole_).subspan(1)) summaries.push_back(trial.today);
    return summaries;
  }

  Count runs() const {
    Count runs = 0;
    for (const auto* trials : {&whole_, &seen_}) {
      for (const Trial& trial : *trials) runs += trial.bench.runs();
    }
    return runs;
  }

 private:
  std::vector<Trial>& searched() { return seen_.empty() ? whole_ : seen_; }

  std::int64_t scoreOfToday(const std::vector<Trial>& trials) const {
    std::int64_t worst = 0;
    for (const Trial& trial : trials) worst = std::max(worst, harmOf(trial.today, kind_));
    return safe_ ? worst : trials.front().today.taskSeconds;
  }

  bool isAllowed(const Choices& choices) const {
    std::size_t pairs = 0;
    for (std::size_t i = 0; i < choices.size(); ++i)
      pairs +=
          choices[i] != 0 && addsSchedules(tuning_.remedies.list[i].kind) ? tuning_.remedies.dailySpikes.size() : 0;
    return pairs <= kMostSchedulePairs;
  }

  std::set<Choices> extensionsOf(const std::vector<Choices>& leads) const {
    std::set<Choices> extensions;
    for (const Choices& lead : leads) {
      for (std::size_t i = 0; i < lead.size(); ++i) {
        const Remedy& remedy = tuning_.remedies.list[i];
        if (lead[i] != 0 || !options_.searches(remedy.kind)) continue;
        Choices near = lead;
        for (near[i] = 1; near[i] <= remedy.values.size(); ++near[i]) {
          if (isAllowed(near)) extensions.insert(near);
        }
      }
    }
    return extensions;
  }

  // On the load as given no goal may do worse than today.
  std::optional<Summary> asGiven(const Choices& choices, Trial& trial) const {
    const auto summary = trial.bench.run(choices, mostHarmWithin(trial.today, kind_));
    return summary && isNoWorse(*summary, trial.today, kind_) ? summary : std::nullopt;
  }

  // Nothing as soon as a run shows that it fails the goal or, for the safe one, does more than `mostHarm`.
  std::optional<Scored> judged(const Choices& choices, std::vector<Trial>& trials, std::int64_t mostHarm,
                               std::optional<Summary> given = {}) {
    if (!given) given = asGiven(choices, trials.front());
    if (!given || !isAffordable(*given, trials.front().today)) return std::nullopt;
    Scored scored{{{choices, *given}, std::vector<Summary>(trials.size() - 1)},
                  safe_ ? harmOf(*given, kind_) : given->taskSeconds};
    for (auto index = order_.begin(); index != order_.end(); ++index) {
      if (*index >= trials.size()) continue;
      Trial& trial = trials[*index];
      const auto summary =
          trial.bench.run(choices, safe_ ? mostHarmOf(mostHarm, kind_) : mostHarmWithin(trial.today, kind_));
      if (!summary || (safe_ ? harmOf(*summary, kind_) > mostHarm : !isNoWorse(*summary, trial.today, kind_))) {
        // The stress that stopped one is likely to stop the next.
        std::rotate(order_.begin(), index, index + 1);
        return std::nullopt;
      }
      scored.finalist.stressed[*index - 1] = *summary;
      if (safe_) scored.score = std::max(scored.score, harmOf(*summary, kind_));
    }
    return scored;
  }

  // The best few. They become the leads, with the most promising one that was refused: another change may mend it.
  std::vector<Scored> bestAmong(const std::set<Choices>& candidates, std::vector<Choices>& leads) {
    std::vector<Candidate> hopeful;
    for (const Choices& choices : candidates) {
      if (runs() >= mostRuns_ || tuning_.tried >= options_.mostCandidates.value_or(kNever)) break;
      ++tuning_.tried;
      if (const auto summary = asGiven(choices, searched().front())) hopeful.push_back({choices, *summary});
    }
    measured_.insert(measured_.end(), hopeful.begin(), hopeful.end());
    const auto leastScore = [&](const Candidate& each) {
      return safe_ ? harmOf(each.summary, kind_) : each.summary.taskSeconds;
    };
    sortCompactly(hopeful, [&](const Candidate& each) {
      return std::tuple(leastScore(each), each.summary.shortfallTaskSeconds, each.summary.taskSeconds, each.choices);
    });
    std::vector<Scored> best;
    leads.clear();
    for (const Candidate& each : hopeful) {
      const std::int64_t bar = best.size() == kLeadsPerRound ? best.back().score : kNever;
      if (leastScore(each) > bar || (runs() >= mostRuns_ && !best.empty()) || runs() >= mostRuns_ * 5 / 4) break;
      const auto scored = judged(each.choices, searched(), bar, each.summary);
      if (!scored && leads.empty() && (!safe_ || !isAffordable(each.summary, searched().front().today)))
        leads.push_back(each.choices);
      if (!scored) continue;
      best.insert(std::ranges::upper_bound(best, scored->rank(), {}, &Scored::rank), *scored);
      best.resize(std::min(best.size(), kLeadsPerRound));
    }
    for (const Scored& each : best) leads.push_back(each.finalist.candidate.choices);
    return best;
  }

  Tuning& tuning_;
  const TuneOptions& options_;
  bool safe_;
  HarmKind kind_;
  Count mostRuns_;
  std::vector<Trial> whole_;
  std::vector<Trial> seen_;  // Without the last quarter, where that is kept out.
  std::vector<std::size_t> order_;
  std::vector<Candidate> measured_;
  std::vector<Scored> bestByChanges_;
};

// No minimum under 2 that was not there, and no less headroom for a service that saturates or wants safety.
bool isProposable(const Remedy& remedy, std::int64_t value, const Scenario& today, bool keepsHeadroom) {
  if (remedy.kind == RemedyKind::Minimum) return value > today.scaling.limits.min || (value >= 2 && !keepsHeadroom);
  if (remedy.kind == RemedyKind::Target) {
    const Policy& policy = today.scaling.policies[remedy.policy];
    const bool thin = isUtilisation(metricOf(today, policy)) && value >= rule::kThinCpuTarget;
    return value < policy.as<TargetTracking>()->target || (!keepsHeadroom && !thin);
  }
  return remedy.kind != RemedyKind::LowerMinimum;
}

}  // namespace

Remedies remediesFor(const Outcome& today, const TuneOptions& options, ZoneLookup zones) {
  const auto heldOutFrom = heldOutFromOf(today.scenario);
  const auto part = heldOutFrom.and_then([&](Seconds until) {
    return std::optional(outcomeOf(partOf(today, {0, until}), zones, Detail::Activities).value_or(today));
  });
  const Outcome& seen = part ? *part : today;
  Remedies remedies = remediesFor(seen, options.recurs);
  addOutageRemedies(seen, remedies);
  std::vector<Spike>& spikes = remedies.dailySpikes;
  sortCompactly(spikes, [](const Spike& each) { return std::pair(-each.peakNeeded, each.fromSeconds); });
  spikes.resize(std::min(spikes.size(), kMostSchedulePairs));
  sortCompactly(spikes, &Spike::fromSeconds);
  const bool keepsHeadroom =
      options.goal == Goal::Safe || hasOutage(today.run.summary) || today.run.summary.saturatedSeconds > 0;
  for (Remedy& remedy : remedies.list)
    std::erase_if(remedy.values,
                  [&](std::int64_t value) { return !isProposable(remedy, value, today.scenario, keepsHeadroom); });
  std::erase_if(remedies.list, [](const Remedy& each) { return each.values.empty(); });
  return remedies;
}

void searchUnderStress(Tuning& tuning, const Outcome& today, const TuneOptions& options, Count runs, ZoneLookup zones,
                       Progress progress) {
  GoalSearch search(tuning, today, options, runs, zones);
  search.run(progress);
  tuning.today.stressed = search.stressedToday();
  tuning.finalists = search.finalists();
  tuning.front = search.front();
  tuning.triedFewer = tuning.triedFewer && search.runs() >= runs;
  tuning.runs += search.runs();
}

}  // namespace scalecalc
