#include "engine/api/result_types.h"

#include "engine/change/remedies.h"
#include "engine/diagnose/check/check_result.h"
#include "engine/estimate/results.h"
#include "engine/replay/command/replay_result.h"
#include "engine/replay/fleet/fleet_commands.h"
#include "engine/report/report_result.h"
#include "engine/timeline/simulation_result.h"
#include "engine/tune/tuning_result.h"

namespace scalecalc {

Checked<Json> resultTypesCommand(Request& /*request*/) {
  Declarations declarations{
      {"Range",
       "/** The spread of a few plausible runs. It is no confidence interval. */\nexport type Range = [low: number, high: number];"},
      {"Severity", "export type Severity = " + unionOf(kSeverityNames) + ";"},
      {"Goal", "export type Goal = " +
                   unionOf(std::array{nameOf(Goal::Safe), nameOf(Goal::Balanced), nameOf(Goal::Cheapest)}) + ";"},
      {"RemedyName", "export type RemedyName = " + unionOf(listOf(remedy::all(), &Remedy::name)) + ";"}};
  const Entries* const results[] = {&descriptionOf(std::type_identity<ServiceAnswer>()),
                                    &descriptionOf(std::type_identity<GroupAnswer>()),
                                    &descriptionOf(std::type_identity<BacklogEstimate>()),
                                    &descriptionOf(std::type_identity<Plan>()),
                                    &simulationDescription(),
                                    &replayDescription(),
                                    &fleetDescription(),
                                    &checkDescription(),
                                    &tuningDescription()};
  for (const Entries* each : results) each->type(declarations);

  std::string source;
  for (const auto& [name, declaration] : declarations) source += declaration + "\n\n";
  return source;
}

}  // namespace scalecalc
