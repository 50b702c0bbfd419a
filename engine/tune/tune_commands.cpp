#include "engine/tune/tune_commands.h"

#include "engine/report/writers.h"
#include "engine/scenario/document.h"
#include "engine/tune/tune_page.h"
#include "engine/tune/tune_report.h"
#include "engine/tune/tuning_result.h"
#include "engine/words/catalog/tune.h"

namespace scalecalc {

Checked<Json> tuneCommand(Request& request) {
  const auto options = settingsFrom(member(request.json, "settings")).and_then(readTuneOptions);
  if (!options) return std::unexpected(options.error());
  const auto today = documentFrom(request).and_then(
      [&](Document document) { return outcomeOf(std::move(document.scenario), request.zones, Detail::Activities); });
  if (!today) return std::unexpected(today.error());

  const std::string format = textIn(request.json, "format");
  // A link names its goal, since one without any is from when the cheapest was usual.
  if (format == "goal") return nameOf(options->goal.value_or(usualGoalFor(*today)));

  const Diagnosis diagnosis = diagnose(*today, Narrator(today->scenario), request.zones);
  const Tuning tuning = tune(*today, *options, request.zones, request.progress);
  Report report = reportOf(tuning, *today, diagnosis, *options);

  const Language language = languageOf(request.json);
  if (format.empty())
    return tuningDescription().write({tuning, *today, diagnosis, report, request.json}, {.language = language});
  if (format == "rows") return frontRows(tuning, today->scenario, language);

  if (format == "page")
    return tunePageDescription().write({.report = report,
                                        .today = tuning.today,
                                        .recommended = onlyIf(!tuning.best.empty(), tuning.recommended()),
                                        .isPicked = tuning.isPicked,
                                        .front = tuning.front,
                                        .singles = tuning.singles,
                                        .findings = diagnosis.findings},
                                       {});
  for (const Diagnostic& each : diagnosis.findings) report.paragraphs.push_back(msg::kTodayFinding(each.message));
  return writeReport(report, request.json);
}

}  // namespace scalecalc
