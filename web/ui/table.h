#pragma once

#include <ranges>

#include "engine/report/report.h"
#include "web/ui/controls.h"

namespace scalecalc::ui {

struct TableLook {
  std::size_t rowsPerPage = 50;
  bool lastRowIsTotal = false;
  std::optional<std::size_t> markedRow;
  bool rowsArePressable = false;  // By the first cell.
};
// One page of its rows at a time. Returns the row that was pressed.
std::optional<std::size_t> table(const std::string& id, const Table& shown, const TableLook& look = {});

// For any list that shows one page at a time: the numbers of the items on it, and Previous and Next under them.
std::ranges::iota_view<std::size_t, std::size_t> pageOf(const std::string& id, std::size_t count, std::size_t perPage);
void turnToItem(const std::string& id, std::size_t item);
void pager(const std::string& id, std::size_t count, std::size_t perPage);

}  // namespace scalecalc::ui
