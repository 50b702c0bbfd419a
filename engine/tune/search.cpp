#include "engine/tune/search.h"

#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "engine/core/arithmetic.h"

namespace scalecalc {
namespace {

// Runs candidates on one workload.
class Bench {
 public:
  Bench(Scenario settings, const Workload& workload, const Remedies& remedies, ZoneLookup zones)
      : settings_(std::move(settings)), workload_(workload), remedies_(remedies), zones_(zones) {
    // The load is in the workload, and would only make each candidate slow to copy.
    for (Metric& metric : settings_.metrics) metric.points = {};
    if (settings_.traffic) settings_.traffic->arrivals.points = {};
  }

  // Nothing if its schedules pass a limit.
  std::optional<Summary> run(const Choices& choices) {
    Scenario scenario = settings_;
    remedies_.apply(choices, scenario);
    // When things happen depends only on which of the remedies that add appointments are taken.
    const auto [agenda, fresh] = agendas_.try_emplace(timingKeyOf(choices));
    if (fresh) agenda->second = agendaOf(scenario, zones_);
    if (!agenda->second) return std::nullopt;
    return simulate(scenario, workload_, *agenda->second, {Detail::Activities, &remedies_.minimum}).summary;
  }

 private:
  unsigned timingKeyOf(const Choices& choices) const {
    unsigned key = 0;
    for (std::size_t i = 0; i < choices.size(); ++i)
      key |= choices[i] != 0 && remedies_.list[i].kind >= RemedyKind::RaiseMinimum ? 1U << i : 0;
    return key;
  }

  Scenario settings_;
  const Workload& workload_;
  const Remedies& remedies_;
  ZoneLookup zones_;
  std::map<unsigned, Checked<Agenda>> agendas_;
};

bool cheaper(const Candidate& a, const Candidate& b) {
  if (a.summary.taskSeconds != b.summary.taskSeconds) return a.summary.taskSeconds < b.summary.taskSeconds;
  const auto rank = [](const Candidate& each) {
    return std::tuple(each.summary.shortfallTaskSeconds, changesIn(each.choices), each.summary.saturatedSeconds);
  };
  return rank(a) != rank(b) ? rank(a) < rank(b) : a.choices < b.choices;
}

class Search {
 public:
  Search(Bench& bench, const Remedies& remedies, const TuneOptions& options, Count budget, Progress progress)
      : bench_(bench), budget_(budget), progress_(progress) {
    for (const Remedy& remedy : remedies.list) {
      const bool fixed =
          options.locked[static_cast<std::size_t>(remedy.kind)] || remedy.kind == RemedyKind::LowerMinimum;
      sizes_.push_back(fixed ? 1 : std::ssize(remedy.values) + 1);
      possible *= sizes_.back();
    }
    visit(Choices(sizes_.size()));
    today_ = found.front().summary;
  }

  // Walks outwards from the best found so far, and spends what budget is left evenly over all the rest.
  void run() {
    for (bool grew = true; grew;) {
      grew = false;
      std::vector<Candidate> leads = front();
      if (const Candidate* best = bestWithin(kMostTasks)) leads.insert(leads.begin(), *best);
      std::ranges::stable_partition(leads, [&](const Candidate& each) { return isNoWorse(each.summary, today_); });
      for (std::size_t i = 0, taken = 0; i < leads.size() && taken < 4 && std::ssize(seen_) < budget_; ++i) {
        if (!expanded_.insert(leads[i].choices).second) continue;
        expand(leads[i].choices);
        grew = ++taken > 0;
      }
    }
    Count stride = possible * 618 / 1'000 + 1;
    while (std::gcd(stride, possible) != 1) ++stride;
    for (Count step = 0; step < possible && std::ssize(seen_) < budget_; ++step)
      visit(choicesAt(step * stride % possible));
  }

  std::vector<Candidate> front() {
    std::ranges::sort(found, cheaper);
    std::vector<Candidate> best;
    for (const Candidate& each : found) {
      if (best.empty() || each.summary.shortfallTaskSeconds < best.back().summary.shortfallTaskSeconds)
        best.push_back(each);
    }
    return best;
  }

  // The cheapest that beats today and is no worse, and among equals the one with the fewest changes.
  const Candidate* bestWithin(Count mostChanges) const {
    const Candidate* best = nullptr;
    for (const Candidate& each : found) {
      if (!isNoWorse(each.summary, today_) || each.summary.taskSeconds >= today_.taskSeconds ||
          changesIn(each.choices) > mostChanges)
        continue;
      const auto rank = [](const Candidate& one) { return std::pair(one.summary.taskSeconds, changesIn(one.choices)); };
      if (best == nullptr || rank(each) < rank(*best)) best = &each;
    }
    return best;
  }

  std::vector<Candidate> found;
  Count possible = 1;

 private:
  Choices choicesAt(Count index) const {
    Choices choices;
    for (const Count size : sizes_)
      choices.push_back(static_cast<std::uint8_t>(std::exchange(index, index / size) % size));
    return choices;
  }

  void expand(const Choices& from) {
    for (std::size_t i = 0; i < sizes_.size(); ++i) {
      Choices near = from;
      for (near[i] = 0; near[i] < sizes_[i]; ++near[i]) visit(near);
    }
  }

  void visit(const Choices& choices) {
    if (std::ssize(seen_) >= budget_ || !seen_.insert(choices).second) return;
    if (const auto summary = bench_.run(choices)) found.push_back({choices, *summary});
    const auto percent = static_cast<int>(100 * std::ssize(seen_) / std::min(budget_, possible));
    if (progress_ != nullptr && percent / 10 > std::exchange(percent_, percent) / 10) progress_(percent);
  }

