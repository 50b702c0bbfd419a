#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/base/input/json.h"
#include "engine/base/request.h"

namespace scalecalc {

// Long text that the host keeps and hands over a piece at a time, by its number.

inline constexpr char kCellEnd = '\x1f';
inline constexpr char kRowEnd = '\x1e';

using RowCells = std::span<const std::string_view>;
using OwnedRow = std::vector<std::string>;

// Empty past the row's end.
template <class Row>
std::string_view cellOf(const Row& row, std::size_t column) {
  return column < row.size() ? std::string_view(row[column]) : std::string_view();
}

// A table as the host split it. Only one block of it is in memory at a time.
class Rows {
 public:
  // Each block is whole rows: the text itself, or an attachment's number.
  explicit Rows(Json blocks, Attachments attachments = {});

  // Cells are trimmed, and rows count from 0. It goes on while `visit` returns true.
  void forEach(const std::function<bool(std::size_t row, RowCells cells)>& visit) const;
  // Enough rows to tell what kind of table it is.
  std::vector<OwnedRow> head() const;

 private:
  Json blocks_;
  Attachments attachments_;
};

}  // namespace scalecalc
