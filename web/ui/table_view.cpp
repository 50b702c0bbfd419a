#include "web/ui/table_view.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/input/typed.h"
#include "engine/text/catalog/page.h"
#include "web/ui/controls.h"
#include "web/ui/surfaces.h"

namespace scalecalc {
namespace {

constexpr float kCellInset = 6;

// The width under which a column would break inside a word, or `most` if that is less.
float leastWidth(const Ui& ui, const Text& title, const std::vector<Row>& rows, std::size_t column, float most) {
  float width = 0;
  const auto measure = [&](const Text& text, Type type) {
    const std::string& words = ui.say(text);
    for (const std::string_view word : splitAt(words, ' ')) width = std::max(width, ui.paint.widthOf(word, type));
  };
  measure(title, kSmall);
  for (const Row& row : rows) measure(row[column], kBody);
  return std::min(std::ceil(width) + 2 * kCellInset, most);
}

float sumOf(const std::vector<float>& widths) { return std::reduce(widths.begin(), widths.end()); }

// Each column gets what its content needs; when that is too much, the widest give way and wrap.
std::vector<float> columnWidths(const Ui& ui, const Table& table, const std::vector<Row>& rows, float available) {
  std::vector<float> widths;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    float width = ui.widthOf(table.columns[i].title, kSmall);
    for (const Row& row : rows) width = std::max(width, ui.widthOf(row[i], kStrong));
    widths.push_back(std::ceil(width) + 2 * kCellInset);
  }
  const float left = available - sumOf(widths);
  if (left < 0) {
    std::vector<float> least(widths.size());
    for (std::size_t i = 0; i < least.size(); ++i)
      least[i] = leastWidth(ui, table.columns[i].title, rows, i, 1.3F * available / static_cast<float>(least.size()));
    for (auto most = static_cast<int>(available); most > 0 && sumOf(widths) > available; most -= 2) {
      for (std::size_t i = 0; i < widths.size(); ++i)
        widths[i] = std::min(widths[i], std::max(static_cast<float>(most), least[i]));
    }
    const float scale = available / sumOf(widths);
    for (float& width : widths) width *= scale;
    return widths;
  }
  // A last column of prose takes all that is spare, so that it starts near the columns that it explains.
  const bool prose = !table.columns.back().numeric && widths.back() > available / 3;
  for (float& width : widths) width += (prose ? std::min(left, 60.0F) : left) / static_cast<float>(widths.size());
  if (prose) widths.back() += left - std::min(left, 60.0F);
  return widths;
}

struct RowLook {
  std::string_view cellRole;
  Type type;
  Color color;
  bool marked = false;
  std::string pressId;
};

void drawRow(Ui& ui, Stack& stack, const Table& table, const std::vector<float>& widths, const Row& row,
             const RowLook& look) {
  float height = 0;
  for (std::size_t i = 0; i < widths.size(); ++i)
    height = std::max(height, ui.heightOf(row[i], look.type, widths[i] - 2 * kCellInset));
  const bool stacked = widths.size() < row.size();
  const float under = stacked ? ui.heightOf(row.back(), kSmall, stack.width - 2 * kCellInset) + 4 : 0;
  const Rect rect = stack.take(height + 9 + under);
  if (look.marked) {
    ui.paint.fill(rect, ui.theme.accentFill);
    ui.paint.fill({rect.x, rect.y, 2, rect.height}, ui.theme.accent);
  }
  ui.paint.fill({rect.x, rect.bottom() - 1, rect.width, 1}, ui.theme.grid);
  ui.open({.role = "row", .on = look.marked});
  float x = rect.x;
  for (std::size_t i = 0; i < widths.size(); ++i) {
    const Rect cell = Rect{x, rect.y, widths[i], rect.height - under}.inset(kCellInset, 0);
    const Align align = table.columns[i].numeric ? Align::Right : Align::Left;
    if (i == 0 && !look.pressId.empty()) {
      ui.open({.role = look.cellRole});
      ui.add({.role = "action",
              .id = look.pressId,
              .rect = cell,
              .text = ui.say(row[i]),
              .align = align,
              .color = ui.theme.accent});
      ui.close(cell);
    } else {
      ui.label(cell, row[i], look.type, look.color, align, look.cellRole);
    }
    x += widths[i];
  }
  if (stacked)
    ui.label({rect.x + kCellInset, rect.bottom() - under - 4, rect.width - 2 * kCellInset, under}, row.back(), kSmall,
             ui.theme.muted, Align::Left, look.cellRole);
  ui.close(rect);
}

}  // namespace