  Bench& bench_;
  Count budget_;
  Progress progress_;
  int percent_ = 0;
  std::vector<Count> sizes_;
  Summary today_;
  std::set<Choices> seen_;
  std::set<Choices> expanded_;
};

std::vector<Candidate> singlesOf(Bench& bench, const Remedies& remedies, const Summary& today) {
  std::vector<Candidate> singles;
  for (std::size_t i = 0; i < remedies.list.size(); ++i) {
    std::vector<Candidate> tried;
    Choices choices(remedies.list.size());
    for (choices[i] = 1; choices[i] <= remedies.list[i].values.size(); ++choices[i])
      tried.push_back({choices, bench.run(choices).value_or(today)});
    // The cheapest that does no harm or, if all do some, the one that does least.
    singles.push_back(std::ranges::min(tried, {}, [&](const Candidate& each) {
      return std::pair(isNoWorse(each.summary, today) ? 0 : each.summary.shortfallTaskSeconds + 1,
                       each.summary.taskSeconds);
    }));
  }
  return singles;
}

Scenario underStress(Stress stress, const Outcome& today) {
  constexpr Seconds kShiftSeconds = 10 * kMinute;
  Scenario scenario = withYardstickOf(today.scenario, today.scenario);
  if (stress == Stress::OtherCountBasis) return varied(scenario, {.otherCountBasis = true});
  if (stress == Stress::LongerLag) {
    scenario.model.extraLagSeconds = kMinute;
    return scenario;
  }
  const auto strain = [&](Metric& metric, const Series& load) {
    metric.shape.reset();
    Series& points = metric.points = load;
    for (Point& point : points) {
      if (stress == Stress::MoreLoad && point.value > 0)
        point.value = std::min(point.value + point.value / 5, kMostAmount);
      if (stress != Stress::MoreLoad && &point != points.data())
        point.atSeconds =
            std::max<Seconds>(point.atSeconds + (stress == Stress::LaterLoad ? kShiftSeconds : -kShiftSeconds), 0);
    }
  };
  for (std::size_t i = 0; i < scenario.metrics.size(); ++i) {
    if (scenario.metrics[i].hasOwnLoad()) strain(scenario.metrics[i], today.workload.loads[i]);
  }
  if (scenario.traffic) strain(scenario.traffic->arrivals, today.workload.arrivals);
  if (scenario.traffic && stress == Stress::MoreLoad)
    scenario.traffic->initialBacklog += scenario.traffic->initialBacklog / 5;
  return scenario;
}

Ranged savingOf(const Candidate& best, const Outcome& today, const Remedies& remedies, ZoneLookup zones) {
  const Scenario tuned = scenarioWith(best.choices, remedies, today.scenario);
  const Agenda agenda = *agendaOf(tuned, zones);
  Ranged saved(today.run.summary.taskSeconds - best.summary.taskSeconds);
  saved.admit(saved.usual());
  for (const Variation& variation : variationsOf(tuned)) {
    const auto billed = [&](const Scenario& scenario, const Agenda& own) {
      return simulate(varied(scenario, variation), today.workload, varied(own, variation, scenario.platform))
          .summary.taskSeconds;
    };
    saved.admit(billed(today.scenario, today.agenda) - billed(tuned, agenda), variation);
  }
  return saved;
}

}  // namespace

bool isNoWorse(const Summary& candidate, const Summary& today) {
  return candidate.shortfallTaskSeconds <= today.shortfallTaskSeconds &&
         candidate.saturatedSeconds <= today.saturatedSeconds && candidate.failedRequests <= today.failedRequests &&
         candidate.longestWaitSeconds <= today.longestWaitSeconds;
}

Scenario scenarioWith(const Choices& choices, const Remedies& remedies, const Scenario& today) {
  Scenario scenario = withYardstickOf(today, today);
  remedies.apply(choices, scenario);
  return scenario;
}

Tuning tune(const Outcome& today, const TuneOptions& options, ZoneLookup zones, Progress progress) {
  Tuning tuning{remediesFor(today, options.recurs)};
  const Remedies& remedies = tuning.remedies;
  Bench bench(withYardstickOf(today.scenario, today.scenario), today.workload, remedies, zones);
  // A longer run gets fewer candidates, so that the search takes about as long.
  const Count budget =
      options.mostCandidates.value_or(std::clamp<Count>(2'000 * 4 * kDay / today.scenario.durationSeconds, 300, 2'000));
  Search search(bench, remedies, options, budget, progress);
  tuning.today.candidate = search.found.front();
  search.run();
  tuning.front = search.front();
  tuning.singles = singlesOf(bench, remedies, tuning.today.candidate.summary);
  tuning.tried = std::ssize(search.found);
  tuning.possible = search.possible;
  for (const Count mostChanges : {kMostTasks, Count{2}, Count{1}}) {
    const Candidate* best = search.bestWithin(mostChanges);
    if (best != nullptr && (tuning.finalists.empty() || tuning.finalists.back().candidate.choices != best->choices))
      tuning.finalists.push_back({*best});
  }
  if (!tuning.finalists.empty())
    tuning.savedTaskSeconds = savingOf(tuning.finalists.front().candidate, today, remedies, zones);
  for (std::size_t stress = 0; stress < kStresses; ++stress) {
    const Scenario stressed = underStress(static_cast<Stress>(stress), today);
    const Workload workload = workloadOf(stressed);
    Bench harder(stressed, workload, remedies, zones);
    tuning.today.stressed[stress] = *harder.run(tuning.today.candidate.choices);
    for (Finalist& finalist : tuning.finalists) finalist.stressed[stress] = *harder.run(finalist.candidate.choices);
  }
  return tuning;
}

}  // namespace scalecalc
