#include "engine/replay/command/replay_commands.h"

#include "engine/diagnose/check/check_command.h"
#include "engine/diagnose/check/check_report.h"
#include "engine/diagnose/check/fixes.h"
#include "engine/diagnose/check/review_page.h"
#include "engine/replay/command/replay_page.h"
#include "engine/replay/command/replay_result.h"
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
    replay.coverage.assume(msg::kOneOfSeveral(services));
  if (imported.hasZonelessTimes && !replay.obstacle)
    replay.coverage.assume(msg::kZoneAssumed(read.importing.timeZone.empty() ? "UTC" : read.importing.timeZone));
  replay.coverage.absorb(unusedFilesOf(imported));
  for (const OpenQuestion& question : replay.questions) {
    if (!read.options.values.contains(question.key)) replay.coverage.assume(question.asked);
  }
}

// Settings with no history get the review of `check`. It opens on the worst service, unless one was asked for.
std::pair<std::optional<ReviewPage>, Text> reviewSettings(const Request& request, ReplayRequest& read) {
  const std::vector<RecordedService>& services = read.imported.services;
  if (read.imported.hasHistory()) return {};
  auto check = checkOf(request, read.imported, read.importing);
  if (!check || check->services.empty()) return {};
  const auto nameOf = [](const CheckedService& each) { return each.now->service.recorded.nameWithEnvironment(); };
  auto chosen = std::ranges::find(check->services, read.service()->nameWithEnvironment(), nameOf);
  if (read.options.service.empty() || chosen == check->services.end()) chosen = check->services.begin();
  read.options.service = nameOf(*chosen);
  read.chosen =
      std::ranges::find(services, read.options.service, &RecordedService::nameWithEnvironment) - services.begin();
  ReviewPage page = reviewPageOf(*check, *chosen);
  page.patch = fixesOf(*check, member(request.json, "files"), read.importing, Fixes::Extent::All).diff;
  return {std::move(page), tallyOf(*chosen).empty() ? Text() : msg::kReviewFinds(tallyOf(*chosen))};
}

}  // namespace

Checked<Json> replayCommand(Request& request) {
  const std::string format = textIn(request.json, "format");
  const Language language = languageOf(request.json);
  auto read = replayRequestOf(request, format == "page");
  if (!read) return std::unexpected(read.error());
  const auto [checked, found] =
      format == "page" ? reviewSettings(request, *read) : std::pair<std::optional<ReviewPage>, Text>();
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
  Report report = reportOf(review, read->imported);
  report.tail = sentences({found, report.tail});
  std::optional<Against> against;
  if (read->against && !replay.obstacle) {
    auto held = againstOf(*read->against, replay, review.symptoms, request.zones);
    // The page keeps its form, so that more files can be added.
    if (!held && format != "page") return std::unexpected(held.error());
    held ? tellAgainst(against.emplace(std::move(*held)), replay, report)
         : report.coverage.leaveUnread(held.error().reason);
  }
  const ReplayResult result{
      .review = review, .against = against, .imported = read->imported, .report = report, .request = request.json};
  if (format == "page") {
    ReplayPage page = replayPageOf(review, report);
    page.review = checked;
    Json json = replayFormDescription().write(result, {});
    put(json, "page", replayPageDescription().write(page, {}));
    if (member(request.json, "withLinks") == true) put(json, "links", linkChoicesJson(review, *read, request));
    return json;
  }
  if (!format.empty()) return writeReport(report, request.json);
  return replayDescription().write(result, {.language = language});
}

}  // namespace scalecalc