std::optional<std::size_t> TableView::draw(Ui& ui, Stack& stack, const std::string& id, const Table& table,
                                           const TableLook& look) {
  if (look.markedRow && look.markedRow != followedRow_) page_ = *look.markedRow / look.rowsPerPage;
  followedRow_ = look.markedRow;
  page_ = std::min(page_, (std::max<std::size_t>(table.rowCount, 1) - 1) / look.rowsPerPage);
  const std::size_t first = page_ * look.rowsPerPage;
  std::vector<Row> rows;
  for (std::size_t i = first; i < std::min(table.rowCount, first + look.rowsPerPage); ++i) rows.push_back(table.row(i));
  // On a phone, a last column of prose gets a line of its own under the others.
  const auto isProse = [&](const Row& row) { return ui.widthOf(row.back(), kBody) > stack.width / 2; };
  const Column& last = table.columns.back();
  const bool stacked =
      ui.narrow && table.columns.size() > 2 && !last.numeric && !last.compared && std::ranges::any_of(rows, isProse);
  Table beside{.columns = table.columns};
  if (stacked) beside.columns.pop_back();
  const std::vector<float> widths = columnWidths(ui, beside, rows, stack.width);
  std::optional<std::size_t> pressed;
  {
    const Group element(ui, stack, {.role = "table", .id = id, .name = ui.say(table.title)});
    Row titles;
    for (const Column& column : table.columns) titles.push_back(column.title);
    drawRow(ui, stack, table, widths, titles, {"columnheader", kSmall, ui.theme.muted});
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const bool total = look.lastRowIsTotal && first + i + 1 == table.rowCount;
      const std::string pressId = look.rowsArePressable ? id + "/go" + std::to_string(i) : "";
      drawRow(ui, stack, table, widths, rows[i],
              {"cell", total ? kStrong : kBody, ui.theme.ink, first + i == look.markedRow, pressId});
      if (ui.happened(pressId, "press")) pressed = first + i;
    }
  }
  stack.y += 8;
  if (table.rowCount > look.rowsPerPage) pager(ui, stack, id, page_, table.rowCount, look.rowsPerPage);
  return pressed;
}

void pager(Ui& ui, Stack& stack, const std::string& id, std::size_t& page, std::size_t rowCount,
           std::size_t rowsPerPage) {
  const Rect row = stack.take(kControlHeight, 8);
  const std::size_t last = std::min(rowCount, (page + 1) * rowsPerPage);
  const float nextWidth = buttonWidth(ui, msg::kNext);
  const float previousWidth = buttonWidth(ui, msg::kPrevious);
  const float buttonsX = row.right() - nextWidth - previousWidth - 8;
  ui.label({row.x + kCellInset, row.y, buttonsX - row.x - 2 * kCellInset, row.height},
           msg::kRowsOf(page * rowsPerPage + 1, last, rowCount), kSmall, ui.theme.muted);
  if (button(ui, {buttonsX, row.y, previousWidth, row.height},
             {.id = id + "/previous", .label = msg::kPrevious, .disabled = page == 0}))
    --page;
  if (button(ui, {row.right() - nextWidth, row.y, nextWidth, row.height},
             {.id = id + "/next", .label = msg::kNext, .disabled = last == rowCount}))
    ++page;
}

void columnTitles(Ui& ui, Stack& stack, const Inputs& inputs) {
  const Rect row = stack.take(kSmall.lineHeight, 2);
  const float width = std::floor((row.width - 28) / static_cast<float>(inputs.size()));
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    ui.label({row.x + static_cast<float>(i) * width, row.y, width - 13, row.height}, inputs[i].field().label, kSmall,
             ui.theme.muted, Align::Right);
  }
}

}  // namespace scalecalc
