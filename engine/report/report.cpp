#include "engine/report/report.h"

#include "engine/core/arithmetic.h"
#include "engine/text/catalog/report.h"
#include "engine/text/catalog/units.h"
#include "engine/text/format.h"

namespace scalecalc {

Text Report::sentence() const { return sentences({joined({lead, headline}, " "), tail}); }

Table tableOf(Text title, std::vector<Column> columns, std::vector<Row> rows) {
  const std::size_t count = rows.size();
  return {std::move(title), std::move(columns), count, [held = std::move(rows)](std::size_t i) { return held[i]; }};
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

Text taskCount(Count tasks) { return tasks == 1 ? Text(msg::kOneTask) : msg::kManyTasks(tasks); }

Text taskTime(std::int64_t taskSeconds) {
  const Seconds unit = taskSeconds < 2 * kHour ? kMinute : kHour;
  const Micro amount = mulDivRound(kOne, taskSeconds, unit);
  const std::string number = decimal(amount, amount < 100 * kOne ? 1 : 0);
  return unit == kHour ? msg::kTaskHours(number) : msg::kTaskMinutes(number);
}

Text withCost(const Text& amount, std::int64_t taskSeconds, const std::optional<Price>& price) {
  return price ? amount + " · " + dollars(costOf(taskSeconds, *price)) : amount;
}

}  // namespace scalecalc
