#include "engine/report/moment.h"

#include <algorithm>

#include "engine/text/catalog/estimate.h"
#include "engine/text/catalog/report.h"
#include "engine/text/catalog/timeline.h"
#include "engine/text/format.h"

namespace scalecalc {

namespace {

const Decision* decisionAt(const Outcome& outcome, Seconds atSeconds) {
  const std::vector<Decision>& decisions = outcome.run.timeline->decisions;
  if (decisions.empty()) return nullptr;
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
  return {narrator.when(decision->atSeconds) + " · " + titleOf(*decision), narrator.explain(*decision)};
}

Seconds cursorOf(const Outcome& outcome, const ViewSettings& view) {
  const auto shown =
      std::ranges::find_if(outcome.findings, [](const Finding& finding) { return finding.totalSeconds > 0; });
  const Seconds firstActivity =
      outcome.run.activities.empty() ? outcome.scenario.durationSeconds / 2 : outcome.run.activities.front().atSeconds;
  const Seconds wanted =
      view.cursorSeconds.value_or(shown != outcome.findings.end() ? shown->example.atSeconds : firstActivity);
  const std::vector<Decision>& decisions = outcome.run.timeline->decisions;
  if (decisions.empty()) return 0;
  const std::size_t before = indexAt(decisions, wanted);
  const Seconds earlier = decisions[before].atSeconds;
  const Seconds later = decisions[std::min(before + 1, decisions.size() - 1)].atSeconds;
  return later - wanted < wanted - earlier ? later : earlier;
}

}  // namespace scalecalc
