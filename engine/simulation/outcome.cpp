#include "engine/simulation/outcome.h"

namespace scalecalc {

Checked<Outcome> outcomeOf(Scenario scenario, ZoneLookup zones, Detail detail, const Outcome* baseline) {
  auto agenda = agendaOf(scenario, zones);
  if (!agenda) return std::unexpected(agenda.error());
  Outcome outcome{.scenario = std::move(scenario), .agenda = std::move(*agenda)};
  outcome.workload = baseline != nullptr ? workloadOf(withYardstickOf(outcome.scenario, baseline->scenario))
                                         : workloadOf(outcome.scenario);
  outcome.run = simulate(outcome.scenario, outcome.workload, outcome.agenda,
                         {detail, baseline != nullptr ? &baseline->run.minimum : nullptr});
  outcome.findings = findingsOf(outcome.scenario, outcome.workload, outcome.run);
  return outcome;
}

Scenario withOtherCountBasis(Scenario scenario) {
  scenario.model.countBasis =
      scenario.model.countBasis == CountBasis::AtDatapoint ? CountBasis::Running : CountBasis::AtDatapoint;
  return scenario;
}

void findOtherBasisPeak(Outcome& outcome) {
  if (std::ranges::none_of(outcome.scenario.policies, &Policy::tracks) || outcome.run.activities.empty()) return;
  const Count peak =
      simulate(withOtherCountBasis(outcome.scenario), outcome.workload, outcome.agenda).summary.peakCount;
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
