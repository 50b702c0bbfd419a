#include "engine/report/report.h"

#include <algorithm>

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/traffic.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {

Text Figure::line() const { return msg::kLabelled(label, range.empty() ? value : msg::kWithAside(value, range)); }

Text Report::sentence() const {
  const Text figure = range.empty() ? headline : msg::kWithAside(headline, range);
  const Text stop(figure.en.ends_with('.') ? "" : ".", figure.ja.ends_with("。") ? "" : "。");
  const Text opening = lead.empty() ? figure + stop : joined({lead, figure}, {" ", "："});
  if (tail.empty() && !lead.empty()) return opening + Text(".", "。");
  // In Japanese the tail is a sentence of its own.
  const bool ownSentence = !lead.empty() && !tail.en.empty() && tail.en[0] < 'a';
  return joined({opening, tail}, {ownSentence ? ". " : " ", lead.empty() || tail.ja.starts_with("の") ? "" : "。"});
}

std::vector<Text> Report::graveCautions() const {
  std::vector<Text> grave = cautions();
  grave.resize(std::min(grave.size(), findings.size() + coverage.unread().size()));
  return grave;
}

std::vector<Text> Report::cautions() const {
  std::vector<Text> cautions;
  for (const Diagnostic& each : findings) cautions.push_back(each.message);
  std::ranges::move(coverage.cautions(), std::back_inserter(cautions));
  return cautions;
}

Table tableOf(Text title, std::vector<Column> columns, std::vector<Row> rows) {
  const std::size_t count = rows.size();
  return {std::move(title), std::move(columns), count, [held = std::move(rows)](std::size_t i) { return held[i]; }};
}

const Table& Report::table(std::string_view id) const {
  const auto found = std::ranges::find(tables, id, &Table::id);
  assert(found != tables.end());
  return *found;
}

Table withId(std::string id, Table table) {
  table.id = std::move(id);
  return table;
}

Table withColumns(const Table& table, std::span<const std::size_t> kept) {
  const auto pick = [order = std::vector(kept.begin(), kept.end())](const auto& all) {
    std::remove_cvref_t<decltype(all)> some;
    for (const std::size_t each : order) some.push_back(all[each]);
    return some;
  };
  return {.title = table.title,
          .columns = pick(table.columns),
          .rowCount = table.rowCount,
          .row = [pick, row = table.row](std::size_t i) { return pick(row(i)); },
          .id = table.id};
}

Table inputsTable(std::vector<Row> rows) {
  return tableOf(msg::kInputs, {{msg::kSettingColumn}, {msg::kValueColumn}}, std::move(rows));
}

Table assumptionsTable(const Assumptions& assumptions) {
  std::vector<Row> rows;
  for (const Assumption& assumption : assumptions) {
    rows.push_back({assumption.input.field().label, assumption.input.shown(), evidenceName(assumption.evidence()),
                    assumption.explained()});
  }
  return tableOf(msg::kAssumptions,
                 {{msg::kSettingColumn}, {msg::kValueColumn, true}, {msg::kEvidenceColumn}, {msg::kSourceColumn}},
                 std::move(rows));
}

void addAssumptions(Report& report, const Assumptions& assumptions) {
  report.assumptions = assumptionsTable(assumptions);
  std::vector<Text> changed;
  for (const Assumption& each : assumptions) {
    if (each.evidence() == Evidence::Changed)
      changed.push_back(msg::kWithAside(each.input.field().label, each.input.shown()));
  }
  if (!changed.empty()) report.coverage.assume(msg::kChangedAssumptions(listed(changed)));
}

Text unitName(Platform platform) { return wordsOf(platform).unit; }

Text taskCount(Count tasks, Platform platform) {
  return tasks == 1 ? Text(wordsOf(platform).oneUnit) : wordsOf(platform).manyUnits(tasks);
}

Text taskTime(std::int64_t taskSeconds, Platform platform, std::int64_t largest) {
  if (taskSeconds == 0) return msg::kNone;
  const Seconds unit = std::max(taskSeconds, largest) < 2 * kHour ? kMinute : kHour;
  const Micro amount = mulDivRound(kOne, taskSeconds, unit);
  const std::string number = decimal(amount, amount < 100 * kOne ? 1 : 0);
  if (number == "1" && unit == kMinute) return msg::kOneTaskMinute(unitName(platform));
  return (unit == kHour ? msg::kTaskHours : msg::kTaskMinutes)(number, unitName(platform));
}

Text billedTime(std::int64_t taskSeconds, const Scenario& scenario, std::int64_t largest) {
  const Count sharing = scenario.scaling.hosts ? scenario.scaling.hosts->tasksPerHost : 1;
  return taskTime(taskSeconds / sharing, billedPlatformOf(scenario), largest / sharing);
}

Text inRegion(const Text& words, const std::optional<Price>& price) {
  return price && price->region ? msg::kWithAside(words, *price->region) : words;
}

Text withCost(const Text& amount, std::int64_t taskSeconds, const std::optional<Price>& price) {
  return price && taskSeconds > 0 ? amount + " · " + dollars(costOf(taskSeconds, *price)) : amount;
}

std::vector<Text> settingsNamed(const Table& inputs, const std::vector<Text>& labels) {
  std::vector<Text> named;
  for (const Text& label : labels) {
    for (std::size_t i = 0; i < inputs.rowCount; ++i) {
      if (const Row row = inputs.row(i); row[0] == label) named.push_back(msg::kLabelled(label, row[1]));
    }
  }
  return named;
}

Text messageCount(Count messages) { return messages == 1 ? Text(msg::kOneMessage) : msg::kManyMessages(messages); }

Text signedText(std::int64_t difference, const Text& size) {
  return difference == 0 ? Text(msg::kSame) : (difference > 0 ? "+" : "−") + size;
}

}  // namespace scalecalc
