#include "engine/files/tables/metric_table.h"

#include <algorithm>

#include "engine/base/input/typed.h"
#include "engine/base/text/format.h"
#include "engine/files/tables/series_names.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

constexpr std::size_t kNoSeries = SIZE_MAX;

std::string statisticNamed(std::string_view heading) {
  for (const char* statistic : {"Average", "Sum", "Maximum", "Minimum", "SampleCount"}) {
    if (sameKey(heading, statistic)) return statistic;
  }
  return {};
}

// "40 ms", but not an id or a time that happens to start with a digit.
bool hasUnit(std::string_view cell) {
  const std::size_t unit = std::min(cell.find_first_not_of("0123456789.,"), cell.size());
  return unit > 0 && cell.find_first_of("0123456789:", unit) == std::string_view::npos;
}

class SeriesCollector {
 public:
  SeriesCollector(const TableLayout& layout, const TableSurvey& survey, const std::string& fallbackLabel,
                  LocalClock& clock)
      : layout_(layout),
        survey_(survey),
        fallbackLabel_(layout.title.empty() ? fallbackLabel : layout.title),
        clock_(clock),
        headings_(layout.headings),
        firstFaults_(headings_.size()),
        hasNumbers_(headings_.size()) {}

  std::expected<TableContent, Text> collect(const Rows& rows) {
    rows.forEach([&](std::size_t row, RowCells cells) {
      if (row >= layout_.firstRow) takeRow(row, cells);
      return !fault_;
    });
    if (fault_) return std::unexpected(*fault_);
    return TableContent{std::move(series_), formulaErrors_};
  }

 private:
  // The rows that have one name, in whatever letter case.
  struct Owner {
    std::string name;
    std::vector<std::size_t> seriesByColumn;
    std::optional<Seconds> lastSeconds;
  };

  static Text atLine(std::size_t row, const Text& reason) { return msg::kLabelled(msg::kLine(row + 1), reason); }

  // Where two exports were joined, the second may be of other metrics.
  void takeHeader(RowCells cells) {
    if (!layout_.headed || cellOf(cells, layout_.timeColumn) != layout_.headings[layout_.timeColumn] ||
        cells.size() < 2 || std::ranges::any_of(cells, isNumber) || std::ranges::all_of(cells, meansNothing))
      return;
    for (std::size_t column = 0; column < headings_.size(); ++column) headings_[column] = cellOf(cells, column);
    owners_.clear();
  }

  // An unquoted 1,200 is two cells, and would move every value after it.
  bool hasStrayCell(std::size_t row, RowCells cells) {
    if (!layout_.headed && width_ == 0) width_ = cells.size();
    const std::size_t width = layout_.headed ? headings_.size() : width_;
    const auto isStray = [&](std::string_view cell) {
      return isNumber(cell) && (layout_.headed || (cell.size() == 3 && !cell.contains('.')));
    };
    if (cells.size() <= width || std::ranges::none_of(cells.subspan(width), isStray)) return false;
    fault_ =
        atLine(row, (layout_.headed ? msg::kMoreCellsThanHeader : msg::kMoreCellsThanFirstRow)(cells.size(), width));
    return true;
  }

  // Of the hour that clocks repeat, the one that keeps the rows in order.
  Seconds epochOf(const Instant& time, Owner& owner) {
    const auto [early, late] = clock_.epochsOf(time);
    if (survey_.newestFirst)
      owner.lastSeconds = !owner.lastSeconds || late < owner.lastSeconds ? late : early;
    else
      owner.lastSeconds = early > owner.lastSeconds ? early : late;
    return *owner.lastSeconds;
  }

