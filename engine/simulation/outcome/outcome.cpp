#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

Checked<Outcome> outcomeOf(Scenario scenario, ZoneLookup zones, Detail detail, const Outcome* baseline) {
  auto agenda = agendaOf(scenario, zones);
  if (!agenda) return std::unexpected(agenda.error());
  Outcome outcome{.scenario = std::move(scenario), .agenda = std::move(*agenda), .detail = detail};
  outcome.workload = baseline != nullptr ? workloadOf(withHealthyLevelsOf(outcome.scenario, baseline->scenario))
                                         : workloadOf(outcome.scenario);
  outcome.run = simulate(outcome.scenario, outcome.workload, outcome.agenda,
                         {detail, baseline != nullptr ? &baseline->run.minimum : nullptr});
  outcome.spread = Spread(outcome.run);
  return outcome;
}

void forEachVariedRun(const Outcome& outcome, const RunOptions& options,
                      const std::function<void(const Run&, const Variation&)>& visit) {
  for (const Variation& variation : variationsOf(outcome.scenario))
    visit(simulateUnder(variation, outcome.scenario, outcome.workload, outcome.agenda, options), variation);
}

void addRanges(Outcome& outcome, const Outcome* baseline) {
  outcome.spread.admit(outcome.run, {});
  forEachVariedRun(outcome, {.minimum = baseline != nullptr ? &baseline->run.minimum : nullptr},
                   [&](const Run& run, const Variation& variation) { outcome.spread.admit(run, variation); });
}

void tryOtherCountBasis(Outcome& outcome) {
  if (std::ranges::none_of(outcome.scenario.scaling.policies, &Policy::tracks) || outcome.run.activities.empty())
    return;
  // Only an event can take the count past the highest maximum.
  RunOptions options;
  if (outcome.scenario.events.empty()) options.highestCount = peakOf(outcome.run.maximum);
  const Count peak =
      simulateUnder({.otherCountBasis = true}, outcome.scenario, outcome.workload, outcome.agenda, options)
          .summary.peakCount;
  if (peak != outcome.run.summary.peakCount) outcome.otherBasisPeak = peak;
}

Checked<Runs> runsOf(Document document, ZoneLookup zones, Detail detail) {
  Runs runs{.elapsedTime = document.view.elapsedTime};
  if (document.pinned) {
    auto pinned = outcomeOf(std::move(*document.pinned), zones, detail);
    if (!pinned) return refuse("view.pinned." + pinned.error().place, pinned.error().reason);
    runs.pinned = std::move(*pinned);
  }
  auto outcome = outcomeOf(std::move(document.scenario), zones, detail, runs.pinned ? &*runs.pinned : nullptr);
  if (!outcome) return std::unexpected(outcome.error());
  runs.outcome = std::move(*outcome);
  return runs;
}

Document documentOf(const Runs& runs, const ViewSettings& view) {
  return {runs.outcome.scenario, runs.pinned ? std::optional(runs.pinned->scenario) : std::nullopt, view};
}

}  // namespace scalecalc
