#include "engine/api/replay_commands.h"

#include "engine/api/replay_json.h"
#include "engine/api/replay_sharing.h"
#include "engine/report/replay_report.h"
#include "engine/text/catalog/replay.h"

namespace scalecalc {

namespace {

void warnOfReading(Replay& replay, const ReplayRequest& read) {
  const Imported& imported = read.imported;
  if (const std::size_t services = candidatesOf(imported).size();
      services > 1 && read.options.service.empty() && !replay.service.recorded.namedByLogs)
    replay.warnings.push_back(msg::kOneOfSeveral(services));
  if (imported.hasZonelessTimes)
    replay.warnings.push_back(msg::kZoneAssumed(read.importing.timeZone.empty() ? "UTC" : read.importing.timeZone));
  std::ranges::move(unusedFilesOf(imported), std::back_inserter(replay.warnings));
  for (const OpenQuestion& question : replay.questions) {
    if (!read.options.values.contains(question.key)) replay.warnings.push_back(question.asked);
  }
}

}  // namespace

Checked<Json> replayCommand(Request& request) {
  const std::string format = textIn(request.json, "format");
  const Language language = languageOf(request.json);
  const auto read = replayRequestOf(request, format == "page");
  if (!read) return std::unexpected(read.error());
  Replay replay(read->imported, read->service(), read->options, request.zones);
  if (format == "rows") return changeRows(replay, language);
  warnOfReading(replay, *read);
  const Review review(replay, read->atSeconds, request.zones);
  if (format == "saved") return savedFileJson(review, *read);
  if (format == "links") return linkChoicesJson(review, *read, request);
  const Report report = reportOf(review, read->imported, request.zones);
  if (format == "page") {
    Json json = pageJson(review, read->imported, report);
    if (member(request.json, "withLinks") == true) put(json, "links", linkChoicesJson(review, *read, request));
    return json;
  }
  if (!format.empty()) return writeReport(report, request.json);
  Json json = replayJson(review, read->imported, report, language, request.zones);
  addBriefIfAsked(json, report, request.json);
  return json;
}

}  // namespace scalecalc
