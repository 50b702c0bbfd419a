#include "engine/simulation/outcome/activity_rows.h"

#include "engine/base/text/format.h"

namespace scalecalc {

Json timeCell(const Scenario& scenario, Seconds atSeconds) {
  const auto start = startOf(scenario);
  if (!start) return nullptr;
  return start->localSeconds < kDay
             ? clockTime(start->localSeconds + atSeconds)
             : isoInstant(start->epochSeconds() + atSeconds, start->utcOffsetSeconds.value_or(0));
}

Json activityRows(const Outcome& outcome, const Narrator& narrator, Language language) {
  Json rows = Json::array({Json::array({"atSeconds", "time", "from", "to", "cause", "why"})});
  for (const Decision& each : outcome.run.activities) {
    push(rows, {each.atSeconds, timeCell(outcome.scenario, each.atSeconds), each.from, each.to, nameOf(each.reason.why),
                narrator.explain(each).in(language)});
  }
  return rows;
}

}  // namespace scalecalc
