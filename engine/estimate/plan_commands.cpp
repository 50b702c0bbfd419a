#include "engine/estimate/plan_commands.h"

#include "engine/base/text/format.h"
#include "engine/estimate/estimate_commands.h"
#include "engine/estimate/plan_report.h"
#include "engine/report/writers.h"
#include "engine/simulation/outcome/activity_rows.h"
#include "engine/simulation/outcome/summary_result.h"

namespace scalecalc {

namespace {

Json planJson(const Plan& plan, const Report& report, Language language) {
  constexpr std::string_view kCaseNames[] = {"asExpected", "halfAsLargeAgain", "tenMinutesEarly"};
  const auto price = priceOf(plan.with.scenario);
  const auto instant = [&](Seconds at) { return isoInstant(at, plan.localOf(at) - at); };
  const auto cost = [&](std::int64_t taskSeconds) { return price ? signedCostJson(taskSeconds, *price) : Json(); };
  Json json{{"needed", plan.needed},
            {"raiseAt", instant(plan.raiseAtSeconds)},
            {"restoreAt", instant(plan.restoreAtSeconds)},
            {"restoreMaximumAt", plan.actionSeconds.size() > 2 ? Json(instant(plan.actionSeconds.back())) : Json()},
            {"wayDownSeconds", plan.wayDownSeconds.value_or(Ranged()).usual()},
            {"extraCostUsd", cost(plan.extraTaskSeconds())},
            {"eventCostUsd", cost(plan.eventTaskSeconds())},
            {"vcpus", plan.vcpus() ? amountJson(*plan.vcpus()) : Json()},
            {"answer", sentences({report.sentence(), sentences(report.findings)}).in(language)},
            {"warnings", textsJson(report.cautions, language)}};
  put(json["range"], "wayDownSeconds", rangeJson(plan.wayDownSeconds));
  for (std::size_t i = 0; i < plan.cases.size(); ++i)
    put(json["cases"], kCaseNames[i],
        {{"withPlan", summaryJson(plan.cases[i].first, price)}, {"without", summaryJson(plan.cases[i].second, price)}});
  put(json, "scenario", documentJson({plan.with.scenario, plan.without.scenario}));
  return json;
}

}  // namespace

Checked<Json> planCommand(Request& request) {
  const auto settings = questionSettingsOf(request.json);
  if (!settings) return std::unexpected(settings.error());
  PlanQuestion question;
  if (const std::vector<Problem> problems = applyPlanSettings(question, *settings); !problems.empty())
    return std::unexpected(problems.front());
  const auto plan = planOf(question, request.zones);
  if (!plan) return std::unexpected(plan.error());
  const std::string format = textIn(request.json, "format");
  const Language language = languageOf(request.json);
  if (format == "link") return settingsJson(versionedLink(settingsOf(question)));
  if (format == "rows") return activityRows(plan->with, Narrator(plan->with.scenario), language);
  if (format == "export")
    return Json{{"scenario", documentJson({plan->with.scenario, plan->without.scenario})},
                {"changes", true},
                {"notes", textsJson(exportCautionsOf(*plan), language)}};
  const Report report = reportOf(*plan, wholeIn(request.json, "nowSeconds"));
  if (!format.empty()) return writeReport(report, request.json);
  Json json = planJson(*plan, report, language);
  addBriefIfAsked(json, report, request.json);
  return json;
}

}  // namespace scalecalc
