#pragma once

#include "engine/files/tables/layout.h"
#include "engine/files/tables/numbers.h"
#include "engine/files/tables/times.h"

namespace scalecalc {

// What the user has said of how tables are written.
struct TableSpelling {
  std::optional<DateOrder> dateOrder;
  std::optional<DecimalMark> decimalMark;
  char separator = ',';
};

// What single cells leave open, settled by looking at all of them.
struct TableSurvey {
  DateOrder dateOrder = DateOrder::DayFirst;
  std::vector<DecimalMark> marks;    // By column.
  std::vector<std::size_t> filled;   // The number of cells, by column.
  std::vector<std::size_t> namedBy;  // The columns that say whose each row is.
  bool newestFirst = false;
  // Cells that could be read in two ways. Unless the user said which, the table cannot be read.
  std::string ambiguousDate;
  std::string ambiguousNumber;
  std::string takenForThousands;  // A cell such as 1.200, where the rest of its column decided.
};

// Empty rows, a header repeated by joining two exports, and a row of totals have no digit for a time.
bool isDataRow(std::string_view time);

TableSurvey checkOf(const Rows& rows, const TableLayout& layout, const TableSpelling& spelling);

}  // namespace scalecalc
