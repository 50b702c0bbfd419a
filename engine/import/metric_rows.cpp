#include <array>
#include <charconv>

#include "engine/core/calendar.h"
#include "engine/import/readers.h"
#include "engine/text/catalog/problems.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/catalog/units.h"
#include "engine/text/format.h"

namespace scalecalc {

// Metrics as a table: a column of times and a column for each series, under any number of header rows.
namespace {

std::string_view cellOf(const Json& row, std::size_t column) {
  if (!row.is_array() || column >= row.size() || !row[column].is_string()) return {};
  const std::string_view cell = row[column].get_ref<const std::string&>();
  const std::size_t first = cell.find_first_not_of(" \t");
  return first == std::string_view::npos ? std::string_view()
                                         : cell.substr(first, cell.find_last_not_of(" \t\r") + 1 - first);
}

// 11/12/2026 09:00, where the year comes last.
struct YearLast {
  int first = 0;
  int second = 0;
  std::string_view year;
  std::string_view rest;
};
std::optional<YearLast> yearLast(std::string_view cell) {
  YearLast date;
  for (int* part : {&date.first, &date.second}) {
    const std::size_t digits = std::from_chars(cell.data(), cell.data() + cell.size(), *part).ptr - cell.data();
    if (digits == 0 || digits > 2 || digits == cell.size() || !std::string_view("/.-").contains(cell[digits]))
      return std::nullopt;
    cell.remove_prefix(digits + 1);
  }
  date.year = cell.substr(0, cell.find_first_not_of("0123456789"));
  date.rest = cell.substr(date.year.size() + (cell.substr(date.year.size()).starts_with(',') ? 1 : 0));
  return date.year.size() == 4 || date.year.size() == 2 ? std::optional(date) : std::nullopt;
}

std::string yearFirst(std::string_view year, int month, std::string_view day) {
  return (year.size() == 2 ? "20" : "") + std::string(year) + "-" + std::to_string(month) + "-" + std::string(day);
}

// "13 Nov 2026 09:00" and "November 13, 2026 09:00" as "2026-11-13 09:00". Anything else stays as it is.
std::string withMonthAsNumber(std::string_view cell) {
  if (cell.size() < 8 || cell[4] == '-' || cell[4] == '/' ||
      cell.find_first_not_of("0123456789.") == std::string_view::npos)
    return std::string(cell);
  std::string_view rest = cell;
  std::array<std::string, 3> words;
  for (std::string& word : words) {
    word = plainText(rest.substr(0, rest.find_first_of(" ,-/")));
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" ,-/", rest.find_first_of(" ,-/"))));
  }
  for (int month = 0; month < 12; ++month) {
    const std::string_view name = kMonthNames.substr(3 * static_cast<std::size_t>(month), 3);
    const bool monthFirst = words[0].starts_with(name);
    if (!monthFirst && !words[1].starts_with(name)) continue;
    return yearFirst(words[2], month + 1, words[monthFirst ? 1 : 0]) + " " + std::string(rest);
  }
  return std::string(cell);
}

std::expected<Instant, Text> timeIn(std::string_view cell, DateOrder order) {
  const auto date = yearLast(cell);
  if (!date) return instantOf(withMonthAsNumber(cell));
  const auto [month, day] = order == DateOrder::DayFirst || date->first > 12 ? std::pair(date->second, date->first)
                                                                             : std::pair(date->first, date->second);
  const auto instant = typedInstant(yearFirst(date->year, month, std::to_string(day)) + std::string(date->rest));
  return instant ? instant : std::unexpected(msg::kNotAnInstant(excerpt(cell)));
}

bool meansNothing(std::string_view cell) {
  const std::string word = cell.size() <= 9 ? plainText(cell) : "?";
  return word.empty() || word == "-" || word == "null" || word == "nan" || word == "n/a" || word == "#n/a" ||
         word == "na" || word == "none" || word == "undefined";
}

bool isUnit(std::string_view cell) {
  constexpr std::string_view kUnits[] = {"%", "percent", "count", "tasks", "instances", "s", "ms", "seconds", "bytes"};
  return meansNothing(cell) || cell.starts_with('(') || cell.starts_with('[') ||
         std::ranges::contains(kUnits, plainText(cell));
}

