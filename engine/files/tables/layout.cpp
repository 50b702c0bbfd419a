#include "engine/files/tables/layout.h"

#include <algorithm>

#include "engine/files/tables/numbers.h"
#include "engine/files/tables/times.h"

namespace scalecalc {

namespace {

using Head = std::vector<OwnedRow>;
using Holds = TableLayout::Holds;

constexpr std::size_t kColumnsSearched = 50;

std::size_t filledCells(const OwnedRow& row) {
  return std::ranges::count_if(row, [](const std::string& cell) { return !meansNothing(cell); });
}

bool isUnit(std::string_view cell) {
  constexpr std::string_view kUnits[] = {"%", "percent", "count", "tasks", "instances", "s", "ms", "seconds", "bytes"};
  return meansNothing(cell) || cell.starts_with('(') || cell.starts_with('[') ||
         std::ranges::contains(kUnits, plainText(cell));
}

// A large number is a time only if it is near the row's date, or the row has no date.
std::vector<std::size_t> timeColumnsOf(const OwnedRow& row) {
  std::vector<std::pair<std::size_t, Seconds>> found;
  for (std::size_t column = 0; column < std::min(row.size(), kColumnsSearched); ++column) {
    if (const auto time = anyTimeIn(row[column])) found.emplace_back(column, time->epochSeconds());
  }
  const auto date = std::ranges::find_if(found, [&](const auto& each) { return !isNumber(row[each.first]); });
  std::vector<std::size_t> columns;
  for (const auto& [column, seconds] : found) {
    if (!isNumber(row[column]) || std::abs(seconds - (date != found.end() ? *date : found.front()).second) < 2 * kDay)
      columns.push_back(column);
  }
  return columns;
}

bool hasValue(const OwnedRow& row) {
  return std::ranges::count_if(row, isNumber) >
         std::ranges::count_if(timeColumnsOf(row), [&](std::size_t column) { return isNumber(row[column]); });
}

// A title or a note may hold a date too, but it has no value, or a header follows it.
std::optional<std::size_t> firstDataRow(const Head& head) {
  std::optional<std::size_t> firstDated;
  std::optional<std::size_t> runStart;
  for (std::size_t i = 0; i < head.size(); ++i) {
    const std::vector<std::size_t> times = timeColumnsOf(head[i]);
    if (times.empty() || head[i].size() < 2) {
      runStart.reset();
      continue;
    }
    const std::string_view below = i + 1 < head.size() ? cellOf(head[i + 1], times.front()) : "";
    if (i == 0 && !below.empty() && !anyTimeIn(below)) continue;
    runStart = runStart.value_or(i);
    firstDated = firstDated.value_or(i);
    if (hasValue(head[i])) return runStart;
  }
  return firstDated;
}

// The console's "Label" row, or else the nearest text above the data that is not a unit under a name.
void readHeadings(const Head& head, TableLayout& layout) {
  std::size_t width = head[layout.firstRow].size();
  for (std::size_t i = 0; i < layout.firstRow; ++i) {
    const OwnedRow& row = head[i];
    const auto first = std::ranges::find_if_not(row, meansNothing);
    const bool labels = first != row.end() && plainText(*first) == "label";
    if (labels && filledCells(row) == 2) layout.title = *std::find_if_not(first + 1, row.end(), meansNothing);
    // The AWS CLI's text has the metric's name on a line of its own.
    if (row.size() == 1 && cellOf(head[layout.firstRow], 0) == "DATAPOINTS" && !row[0].empty()) layout.title = row[0];
    const bool isHeader = row.size() > std::max<std::size_t>(layout.timeColumn, 1) &&
                          filledCells(row) > (row[layout.timeColumn].empty() ? 0U : 1U);
    if (!isHeader) continue;
    layout.headed = true;
    width = row.size();
    layout.headings.resize(std::max(layout.headings.size(), width));
    for (std::size_t column = 0; column < layout.headings.size(); ++column) {
      if (layout.headings[column].empty() || !isUnit(cellOf(row, column)))
        layout.headings[column] = cellOf(row, column);
    }
    if (labels && first == row.begin() && layout.timeColumn == 0) break;
  }
  for (std::size_t i = layout.firstRow; !layout.headed && i < head.size(); ++i) width = std::max(width, head[i].size());
  layout.headings.resize(width);
}

bool holdsWords(const Head& head, const TableLayout& layout, std::size_t column) {
  return std::all_of(head.begin() + static_cast<std::ptrdiff_t>(layout.firstRow), head.end(), [&](const OwnedRow& row) {
    const std::string_view cell = cellOf(row, column);
    return (!meansNothing(cell) && !isNumber(cell) && (cell[0] < '0' || cell[0] > '9')) ||
           !anyTimeIn(cellOf(row, layout.timeColumn));
  });
}

}  // namespace

std::string_view TableLayout::timeOf(RowCells row, std::string& buffer) const {
  if (!splitTime) return cellOf(row, timeColumn);
  return buffer.assign(cellOf(row, timeColumn)).append(" ").append(cellOf(row, timeColumn + 1));
}

std::optional<TableLayout> layoutOf(const Head& head) {
  const auto firstRow = firstDataRow(head);
  if (!firstRow) return std::nullopt;
  const OwnedRow& row = head[*firstRow];
  const std::vector<std::size_t> times = timeColumnsOf(row);
  const auto isSplit = [&](std::size_t column) {
    return !row[column].contains(':') && !isNumber(row[column]) && cellOf(row, column + 1).contains(':') &&
           !anyTimeIn(row[column + 1]);
  };
  // One with a zone leaves nothing to assume, and a date alone says least.
  const std::size_t chosen = std::ranges::max(times, {}, [&](std::size_t column) {
    return std::pair(anyTimeIn(row[column])->utcOffsetSeconds.has_value(),
                     row[column].contains(':') || isSplit(column));
  });
  TableLayout layout{*firstRow, chosen, isSplit(chosen), false, times.size() > 1};
  readHeadings(head, layout);
  for (std::size_t column = 0; column < layout.headings.size(); ++column) {
    const bool ofTime = std::ranges::any_of(
        times, [&](std::size_t time) { return column == time || (column == time + 1 && isSplit(time)); });
    layout.columns.push_back(ofTime ? Holds::Times : (holdsWords(head, layout, column) ? Holds::Words : Holds::Values));
  }
  return layout;
}

std::optional<Rows> turnedUpright(const Rows& rows, const Head& head) {
  const auto dated = std::ranges::find_if(head, [](const OwnedRow& row) { return !timeColumnsOf(row).empty(); });
  if (dated == head.end() || dated + 1 == head.end()) return std::nullopt;
  const std::vector<std::size_t> times = timeColumnsOf(*dated);
  const std::string_view below = cellOf(dated[1], times.back());
  if (times.size() < 2 || hasValue(*dated) || anyTimeIn(below) || !isNumber(below)) return std::nullopt;
  // The cells before the times name the row's series.
  std::vector<std::string> turned(dated->size() - times.front() + 1);
  rows.forEach([&](std::size_t row, RowCells cells) {
    if (std::cmp_less(row, dated - head.begin()) || cells.size() <= times.front()) return true;
    for (std::size_t column = 0; column < times.front(); ++column) turned[0].append(cells[column]).append(" ");
    for (std::size_t i = 0; i < turned.size(); ++i)
      turned[i].append(i == 0 ? "" : cellOf(cells, times.front() + i - 1)).push_back(kCellEnd);
    return true;
  });
  std::string packed;
  for (const std::string& row : turned) packed.append(row).back() = kRowEnd;
  return Rows(Json::array({std::move(packed)}));
}

}  // namespace scalecalc
