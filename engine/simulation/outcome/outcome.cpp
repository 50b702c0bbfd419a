#include "engine/simulation/outcome/outcome.h"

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
  outcome.spread = Spread(outcome.run, outcome.findings);
  return outcome;
}

void addRanges(Outcome& outcome, const Outcome* baseline) {
  Spread& spread = outcome.spread;
  spread.admit(outcome.run, {});
  for (Ranged& each : spread.findingSeconds) each.admit(each.usual());
  // How long a finding lasted shows only in the waits.
  const bool timesFindings = outcome.run.timeline && std::ranges::any_of(spread.findingSeconds, &Ranged::usual);
  const RunOptions options{timesFindings ? Detail::Timeline : Detail::Activities,
                           baseline != nullptr ? &baseline->run.minimum : nullptr};
  for (const Variation& variation : variationsOf(outcome.scenario)) {
    const Scenario scenario = varied(outcome.scenario, variation);
    const Run run = simulate(scenario, outcome.workload, varied(outcome.agenda, variation, scenario.platform), options);
    spread.admit(run, variation);
    if (!timesFindings) continue;
    const std::vector<Finding> findings = findingsOf(scenario, outcome.workload, run);
    for (std::size_t i = 0; i < outcome.findings.size(); ++i) {
      const auto same = std::ranges::find(findings, outcome.findings[i].kind, &Finding::kind);
      spread.findingSeconds[i].admit(same != findings.end() ? same->totalSeconds : 0, variation);
    }
  }
}

std::optional<Seconds> cooldownThatPeaksAt(Count count, const Outcome& outcome) {
  if (!traitsOf(outcome.scenario.platform).policiesHaveCooldowns || !isQuickToVary(outcome.scenario)) return std::nullopt;
  Scenario scenario = outcome.scenario;
  for (const Seconds seconds : {180, 300, 600}) {
    for (Policy& policy : scenario.scaling.policies) {
      if (auto* tracking = policy.as<TargetTracking>())
        tracking->scaleOutCooldownSeconds = std::max(tracking->scaleOutCooldownSeconds, seconds);
    }
    if (simulate(scenario, outcome.workload, outcome.agenda).summary.peakCount <= count) return seconds;
  }
  return std::nullopt;
}

void tryOtherCountBasis(Outcome& outcome) {
  if (std::ranges::none_of(outcome.scenario.scaling.policies, &Policy::tracks) || outcome.run.activities.empty()) return;
  const Scenario other = varied(outcome.scenario, {.otherCountBasis = true});
  const Run run = simulate(other, outcome.workload, outcome.agenda);
  if (run.summary.peakCount != outcome.run.summary.peakCount) outcome.otherBasisPeak = run.summary.peakCount;
  const auto swing = std::ranges::find(outcome.findings, FindingKind::KeepsSwinging, &Finding::kind);
  if (swing == outcome.findings.end()) return;
  // It rests if nothing happens in the second half of the swing.
  const bool moves = std::ranges::any_of(run.activities, [&](const Decision& each) {
    return 2 * each.atSeconds >= swing->fromSeconds + swing->toSeconds && each.atSeconds <= swing->toSeconds;
  });
  if (!moves) outcome.otherBasisRest = valueAt(run.desired, swing->toSeconds);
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
