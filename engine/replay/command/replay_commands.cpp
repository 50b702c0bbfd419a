#include "engine/replay/command/replay_commands.h"

#include "engine/diagnose/check/check_command.h"
#include "engine/diagnose/check/check_json.h"
#include "engine/diagnose/check/check_report.h"
#include "engine/replay/command/replay_json.h"
#include "engine/replay/command/replay_sharing.h"
#include "engine/replay/replay_report.h"
#include "engine/report/writers.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {

namespace {

void warnOfReading(Replay& replay, const ReplayRequest& read) {
  const Imported& imported = read.imported;
  if (const std::size_t services = candidatesOf(imported).size();
      services > 1 && read.options.service.empty() && !replay.service.recorded.namedByLogs)
    replay.warnings.push_back(msg::kOneOfSeveral(services));
  if (imported.hasZonelessTimes && !replay.obstacle)
    replay.warnings.push_back(msg::kZoneAssumed(read.importing.timeZone.empty() ? "UTC" : read.importing.timeZone));
  std::ranges::move(unusedFilesOf(imported), std::back_inserter(replay.warnings));
  for (const OpenQuestion& question : replay.questions) {
    if (!read.options.values.contains(question.key)) replay.warnings.push_back(question.asked);
  }
}

// Settings with no history get the review of `check`. It opens on the worst service, unless one was asked for.
std::pair<Json, Text> reviewSettings(const Request& request, ReplayRequest& read) {
  const std::vector<RecordedService>& services = read.imported.services;
  const bool hasHistory =
      !read.imported.series.empty() ||
      std::ranges::any_of(services, [](const RecordedService& each) { return !each.activities.empty(); });
  if (hasHistory) return {};
  const auto survey = surveyOf(request, read.imported, read.importing);
  if (!survey || survey->services.empty()) return {};
  const auto nameOf = [](const CheckedService& each) { return each.now->service.recorded.name; };
  auto chosen = std::ranges::find(survey->services, read.service()->name, nameOf);
  if (read.options.service.empty() || chosen == survey->services.end()) chosen = survey->services.begin();
  read.options.service = nameOf(*chosen);
  read.chosen = std::ranges::find(services, read.options.service, &RecordedService::name) - services.begin();
  return {surveyPageJson(*survey, *chosen), chosen->findings.empty() ? Text() : msg::kReviewFinds(tallyOf(*chosen))};
}

}  // namespace

Checked<Json> replayCommand(Request& request) {
  const std::string format = textIn(request.json, "format");
  const Language language = languageOf(request.json);
  auto read = replayRequestOf(request, format == "page");
  if (!read) return std::unexpected(read.error());
  const auto [checked, found] = format == "page" ? reviewSettings(request, *read) : std::pair<Json, Text>();
  Replay replay(read->imported, read->service(), read->options, request.zones);
  // These have no place for a question. A report that only wants a link `ifAny` has one.
  if (replay.obstacle && (format == "rows" || format == "saved" || format == "links") &&
      !request.json.contains("ifAny"))
    return refuse("", sentences({replay.obstacle->headline + Text(".", "。"), replay.obstacle->question}));
  if (format == "rows") return changeRows(replay, language);
  warnOfReading(replay, *read);
  const Review review(replay, read->atSeconds, request.zones);
  if (format == "saved") return savedFileJson(review, *read);
  if (format == "links") return linkChoicesJson(review, *read, request);
  Report report = reportOf(review, read->imported, request.zones);
  if (!found.empty()) report.findings.push_back(found);
  if (format == "page") {
    Json json = pageJson(review, read->imported, report);
    put(json, "check", checked);
    if (member(request.json, "withLinks") == true) put(json, "links", linkChoicesJson(review, *read, request));
    return json;
  }
  if (!format.empty()) return writeReport(report, request.json);
  Json json = replayJson(review, read->imported, report, language, request.zones);
  addBriefIfAsked(json, report, request.json);
  return json;
}

}  // namespace scalecalc
