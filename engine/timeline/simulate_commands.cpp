#include "engine/timeline/simulate_commands.h"

#include "engine/report/writers.h"
#include "engine/simulation/outcome/activity_rows.h"
#include "engine/simulation/outcome/summary_result.h"
#include "engine/timeline/moment.h"
#include "engine/timeline/run_report.h"
#include "engine/words/catalog/run.h"

namespace scalecalc {
namespace {

Json decisionColumns(const std::vector<Decision>& decisions, Numbers& numbers) {
  Json columns;
  put(columns, "atSeconds", addColumn(numbers, decisions, &Decision::atSeconds));
  put(columns, "from", addColumn(numbers, decisions, &Decision::from));
  put(columns, "to", addColumn(numbers, decisions, &Decision::to));
  put(columns, "reason",
      addColumn(numbers, decisions, [](const Decision& each) { return static_cast<int>(each.reason.why); }));
  put(columns, "source", addColumn(numbers, decisions, [](const Decision& each) { return each.reason.source; }));
  put(columns, "metric",
      addColumn(numbers, decisions, [](const Decision& each) { return amountOrNan(each.reason.metric); }));
  put(columns, "basis", addColumn(numbers, decisions, [](const Decision& each) { return each.reason.basis; }));
  put(columns, "wanted", addColumn(numbers, decisions, [](const Decision& each) { return each.reason.wanted; }));
  return columns;
}

Json sentencesOf(const std::vector<Decision>& decisions, const Narrator& narrator, Language language) {
  Json said = Json::array();
  for (const Decision& decision : decisions) push(said, narrator.explain(decision).in(language));
  return said;
}

Json timelineColumns(const Outcome& outcome, Numbers& numbers) {
  const Timeline& timeline = *outcome.run.timeline;
  const auto sampled = [&](const Series& series, auto convert) {
    const Series none{{0, kMissing}};
    Cursor cursor(series.empty() ? none : series);
    return addColumn(numbers, timeline.decisions,
                     [&](const Decision& each) { return convert(cursor.at(each.atSeconds).value); });
  };
  Json columns;
  put(columns, "atSeconds", addColumn(numbers, timeline.decisions, &Decision::atSeconds));
  put(columns, "running", sampled(outcome.run.serving, std::identity()));
  put(columns, "desired", addColumn(numbers, timeline.decisions, &Decision::to));
  put(columns, "needed", sampled(neededOf(outcome.demand()), [](Count needed) {
        return amountOrNan(needed == kMissing ? kMissing : needed * kOne);
      }));
  put(columns, "reason",
      addColumn(numbers, timeline.decisions, [](const Decision& each) { return static_cast<int>(each.reason.why); }));
  Json metrics = Json::array();
  for (const Series& datapoints : timeline.datapoints) push(metrics, sampled(datapoints, amountOrNan));
  put(columns, "metrics", std::move(metrics));
  return columns;
}

Json rangesJson(const Outcome& outcome) {
  const Spread& spread = outcome.spread;
  const Range billed = *spread.taskSeconds.range();
  const auto price = priceOf(outcome.scenario);
  Json json;
  put(json, "firstScaleOutSeconds", rangeJson(spread.firstScaleOutSeconds));
  put(json, "firstScaleInSeconds", rangeJson(spread.firstScaleInSeconds));
  put(json, "peakCount", rangeJson(spread.peakCount));
  put(json, "saturatedSeconds", rangeJson(spread.saturatedSeconds));
  put(json, "costUsd",
      price ? Json::array({amountJson(costOf(billed.low, *price)), amountJson(costOf(billed.high, *price))}) : Json());
  if (outcome.run.summary.traffic == TrafficType::Requests)
    put(json, "failedRequests", rangeJson(spread.failedRequests));
  if (outcome.run.summary.traffic == TrafficType::Queue) {
    put(json, "longestWaitSeconds", rangeJson(spread.longestWaitSeconds));
    put(json, "drainedAtSeconds", rangeJson(spread.drainedAtSeconds));
  }
  return json;
}

Json simulationJson(const Outcome& outcome, const Narrator& narrator, Request& request) {
  const Language language = languageOf(request.json);
  const bool told = member(request.json, "sentences") == true;
  Json json;
  const auto add = [&](std::string_view key, Json columns, const std::vector<Decision>& decisions) {
    if (told) put(columns, "sentences", sentencesOf(decisions, narrator, language));
    put(json, key, std::move(columns));
  };
  add("activities", decisionColumns(outcome.run.activities, request.replyNumbers), outcome.run.activities);
  add("notices", decisionColumns(outcome.run.notices, request.replyNumbers), outcome.run.notices);
  if (member(request.json, "timeline") == true)
    add("timeline", timelineColumns(outcome, request.replyNumbers), outcome.run.timeline->decisions);
  Json names = Json::array();
  for (std::size_t i = 0; i < kWhyCount; ++i) push(names, nameOf(static_cast<Why>(i)));
  put(json, "reasonNames", std::move(names));
  Json summary = summaryJson(outcome.run.summary, priceOf(outcome.scenario));
  if (outcome.otherBasisPeak) put(summary, "peakCountOnOtherBasis", *outcome.otherBasisPeak);
  if (member(request.json, "ranges") == true) put(summary, "range", rangesJson(outcome));
  put(json, "summary", std::move(summary));
  put(json, "warnings", textsJson(cautionsOf(outcome), language));
  put(json, "price", priceJson(priceOf(outcome.scenario)));
  if (!told && member(request.json, "brief") != true) return json;
  const Report report = answerOf(outcome, narrator);
  if (told) put(json, "answer", sentences({report.sentence(), sentences(report.findings)}).in(language));
  addBriefIfAsked(json, report, request.json);
  return json;
}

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

Json momentJson(const Outcome& outcome, Seconds atSeconds, const Narrator& narrator, Language language) {
  const FleetState state = stateAt(outcome, atSeconds);
  Json readings = Json::array();
  for (const Micro reading : state.readings) push(readings, reading == kMissing ? Json() : amountJson(reading));
  Json json;
  put(json, "atSeconds", atSeconds);
  put(json, "running", state.running);
  put(json, "desired", state.desired);
  put(json, "needed", state.needed ? Json(*state.needed) : Json());
  put(json, "metrics", std::move(readings));
  put(json, "reason", state.why ? Json(nameOf(*state.why)) : Json());
  put(json, "sentence", momentOf(outcome, atSeconds, narrator).reason.in(language));
  return json;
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
  if (!format.empty())
    return writeReport(at.is_null() ? reportOf(outcome, narrator, pinned) : momentReport(outcome, *atSeconds, narrator),
                       request.json);
  Json json = simulationJson(outcome, narrator, request);
  if (!at.is_null()) put(json, "at", momentJson(outcome, *atSeconds, narrator, languageOf(request.json)));
  if (pinned != nullptr) put(json, "pinnedSummary", summaryJson(pinned->run.summary, priceOf(pinned->scenario)));
  return json;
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
  return outcome.transform([](const Outcome& last) { return summaryJson(last.run.summary, std::nullopt); });
}

}  // namespace scalecalc
