#pragma once

#include "engine/base/series.h"
#include "engine/files/tables/survey.h"

namespace scalecalc {

struct TableSeries {
  std::string label;
  std::string statistic;  // If its heading is one.
  Series points;          // At epoch seconds, in the order of the file.
};

struct TableContent {
  std::vector<TableSeries> series;
  std::size_t formulaErrors = 0;  // Cells, each of which is a gap.
};

// A series for each column of numbers, and for each name where the rows have names.
// One whose heading says nothing of it takes the table's title, or else `fallbackLabel`.
std::expected<TableContent, Text> seriesOfTable(const Rows& rows, const TableLayout& layout, const TableSurvey& survey,
                                                const std::string& fallbackLabel, LocalClock& clock);

}  // namespace scalecalc