// Whether a comma in the cell can only be a decimal one.
bool hasDecimalComma(std::string_view cell) {
  const std::size_t comma = cell.rfind(',');
  if (comma == std::string_view::npos || cell.find('.', comma) != std::string_view::npos) return false;
  const std::size_t digits = cell.substr(comma + 1, cell.find_first_not_of("0123456789", comma + 1) - comma - 1).size();
  return digits > 0 &&
         (digits != 3 || cell.contains('.') || cell.starts_with("0,") || (comma > 3 && cell.find(',') == comma));
}

std::expected<Micro, Text> numberIn(std::string_view cell, bool decimalComma) {
  std::string text(cell);
  if (decimalComma && text.contains(',')) {
    std::erase(text, '.');
    std::ranges::replace(text, ',', '.');
  }
  char* end = nullptr;
  const double plain =
      text.find_first_not_of("0123456789.eE+-") == std::string::npos ? std::strtod(text.c_str(), &end) : 0;
  if (end == text.c_str() + text.size()) return microOf(plain);
  return typedAmount(text);
}

class MetricTable {
 public:
  MetricTable(const Json& rows, char separator, FileReading& reading)
      : rows_(rows), separator_(separator), reading_(reading), order_(reading.options.dateOrder) {}

  void read(const std::string& fileName) {
    if (!findData()) return reading_.fail("", whyNoTable());
    survey();
    std::vector<RecordedSeries> series(width_);
    firstFaults_.resize(width_);
    for (std::size_t row = firstRow_; row < rows_.size() && !reading_.problem; ++row) readRow(row, series);
    std::size_t datapoints = 0;
    std::map<std::string, int> uses;
    for (std::size_t column = 0; column < width_; ++column) {
      if (series[column].points.empty()) continue;
      std::string label = labelOf(column);
      if (label.empty() || plainText(label) == "value") label = fileName.substr(fileName.find_last_of("/\\") + 1);
      if (const int use = ++uses[label]; use > 1) label += " (" + std::to_string(use) + ")";
      datapoints += series[column].points.size();
      reading_.imported.series.push_back({label, std::move(series[column].points)});
    }
    if (datapoints == 0) reading_.fail("", msg::kNoNumbers);
    reading_.held.push_back(msg::kHeldSeries(reading_.imported.series.size(), datapoints));
  }

 private:
  // The time, which a spreadsheet may have split into a date and a time of day.
  std::string timeCell(const Json& row) const {
    return std::string(cellOf(row, timeColumn_)) + (splitTime_ ? " " + std::string(cellOf(row, timeColumn_ + 1)) : "");
  }

  bool findData() {
    for (firstRow_ = 0; firstRow_ < std::min<std::size_t>(rows_.size(), 200); ++firstRow_) {
      const Json& row = rows_[firstRow_];
      for (timeColumn_ = 0; timeColumn_ < std::min<std::size_t>(row.size(), 50); ++timeColumn_) {
        // A title may hold a date too, but the row after a title does not.
        const auto isTime = [&](const Json& in) { return timeIn(cellOf(in, timeColumn_), order_).has_value(); };
        const bool alone = firstRow_ + 1 < rows_.size() && !cellOf(rows_[firstRow_ + 1], timeColumn_).empty() &&
                           !isTime(rows_[firstRow_ + 1]) && firstRow_ == 0;
        if (!isTime(row) || alone || row.size() < 2) continue;
        splitTime_ = !cellOf(row, timeColumn_).contains(':') && cellOf(row, timeColumn_ + 1).contains(':');
        return true;
      }
    }
    return false;
  }

  Text whyNoTable() const {
    const auto filled = [](const Json& row) { return row.size() > 1 || !cellOf(row, 0).empty(); };
    if (std::ranges::none_of(rows_, filled)) return msg::kEmptyFile;
    for (std::size_t i = 0; i < std::min<std::size_t>(rows_.size(), 200); ++i) {
      const std::string_view first = cellOf(rows_[i], 0);
      if (first.starts_with("An error occurred ("))
        return msg::kAwsError(excerpt(first.substr(19, first.find(')') - 19)));
      if (first.find_first_of("0123456789") != std::string_view::npos && numberIn(cellOf(rows_[i], 1), false) &&
          !cellOf(rows_[i], 1).empty())
        return msg::kLabelled(msg::kLine(i + 1), msg::kNotAnInstant(excerpt(first)));
    }
    return msg::kUnknownFile;
  }

