#include "engine/timeline/simulate_commands.h"

#include "engine/report/writers.h"
#include "engine/simulation/outcome/activity_rows.h"
#include "engine/simulation/outcome/summary_result.h"
#include "engine/timeline/moment.h"
#include "engine/timeline/run_report.h"
#include "engine/timeline/simulation_result.h"
#include "engine/words/catalog/run.h"

namespace scalecalc {
namespace {

// A time on the scenario's clock, or a length of time from its start.
Checked<Seconds> momentFrom(const Json& typed, const Scenario& scenario, const Narrator& narrator) {
  ViewSettings view;
  Input input = *inputNamed(inputsOf(view), "cursorSeconds");
  input.countFrom(startOf(scenario));
  if (const auto read = readInput(input, typed); !read) return refuse("at", read.error());
  if (!view.cursorSeconds || *view.cursorSeconds > scenario.durationSeconds)
    return refuse("at", msg::kPastTheEnd(narrator.pointInTime(scenario.durationSeconds)));
  return *view.cursorSeconds;
}

}  // namespace

Checked<Json> simulateCommand(Request& request) {
  auto document = documentFrom(request);
  if (!document) return std::unexpected(document.error());
  const std::string format = scalarText(member(request.json, "format"));
  const bool everyEvaluation = member(request.json, "timeline") == true;
  const Json& at = member(request.json, "at");
  const bool worded = (!format.empty() && format != "rows") || member(request.json, "sentences") == true ||
                      member(request.json, "brief") == true;
  const Detail detail =
      everyEvaluation || worded || !format.empty() || !at.is_null() ? Detail::Timeline : Detail::Activities;
  auto runs = runsOf(std::move(*document), request.zones, detail);
  if (!runs) return std::unexpected(runs.error());
  tryOtherCountBasis(runs->outcome);
  const Outcome& outcome = runs->outcome;
  const Outcome* pinned = runs->pinned ? &*runs->pinned : nullptr;
  if (member(request.json, "ranges") == true || (worded && isQuickToVary(outcome.scenario)))
    addRanges(runs->outcome, pinned);
  const Narrator narrator(outcome.scenario, runs->elapsedTime);
  const Checked<Seconds> atSeconds = at.is_null() ? 0 : momentFrom(at, outcome.scenario, narrator);
  if (!atSeconds) return std::unexpected(atSeconds.error());
  if (format == "rows" && !at.is_null()) return refuse("at", msg::kMomentHasNoCsv);
  if (format == "rows")
    return everyEvaluation ? timelineRows(outcome, narrator, languageOf(request.json), request.host.emit)
                           : activityRows(outcome, narrator, languageOf(request.json));

  const Diagnosis diagnosis = diagnose(outcome, narrator, request.zones, worded ? Depth::Whole : Depth::Findings);
  if (!format.empty() && !at.is_null())
    return writeReport(momentReport(outcome, diagnosis, *atSeconds, narrator), request.json);
  if (!format.empty()) return writeReport(reportOf(outcome, diagnosis, narrator, pinned), request.json);
  return simulationJson({.runs = *runs,
                         .diagnosis = diagnosis,
                         .narrator = narrator,
                         .request = request.json,
                         .atSeconds = onlyIf(!at.is_null(), *atSeconds)},
                        {.language = languageOf(request.json), .numbers = &request.replyNumbers});
}

Checked<Json> scenarioCommand(Request& request) {
  const auto document = documentFrom(request);
  if (!document) return std::unexpected(document.error());
  return agendaOf(document->scenario, request.zones).transform([&](const Agenda&) {
    return member(request.json, "shared") == true ? sharedDocumentOf(documentJson(*document)) : documentJson(*document);
  });
}

Checked<Json> repeatCommand(Request& request) {
  const auto document = documentFrom(request);
  if (!document) return std::unexpected(document.error());
  const Detail detail = member(request.json, "timeline") == true ? Detail::Timeline : Detail::Activities;
  Checked<Outcome> outcome;
  for (Count left = typedCount(scalarText(member(request.json, "times"))).value_or(1); left > 0 && outcome; --left)
    outcome = outcomeOf(document->scenario, request.zones, detail);
  return outcome.transform([](const Outcome& last) { return summaryDescription().write({last.run.summary}, {}); });
}

}  // namespace scalecalc
