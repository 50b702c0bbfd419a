#include "engine/files/output/log_record.h"
#include "engine/files/output/output.h"
#include "engine/files/tables/numbers.h"

namespace scalecalc {

// Between rows and records: the AWS CLI prints records as rows, and people keep rows of metrics as records.
namespace {

bool isKeyLike(std::string_view cell) {
  return !cell.empty() && cell.size() < 40 &&
         std::ranges::all_of(
             cell,
             [](char letter) {
               return (letter >= 'A' && letter <= 'Z') || (letter >= 'a' && letter <= 'z') || letter == '_';
             });
}

class RecordsOfRows {
 public:
  void take(RowCells row) {
    // The borders of a drawn table leave empty cells at both ends.
    const bool drawn = row.size() > 2 && row.front().empty() && row.back().empty();
    std::size_t border = 0;
    while (drawn && 2 * border + 2 < row.size() && row[border].empty() && row[row.size() - 1 - border].empty())
      ++border;
    const RowCells cells = row.subspan(border, row.size() - 2 * border);
    if (takeMetricText(cells) || std::ranges::all_of(cells, meansNothing) || cells.front().starts_with("+-")) return;
    if (drawn && cells.size() == 1 && isKeyLike(cells[0])) return endSection();
    if (cells.size() > 1 && header_.empty() && listed_.is_null() && isHeader(cells))
      return header_.assign(cells.begin(), cells.end());
    if (drawn && cells.size() == 2 && header_.empty() && isKeyLike(cells[0])) {
      if (listed_.contains(cells[0])) endSection();
      return put(listed_, cells[0], cells[1]);
    }
    Json record;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string_view value = cells[i] == "None" ? "" : cells[i];
      if (header_.size() == cells.size())
        put(record, header_[i], value);
      else
        push(record, value);
    }
    push(records_, std::move(record));
  }

  Json finish() {
    endSection();
    return std::move(records_);
  }

 private:
  static bool isHeader(RowCells cells) {
    return cells.size() < 100 && std::ranges::all_of(cells, isKeyLike) && !std::ranges::contains(cells, "None");
  }

  // A table too wide for the terminal lists each record's keys and values downwards.
  void endSection() {
    if (!listed_.is_null()) push(records_, std::exchange(listed_, {}));
    header_.clear();
  }

  // get-metric-data as text has a line for each result, then one for each of its times and values.
  bool takeMetricText(RowCells cells) {
    if (cells[0] == "METRICDATARESULTS") {
      push(records_, {{"Id", cellOf(cells, 1)},
                      {"Label", cellOf(cells, 2)},
                      {"StatusCode", cellOf(cells, 3)},
                      {"Timestamps", Json::array()},
                      {"Values", Json::array()}});
      return true;
    }
    const char* list = cells[0] == "TIMESTAMPS" ? "Timestamps" : "Values";
    if ((cells[0] != "TIMESTAMPS" && cells[0] != "VALUES") || records_.empty() || !records_.back().contains(list))
      return false;
    for (const std::string_view cell : cells.subspan(1)) push(records_.back()[list], cell);
    return true;
  }

  Json records_ = Json::array();
  OwnedRow header_;
  Json listed_;
};

// The values of a flat record or list, or nothing if it holds others.
std::optional<OwnedRow> flatValuesOf(const Json& item, std::span<const double> numbers) {
  OwnedRow values;
  if (const auto column = columnOf(item, numbers)) {
    for (const double number : *column) values.push_back(printJson(number));
    return values;
  }
  if (!item.is_structured() || std::ranges::any_of(item, &Json::is_structured)) return std::nullopt;
  for (const Json& value : item) values.push_back(scalarText(value));
  return values;
}

}  // namespace

Json recordsOfRows(const Rows& rows, const std::vector<OwnedRow>& head) {
  const auto tells = [](const std::string& cell) {
    return isLogPhrase(cell) || cell == "METRICDATARESULTS" || cell == "MinCapacity" || cell == "MinSize";
  };
  if (std::ranges::none_of(head, [&](const OwnedRow& row) { return std::ranges::any_of(row, tells); })) return nullptr;
  RecordsOfRows records;
  rows.forEach([&](std::size_t, RowCells cells) {
    records.take(cells);
    return true;
  });
  return records.finish();
}

std::optional<Rows> rowsOfList(const Json& list, FileReading& reading) {
  // Scheduled actions have times and numbers too.
  if (list.size() < 2 || isSetting({list[0], "", reading})) return std::nullopt;
  const std::span<const double> numbers = reading.options.numbers;
  const auto first = flatValuesOf(list[0], numbers);
  const auto second = flatValuesOf(list[1], numbers);
  const auto isTime = [](const std::string& value) { return anyTimeIn(value).has_value(); };
  const auto isValue = [&](const std::string& value) { return isNumber(value) && !isTime(value); };
  const auto isProse = [](const std::string& value) {
    return std::ranges::count(value, ' ') > 3 || value.starts_with("arn:") || value.contains(":service:");
  };
  if (!first || !second || std::ranges::none_of(*first, isTime) || std::ranges::none_of(*second, isValue) ||
      std::ranges::any_of(*first, isProse))
    return std::nullopt;
  const bool keyed = list[0].is_object() && !columnOf(list[0], numbers);
  OwnedRow keys;
  for (auto item = list[0].begin(); keyed && item != list[0].end(); ++item) keys.push_back(item.key());
  std::string packed;
  const auto add = [&](const OwnedRow& row) {
    for (const std::string& cell : row) packed.append(cell).push_back(&cell == &row.back() ? kRowEnd : kCellEnd);
  };
  add(keys);
  for (const Json& item : list) {
    OwnedRow row = keyed ? OwnedRow() : flatValuesOf(item, numbers).value_or(OwnedRow());
    for (const std::string& key : keys) row.push_back(scalarText(member(item, key)));
    add(row);
  }
  return Rows(Json::array({std::move(packed)}));
}

}  // namespace scalecalc
