#pragma once

#include "engine/files/tables/rows.h"

namespace scalecalc {

// Where things are in a table of metrics, as far as its first rows show.
struct TableLayout {
  enum class Holds { Values, Times, Words };

  std::size_t firstRow = 0;
  std::size_t timeColumn = 0;
  bool splitTime = false;  // The next column has the time of day.
  bool headed = false;
  bool hasOtherTimes = false;
  std::vector<Holds> columns;
  std::vector<std::string> headings;
  std::string title;  // What a row of its own calls the one metric.

  // `buffer` holds it if it is in two cells.
  std::string_view timeOf(RowCells row, std::string& buffer) const;
};

// Nothing if no column has times.
std::optional<TableLayout> layoutOf(const std::vector<OwnedRow>& head);
// A table with its times along a row, turned so that they run down a column. Nothing for any other.
std::optional<Rows> turnedUpright(const Rows& rows, const std::vector<OwnedRow>& head);

}  // namespace scalecalc
