#include "engine/files/tables/rows.h"

namespace scalecalc {

namespace {

constexpr std::size_t kHeadRows = 200;

std::string_view bareCell(std::string_view cell) {
  const auto isSpace = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; };
  while (!cell.empty() && isSpace(cell.front())) cell.remove_prefix(1);
  while (!cell.empty() && isSpace(cell.back())) cell.remove_suffix(1);
  return cell;
}

}  // namespace

Rows::Rows(Json blocks, Attachments attachments) : attachments_(std::move(attachments)) { blocks_ = std::move(blocks); }

void Rows::forEach(const std::function<bool(std::size_t, RowCells)>& visit) const {
  std::size_t row = 0;
  std::vector<std::string_view> cells;
  for (const Json& block : blocks_) {
    const std::string text =
        block.is_number_unsigned() && attachments_ ? attachments_(block.get<std::size_t>()) : scalarText(block);
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
      const char letter = at < text.size() ? text[at] : kRowEnd;
      if (letter != kCellEnd && letter != kRowEnd) continue;
      cells.push_back(bareCell({text.data() + start, at - start}));
      start = at + 1;
      if (letter == kCellEnd) continue;
      if (!visit(row++, cells)) return;
      cells.clear();
    }
  }
}

std::vector<OwnedRow> Rows::head() const {
  std::vector<OwnedRow> rows;
  forEach([&](std::size_t, RowCells cells) {
    rows.emplace_back(cells.begin(), cells.end());
    return rows.size() < kHeadRows;
  });
  return rows;
}

}  // namespace scalecalc