  // Settles what single cells leave open: the order of day and month, and what a comma means.
  void survey() {
    std::string_view ambiguousDate;
    std::string_view groupedNumber;
    for (std::size_t i = firstRow_; i < rows_.size(); ++i) {
      const Json& row = rows_[i];
      width_ = std::max(width_, std::min<std::size_t>(row.size(), 1'000));
      if (const auto date = yearLast(cellOf(row, timeColumn_))) {
        if (date->first > 12 || date->second > 12)
          order_ = date->first > 12 ? DateOrder::DayFirst : DateOrder::MonthFirst;
        if (date->first != date->second) ambiguousDate = cellOf(row, timeColumn_);
      }
      for (std::size_t column = 0; column < row.size(); ++column) {
        const std::string_view cell = cellOf(row, column);
        if (column == timeColumn_ || !cell.contains(',') || !numberIn(cell, true)) continue;
        decimalComma_ = decimalComma_ || hasDecimalComma(cell);
        if (!cell.contains('.')) groupedNumber = cell;
      }
    }
    if (!groupedNumber.empty() && !decimalComma_ && separator_ == ';')
      reading_.fail("", msg::kAmbiguousComma(excerpt(groupedNumber)));
    if (order_ != DateOrder::Unknown || ambiguousDate.empty()) return;
    reading_.imported.hasAmbiguousDates = true;
    reading_.fail("", msg::kAmbiguousDate(excerpt(ambiguousDate)));
  }

  void readRow(std::size_t index, std::vector<RecordedSeries>& series) {
    const Json& row = rows_[index];
    const std::string written = timeCell(row);
    // Empty rows, a header repeated by joining two exports, and a row of totals have no digit for a time.
    if (written.find_first_of("0123456789") == std::string::npos) return;
    const auto atLine = [&](const Text& reason) { return msg::kLabelled(msg::kLine(index + 1), reason); };
    const auto time = timeIn(written, order_);
    if (!time) return reading_.fail("", atLine(time.error()));
    const Seconds atSeconds = reading_.epochOf(*time);
    for (std::size_t column = 0; column < std::min(row.size(), width_); ++column) {
      const std::string_view cell = cellOf(row, column);
      if (column == timeColumn_ || (splitTime_ && column == timeColumn_ + 1) || cell.empty()) continue;
      const auto value = numberIn(cell, decimalComma_);
      if (value && *value >= 0) series[column].points.push_back({atSeconds, std::min(*value, kMostAmount)});
      std::optional<Text>& fault = firstFaults_[column];
      const bool unreadable = !value && !meansNothing(cell);
      if (unreadable && !fault) fault = atLine(value.error());
      // A column that never holds a number is one of notes, unless its cells are numbers with some unit.
      const bool numeric =
          !series[column].points.empty() || (unreadable && cell[0] >= '0' && cell[0] <= '9' && !timeIn(cell, order_));
      if (fault && numeric) return reading_.fail("", *fault);
    }
  }

  // The console's "Label" row, or else the nearest text above the data that is not a unit under a name.
  std::string labelOf(std::size_t column) const {
    std::string_view label;
    for (std::size_t row = 0; row < firstRow_; ++row) {
      const std::string_view cell = cellOf(rows_[row], column);
      if (label.empty() || !isUnit(cell)) label = cell;
      if (plainText(cellOf(rows_[row], 0)) == "label") break;
    }
    return std::string(label);
  }

  const Json& rows_;
  char separator_;
  FileReading& reading_;
  DateOrder order_;
  std::size_t firstRow_ = 0;
  std::size_t timeColumn_ = 0;
  std::size_t width_ = 0;
  std::vector<std::optional<Text>> firstFaults_;  // By column.
  bool splitTime_ = false;
  bool decimalComma_ = false;
};

}  // namespace

void readMetricRows(const Json& rows, char separator, const std::string& fileName, FileReading& reading) {
  MetricTable(rows, separator, reading).read(fileName);
}

}  // namespace scalecalc
