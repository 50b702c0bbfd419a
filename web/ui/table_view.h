#pragma once

#include <optional>

#include "engine/report/report.h"
#include "web/ui/ui.h"

namespace scalecalc {

struct TableLook {
  std::size_t rowsPerPage = 50;
  bool lastRowIsTotal = false;
  std::optional<std::size_t> markedRow;
  bool rowsArePressable = false;  // By the first cell.
};

// A table that shows one page of its rows at a time.
class TableView {
 public:
  // Returns the row that was pressed.
  std::optional<std::size_t> draw(Ui& ui, Stack& stack, const std::string& id, const Table& table,
                                  const TableLook& look = {});

 private:
  std::size_t page_ = 0;
  std::optional<std::size_t> followedRow_;
};

// Previous and Next for any list that shows one page at a time.
void pager(Ui& ui, Stack& stack, const std::string& id, std::size_t& page, std::size_t rowCount,
           std::size_t rowsPerPage);
// The labels over rows of small text boxes.
void columnTitles(Ui& ui, Stack& stack, const Inputs& inputs);

}  // namespace scalecalc
