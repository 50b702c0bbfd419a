#include "engine/files/export/export_command.h"

#include <algorithm>

#include "engine/base/text/format.h"
#include "engine/files/export/k6_script.h"
#include "engine/files/export/writers.h"
#include "engine/scenario/document.h"
#include "engine/simulation/agenda.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {

namespace {

Checked<Json> loadTestCommand(const Request& request) {
  return documentFrom(request)
      .and_then(
          [&](const Document& document) { return outcomeOf(document.scenario, request.zones, Detail::Activities); })
      .and_then([&](const Outcome& outcome) {
        return k6ScriptOf(outcome, textIn(request.json, "url"), languageOf(request.json));
      })
      .transform([](const std::string& script) { return Json(script); });
}

}  // namespace

Checked<Json> exportCommand(Request& request) {
  constexpr std::string_view kFormats[] = {"terraform", "cloudformation", "cli"};
  constexpr std::string (*kWriters[])(ExportPlan&, Language) = {terraformOf, cloudFormationOf, cliCommandsOf};
  const std::string name = textIn(request.json, "format");
  if (plainText(name) == "k6") return loadTestCommand(request);
  const auto format = std::ranges::find(kFormats, plainText(name)) - kFormats;
  if (format == std::ssize(kFormats))
    return refuse("export", msg::kNotAChoice(excerpt(name), "terraform, cloudformation, cli, k6"));
  const auto document = documentFrom(request);
  if (!document) return std::unexpected(document.error());
  const Scenario& scenario = document->scenario;
  if (const auto agenda = agendaOf(scenario, request.zones); !agenda) return std::unexpected(agenda.error());

  std::optional<Scenario> before =
      document->pinned && !isRecording(*document->pinned) ? document->pinned : std::nullopt;
  if (const Json& given = member(request.json, "before"); !given.is_null()) {
    const auto read = readDocument(given);
    if (!read) return refuse(memberPlace("before", read.error().place), read.error().reason);
    before = read->scenario;
  }
  const bool onlyChanges = member(request.json, "changes") == true;
  ExportOptions options{static_cast<ExportFormat>(format),          ownerOf(scenario), onlyChanges,
                        onlyChanges && before ? &*before : nullptr, request.zones,     request.zoneSpelling};
  for (const auto& [key, given] : {std::pair{"cluster", &options.owner.cluster},
                                   {"service", &options.owner.name},
                                   {"region", &options.owner.region}}) {
    if (!textIn(request.json, key).empty()) *given = textIn(request.json, key);
  }
  const Language language = languageOf(request.json);
  return exportPlanOf(scenario, options).transform([&](ExportPlan&& plan) {
    for (const Json& note : member(request.json, "notes")) plan.notes.emplace_back(scalarText(note));
    Json code = kWriters[format](plan, language);
    return member(request.json, "withNotes") == true ? Json{{"code", code}, {"notes", textsJson(plan.notes, language)}}
                                                     : code;
  });
}

}  // namespace scalecalc
