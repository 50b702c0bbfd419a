#include "engine/timeline/moment.h"

#include <algorithm>

#include "engine/base/text/format.h"
#include "engine/simulation/outcome/cooldown_note.h"
#include "engine/timeline/host_words.h"
#include "engine/timeline/run_report.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/timeline.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {

namespace {

const Decision* decisionAt(const Outcome& outcome, Seconds atSeconds) {
  const std::vector<Decision>& decisions = outcome.run.timeline->decisions;
  if (decisions.empty() || atSeconds < decisions.front().atSeconds) return nullptr;
  std::size_t index = indexAt(decisions, atSeconds);
  // Where an event shares its moment with a wait, the event is the news.
  while (index > 0 && decisions[index - 1].atSeconds == decisions[index].atSeconds &&
         decisions[index].to == decisions[index].from && isByPolicy(decisions[index].reason.why))
    --index;
  return &decisions[index];
}

Text titleOf(const Decision& decision) {
  if (decision.to == decision.from) return isByPolicy(decision.reason.why) ? msg::kWhyNothing : msg::kCountUnchanged;
  return (decision.to > decision.from ? msg::kScaleOut : msg::kScaleIn) + " " + arrow(decision.from, decision.to);
}

}  // namespace

Moment momentOf(const Outcome& outcome, Seconds atSeconds, const Narrator& narrator) {
  const Decision* decision = decisionAt(outcome, atSeconds);
  if (decision == nullptr) return {{}, msg::kBeforeFirstEvaluation};
  return {narrator.when(decision->atSeconds) + " · " + titleOf(*decision),
          sentences({narrator.explain(*decision), cooldownNote(outcome.run, *decision, narrator),
                     hostsAtText(outcome, atSeconds, narrator)})};
}

FleetState stateAt(const Outcome& outcome, Seconds atSeconds) {
  const Decision* decision = decisionAt(outcome, atSeconds);
  FleetState state{outcome.run.runningAt(atSeconds), valueAt(outcome.run.desired, atSeconds)};
  const Count needed = outcome.demand()[indexAt(outcome.demand(), atSeconds)].needed;
  if (outcome.workload.knowsNeed && needed != kMissing) state.needed = needed;
  if (decision != nullptr) state.why = decision->reason.why;
  for (const Series& datapoints : outcome.run.timeline->datapoints)
    state.readings.push_back(valueAt(datapoints, atSeconds));
  return state;
}

Report momentReport(const Outcome& outcome, const Diagnosis& diagnosis, Seconds atSeconds, const Narrator& narrator) {
  const FleetState state = stateAt(outcome, atSeconds);
  const Moment moment = momentOf(outcome, atSeconds, narrator);
  const Report whole = answerOf(outcome, diagnosis, narrator);
  Report report{.subject = whole.subject,
                .headline = msg::kRunningAt(narrator.pointInTime(atSeconds), narrator.count(state.running)),
                .tail = joined({moment.title, moment.reason}, " · "),
                .findings = whole.findings,
                .coverage = whole.coverage,
                .figures = {{msg::kDesiredThen, narrator.count(state.desired)}}};
  if (const Text note = lagNote(outcome, atSeconds); !note.empty()) report.paragraphs = {note};
  if (state.needed) report.figures.push_back({msg::kNeededThen, narrator.count(*state.needed)});
  for (std::size_t i = 0; i < state.readings.size(); ++i) {
    const Metric& metric = outcome.scenario.metrics[i];
    report.figures.push_back({excerpt(metric.name), state.readings[i] == kMissing
                                                        ? Text(msg::kNone)
                                                        : readingText(metric, state.readings[i], 1)});
  }
  return report;
}

Seconds mostTellingMoment(const Outcome& outcome, const Diagnosis& diagnosis) {
  for (const Diagnostic& finding : diagnosis.findings) {
    if (finding.occurrence && finding.occurrence->totalSeconds.usual() > 0) return finding.occurrence->exampleSeconds;
  }
  return outcome.run.activities.empty() ? outcome.scenario.durationSeconds / 2
                                        : outcome.run.activities.front().atSeconds;
}

Seconds nearestDecision(const Outcome& outcome, Seconds wanted) {
  const std::vector<Decision>& decisions = outcome.run.timeline->decisions;
  if (decisions.empty()) return 0;
  const std::size_t before = indexAt(decisions, wanted);
  const Seconds earlier = decisions[before].atSeconds;
  const Seconds later = decisions[std::min(before + 1, decisions.size() - 1)].atSeconds;
  return later - wanted < wanted - earlier ? later : earlier;
}

}  // namespace scalecalc
