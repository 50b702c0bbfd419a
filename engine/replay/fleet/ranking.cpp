#include "engine/replay/fleet/ranking.h"

#include <set>

#include "engine/base/arithmetic.h"
#include "engine/base/sorting.h"
#include "engine/base/text/format.h"
#include "engine/change/money.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/fleet.h"
#include "engine/words/catalog/ranges.h"

namespace scalecalc {
namespace {

Micro dollarsIn(const std::optional<Monthly>& monthly) { return monthly ? monthly->dollars.value_or(0) : 0; }

Text amountText(const Monthly& monthly, Platform platform) {
  return monthly.dollars ? roundDollars(std::abs(*monthly.dollars)) : taskTime(std::abs(monthly.taskSeconds), platform);
}

Row cellsOf(const FleetRow& row) {
  const auto amount = [&](const std::optional<Monthly>& monthly) -> Text {
    if (!monthly) return "–";
    return (row.isRough && monthly->taskSeconds != 0 ? "~" : "") + amountText(*monthly, row.platform);
  };
  Text saving = "–";
  if (row.cost && row.cost->taskSeconds != 0)
    saving = row.cost->taskSeconds < 0 ? amount(row.cost) : msg::kCostsMore(amount(row.cost));
  const Text advice =
      row.change.empty() ? (row.incidents > 0 ? msg::kNoOneChangeHelps : msg::kNoChangeAdvised) : row.change;
  return {row.shownName(),
          amount(row.bill),
          amount(row.waste),
          row.heldBy.empty() ? "–" : row.heldBy,
          row.incidents ? Text(*row.incidents) : "?",
          row.problem.empty() ? advice : row.problem,
          saving};
}

Text subjectOf(const Ranking& fleet) {
  std::set<Seconds> windows;
  std::vector<Text> regions;
  for (const FleetRow& each : fleet.rows) {
    if (each.windowSeconds > 0) windows.insert(roundTo(each.windowSeconds, each.windowSeconds >= kDay ? kDay : kHour));
    if (!each.region.empty() && !std::ranges::contains(regions, each.region)) regions.push_back(each.region);
  }
  Text span = windows.empty() ? Text() : duration(*windows.rbegin());
  if (windows.size() > 1) span = msg::kFromTo(duration(*windows.begin()), span);
  return joined(
      {msg::kServiceCount(fleet.rows.size()), span, regions.empty() ? Text() : msg::kListPricesOf(listed(regions))},
      " · ");
}

Coverage coverageOf(const Ranking& fleet) {
  const auto count = [&](auto&& test) { return std::ranges::count_if(fleet.rows, test); };
  Coverage coverage;
  if (const auto unjudged = count([](const FleetRow& each) { return !each.waste; }))
    coverage.leaveUnread(msg::kSomeNotJudged(unjudged));
  if (const auto unpriced = count([](const FleetRow& each) { return each.bill && !each.bill->dollars; }))
    coverage.leaveUnread(msg::kSomeNotPriced(unpriced));
  if (count([](const FleetRow& each) { return each.isRough; }) > 0) coverage.assume(msg::kSomeAreRough);
  std::set<std::pair<std::string, std::string>> seen;
  for (const FleetRow& each : fleet.rows) {
    if (!each.name.empty() && !seen.emplace(each.name, each.region.en).second)
      coverage.assume(msg::kCountedTwice(excerpt(each.name)));
  }
  return coverage;
}

}  // namespace

Ranking::Ranking(std::vector<FleetRow> unsorted) : rows(std::move(unsorted)) {
  sortCompactly(rows, [](const FleetRow& each) {
    const Monthly saved = each.saving();
    return std::tuple(-saved.dollars.value_or(0), -saved.taskSeconds, -each.incidents.value_or(0),
                      -dollarsIn(each.waste), each.folder);
  });
  for (const FleetRow& each : rows) {
    bill += dollarsIn(each.bill);
    waste += dollarsIn(each.waste);
    saving += dollarsIn(each.saving());
    priced += each.bill && each.bill->dollars ? 1 : 0;
    withIncidents += each.incidents > 0 ? 1 : 0;
  }
}

Report reportOf(const Ranking& fleet) {
  const Count advised =
      std::ranges::count_if(fleet.rows, [](const FleetRow& each) { return each.saving().taskSeconds > 0; });
  const Count judged = std::ranges::count_if(fleet.rows, [](const FleetRow& each) { return each.waste.has_value(); });
  const Count watched =
      std::ranges::count_if(fleet.rows, [](const FleetRow& each) { return each.incidents.has_value(); });
  Report report{.subject = subjectOf(fleet), .footnote = msg::kFleetMonthIs, .coverage = coverageOf(fleet)};
  if (fleet.saving > 0)
    report.headline = msg::kFleetCanSave(roundDollars(fleet.saving), roundDollars(fleet.bill));
  else if (advised > 0)
    report.headline = msg::kSomeCanRunLess(advised);
  else
    report.headline = judged > 0 ? msg::kNoSavingIn(judged) : Text(msg::kNoServiceJudged);
  report.tail = sentences({fleet.saving > 0 ? msg::kOneChangeEach(advised) : Text(),
                           watched > 0 ? msg::kHadIncidents(fleet.withIncidents, watched) : Text()});
  if (fleet.saving > fleet.waste) report.footnote = sentences({report.footnote, msg::kTargetSavesMore});
  if (fleet.priced > 0)
    report.figures = {{msg::kBillAMonth, roundDollars(fleet.bill)},
                      {msg::kWasteAMonth, roundDollars(fleet.waste)},
                      {msg::kSavingAMonth, roundDollars(fleet.saving)}};
  report.tables = {tableOf(msg::kFleetTitle,
                           {{msg::kServiceColumn},
                            {msg::kBillColumn, true},
                            {msg::kWasteColumn, true},
                            {msg::kHeldByColumn},
                            {msg::kIncidentsColumn, true},
                            {msg::kAdviceColumn},
                            {msg::kSavingColumn, true}},
                           listOf(fleet.rows, cellsOf))};
  return report;
}

}  // namespace scalecalc
