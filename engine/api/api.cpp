#include "engine/api/api.h"

#include "engine/api/result_types.h"
#include "engine/api/schema_command.h"
#include "engine/diagnose/check/check_command.h"
#include "engine/estimate/commands.h"
#include "engine/files/export/export_command.h"
#include "engine/files/fetch/fetch_commands.h"
#include "engine/files/patch/patch_command.h"
#include "engine/files/read/configuration_file.h"
#include "engine/replay/command/replay_commands.h"
#include "engine/replay/fleet/fleet_commands.h"
#include "engine/timeline/simulate_commands.h"
#include "engine/tune/tune_commands.h"
#include "engine/words/catalog/incident.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {
namespace {

Checked<Json> dispatch(std::string_view command, Request& request) {
  if (command == "estimate") return estimateCommand(request);

  if (command == "estimateFlags") return estimateFlagsCommand(request);
  if (command == "plan") return planCommand(request);
  if (command == "simulate") return simulateCommand(request);
  if (command == "replay") return replayCommand(request);
  if (command == "fleetRow") return fleetRowCommand(request);
  if (command == "fleet") return fleetCommand(request);
  if (command == "check") return checkCommand(request);
  if (command == "fetchScript") return fetchScriptCommand(request.json);
  if (command == "fetchCalls") return fetchCallsCommand(request.json);
  if (command == "fetchList") return fetchListCommand(request.json);
  if (command == "fetchFailure") return fetchFailureCommand(request.json);
  if (command == "fetchSummary") return fetchSummaryCommand(request.json);
  if (command == "tune") return tuneCommand(request);
  if (command == "export") return exportCommand(request);
  if (command == "patch") return patchCommand(request);
  if (command == "usualRegion") return usualRegionCommand(request.json);
  if (command == "schema") return schemaCommand(request.json);
  if (command == "resultTypes") return resultTypesCommand(request);
  if (command == "repeat") return repeatCommand(request);
  if (command == "scenario") return scenarioCommand(request);
  if (command == "openLink")
    return settingsFrom(member(request.json, "link")).and_then(openLink).transform(settingsJson);
  if (command == "fileNote") return Text(msg::kFileKeepsSettingsWhole).in(languageOf(request.json));
  if (command == "fault") return refuse("", hostFault(scalarText(member(request.json, "code"))));
  return refuse(command, msg::kUnknownKey);
}

Reply refusal(const Problem& problem, Language language) {
  return {printJson({{"problem", {{"place", problem.place}, {"reason", problem.reason.in(language)}}}})};
}

}  // namespace

Reply answer(std::string_view command, std::string_view request, std::span<const double> numbers, ZoneLookup zones,
             Progress progress, ZoneSpelling zoneSpelling, const HostStreams& host) {
  const auto parsed = parseJson(request);
  if (!parsed) return refusal(parsed.error(), Language::English);
  Request call{*parsed, numbers, zones, progress, zoneSpelling, host};
  auto result = dispatch(command, call);
  if (!result) return refusal(result.error(), languageOf(*parsed));
  Json reply;
  put(reply, "result", std::move(*result));
  return {printJson(reply), std::move(call.replyNumbers)};
}

}  // namespace scalecalc
