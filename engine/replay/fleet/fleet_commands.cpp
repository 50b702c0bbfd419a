#include "engine/replay/fleet/fleet_commands.h"

#include "engine/base/text/format.h"
#include "engine/files/settings/service_pricing.h"
#include "engine/replay/command/replay_request.h"
#include "engine/replay/fleet/ranking.h"
#include "engine/report/report_result.h"
#include "engine/report/writers.h"

namespace scalecalc {
namespace {

struct FleetResult {
  const Ranking& fleet;
  const Report& report;
  const Json& request;
};

// To the cent.
std::optional<Amount> dollarsOf(const std::optional<Monthly>& monthly) {
  if (!monthly || !monthly->dollars) return std::nullopt;
  return Amount{(*monthly->dollars < 0 ? -1 : 1) * roundTo(std::abs(*monthly->dollars), kOne / 100)};
}

std::optional<Count> hoursOf(const std::optional<Monthly>& monthly) {
  return monthly.transform([](const Monthly& each) { return mulDivRound(1, each.taskSeconds, kHour); });
}

std::optional<Text> ifAny(const Text& words) { return onlyIf(!words.empty(), words); }

const Description<FleetRow>& serviceDescription() {
  static const auto kService =
      Description<FleetRow>("FleetService")
          .add("name", &FleetRow::shownName)
          .add("monthlyBillUsd", [](const FleetRow& each) { return dollarsOf(each.bill); })
          .about("Each sum is of 730 hours of ordinary load. It is null where there is no price, or as `problem` says.")
          .add("monthlySurplusUsd", [](const FleetRow& each) { return dollarsOf(each.waste); })
          .about("The waste: the surplus, and what only the minimum holds.")
          .add("heldBy", [](const FleetRow& each) { return ifAny(each.heldBy); })
          .add("incidents", &FleetRow::incidents)
          .add("change", [](const FleetRow& each) { return ifAny(each.change); })
          .add("monthlySavingUsd", [](const FleetRow& each) { return dollarsOf(each.saving()); })
          .add("monthlyCostUsd", [](const FleetRow& each) { return dollarsOf(each.cost); })
          .about("Of the change, with its sign. One that prevents an incident may cost more.")
          .add("monthlyTaskHours", [](const FleetRow& each) { return hoursOf(each.bill); })
          .add("monthlySavingTaskHours", [](const FleetRow& each) { return hoursOf(each.saving()); })
          .add("rough", &FleetRow::isRough)
          .add("problem", [](const FleetRow& each) { return ifAny(each.problem); })
          .add("folder", &FleetRow::folder);
  return kService;
}

const Description<FleetResult>& resultDescription() {
  const auto total = [](Micro Ranking::* sum) {
    return [sum](const FleetResult& each) {
      return dollarsOf(Monthly{.dollars = onlyIf(each.fleet.priced > 0, each.fleet.*sum)});
    };
  };
  static const auto kFleet =
      Description<FleetResult>("Fleet")
          .include([](const FleetResult& each) { return Worded{each.report, each.report.sentence(), each.request}; },
                   wordsDescription())
          .add("monthlyBillUsd", total(&Ranking::bill))
          .about("This and the next two are of the services that have a price.")
          .add("monthlySurplusUsd", total(&Ranking::waste))
          .add("monthlySavingUsd", total(&Ranking::saving))
          .add(
              "services", [](const FleetResult& each) { return each.fleet.rows; }, serviceDescription())
          .about("The most to save first.");
  return kFleet;
}

Json csvRows(const Ranking& fleet, Language language) {
  constexpr const char* kColumns[] = {"name",
                                      "monthlyBillUsd",
                                      "monthlySurplusUsd",
                                      "heldBy",
                                      "incidents",
                                      "change",
                                      "monthlySavingUsd",
                                      "monthlyCostUsd",
                                      "monthlyTaskHours",
                                      "monthlySavingTaskHours",
                                      "rough",
                                      "problem",
                                      "folder"};
  Json rows = Json::array({Json::array()});
  for (const char* column : kColumns) push(rows[0], column);
  for (const FleetRow& each : fleet.rows) {
    const Json service = serviceDescription().write(each, {.language = language});
    Json cells = Json::array();
    for (const char* column : kColumns) push(cells, member(service, column));
    push(rows, std::move(cells));
  }
  return rows;
}

}  // namespace

const Entries& fleetDescription() { return resultDescription(); }

Checked<Json> fleetRowCommand(Request& request) {
  // A bad price is the user's to mend, and no fault of one folder.
  if (const auto prices = pricingChoicesOf(request.json); !prices) return std::unexpected(prices.error());
  FleetRow row{.problem = textIn(request.json, "failure")};
  if (row.problem.empty()) {
    const auto read = replayRequestOf(request, false);
    row = read ? fleetRowOf(Replay(read->imported, read->service(), read->options, request.zones), request.zones)
               : FleetRow{.problem = read.error().reason};
  }
  row.folder = textIn(request.json, "folder");
  return fleetRowDescription().write(row, {});
}

Checked<Json> fleetCommand(Request& request) {
  const Ranking fleet(
      listOf(member(request.json, "rows"), [](const Json& row) { return fleetRowDescription().read(row); }));
  const Report report = reportOf(fleet);
  const std::string format = textIn(request.json, "format");
  const Language language = languageOf(request.json);
  if (format.empty()) return resultDescription().write({fleet, report, request.json}, {.language = language});
  if (format == "rows") return csvRows(fleet, language);
  if (format == "page")
    return Json{{"report", reportDescription().write(report, {})}, {"folders", listOf(fleet.rows, &FleetRow::folder)}};
  return writeReport(report, request.json);
}

}  // namespace scalecalc