  std::size_t seriesFor(const Owner& owner, std::size_t column) {
    const std::string& heading = headings_[column];
    const std::string statistic = statisticNamed(heading);
    constexpr std::string_view kVague[] = {"", "value", "values", "値"};
    const bool vague = !statistic.empty() || std::ranges::contains(kVague, plainText(heading));
    std::string label = joined({owner.name, vague ? "" : heading}, " ").en;
    if (label.empty()) label = fallbackLabel_;
    std::size_t use = 1;
    for (std::size_t before = 0; before < column; ++before)
      use += layout_.columns[before] == TableLayout::Holds::Values && survey_.filled[before] > 0 &&
                     headings_[before] == heading
                 ? 1
                 : 0;
    if (use > 1) label += " (" + std::to_string(use) + ")";
    const auto [known, fresh] = indexes_.try_emplace({label, statistic}, series_.size());
    if (!fresh) return known->second;
    series_.push_back({label, statistic});
    if (survey_.namedBy.empty() && headings_ == layout_.headings) series_.back().points.reserve(survey_.filled[column]);
    if (series_.size() > kMostSeriesInTable) fault_ = msg::kTooManySeries(kMostSeriesInTable);
    return known->second;
  }

  // A column that never holds a number is one of notes, unless its cells are numbers with some unit.
  void takeOther(std::size_t row, std::size_t column, std::string_view cell, const Text& reason) {
    formulaErrors_ += isFormulaError(cell) ? 1 : 0;
    if (meansNothing(cell)) return;
    if (!firstFaults_[column]) firstFaults_[column] = atLine(row, reason);
    if (hasNumbers_[column] || hasUnit(cell)) fault_ = firstFaults_[column];
  }

  void takeRow(std::size_t row, RowCells cells) {
    const std::string_view written = layout_.timeOf(cells, buffer_);
    if (!isDataRow(written)) return takeHeader(cells);
    const auto time = timeIn(written, survey_.dateOrder);
    // A line of notes may have a digit in it, but has no value.
    if (!time && std::ranges::any_of(cells.subspan(1), isNumber)) fault_ = atLine(row, time.error());
    if (!time || hasStrayCell(row, cells)) return;
    name_.clear();
    for (const std::size_t column : survey_.namedBy)
      name_.append(name_.empty() ? "" : " ").append(cellOf(cells, column));
    Owner& owner = owners_.try_emplace(plainText(name_), name_).first->second;
    owner.seriesByColumn.resize(headings_.size(), kNoSeries);
    const Seconds atSeconds = epochOf(*time, owner);
    for (std::size_t column = 0; column < std::min(cells.size(), headings_.size()) && !fault_; ++column) {
      if (layout_.columns[column] != TableLayout::Holds::Values || cells[column].empty()) continue;
      const auto value = numberIn(cells[column], survey_.marks[column]);
      if (!value) takeOther(row, column, cells[column], value.error());
      // Negative values cannot be a load, and are left out like missing ones.
      if (!value || *value < 0) continue;
      hasNumbers_[column] = true;
      if (firstFaults_[column]) fault_ = firstFaults_[column];
      std::size_t& index = owner.seriesByColumn[column];
      if (index == kNoSeries) index = seriesFor(owner, column);
      series_[index].points.push_back({atSeconds, std::min(*value, kMostAmount)});
    }
  }

  const TableLayout& layout_;
  const TableSurvey& survey_;
  std::string fallbackLabel_;
  LocalClock& clock_;
  std::vector<std::string> headings_;
  std::vector<std::optional<Text>> firstFaults_;  // By column.
  std::vector<bool> hasNumbers_;
  std::size_t width_ = 0;  // Of the first row, where there is no header.
  std::map<std::string, Owner> owners_;
  std::map<std::pair<std::string, std::string>, std::size_t> indexes_;
  std::vector<TableSeries> series_;
  std::size_t formulaErrors_ = 0;
  std::optional<Text> fault_;
  std::string name_;
  std::string buffer_;
};

}  // namespace

std::expected<TableContent, Text> seriesOfTable(const Rows& rows, const TableLayout& layout, const TableSurvey& survey,
                                                const std::string& fallbackLabel, LocalClock& clock) {
  return SeriesCollector(layout, survey, fallbackLabel, clock).collect(rows);
}

}  // namespace scalecalc
