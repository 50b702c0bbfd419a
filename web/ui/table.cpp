#include "web/ui/table.h"

#include <algorithm>
#include <numeric>

#include "engine/base/input/typed.h"
#include "engine/words/catalog/page.h"

namespace scalecalc::ui {

namespace {

using Widths = std::vector<float>;

float sumOf(const Widths& widths) { return std::reduce(widths.begin(), widths.end()); }

// ImGui fits a column to its content only if that does not wrap. Here the widest columns give way, down to their
// longest words.
Widths columnWidths(std::span<const Column> columns, const std::vector<Row>& rows, std::size_t first, float room) {
  Widths widths(columns.size(), 1);
  Widths least(columns.size());
  const auto measure = [&](const auto& take) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      take(i, say(columns[i].title), kSmall);
      for (const Row& row : rows) take(i, say(row[first + i]), &row == &rows.back() ? kStrong : kBody);
    }
  };
  measure([&](std::size_t i, const std::string& words, Type type) {
    widths[i] = std::max(widths[i], widthOf(words, type) + 1);
  });
  const float spare = room - sumOf(widths);
  const auto count = static_cast<float>(columns.size());
  if (spare >= 0) {
    // A last column of prose takes most that is spare, so that it starts near the columns that it explains.
    const float shared = !columns.back().numeric && widths.back() > room / 3 ? std::min(spare, px(60)) : spare;
    for (float& width : widths) width += std::floor(shared / count);
    widths.back() += spare - shared;
    return widths;
  }
  measure([&](std::size_t i, const std::string& words, Type type) {
    for (const std::string_view word : splitAt(words, ' '))
      least[i] = std::max(least[i], std::min(widthOf(word, type) + 1, 1.3F * room / count));
  });
  for (auto most = static_cast<int>(room); most > 0 && sumOf(widths) > room; most -= 2) {
    for (std::size_t i = 0; i < widths.size(); ++i)
      widths[i] = std::min(widths[i], std::max(static_cast<float>(most), least[i]));
  }
  const float scale = room / sumOf(widths);
  for (float& width : widths) width = std::floor(width * scale);
  return widths;
}

// The widths are of the columns from `first` on. A cell before or after those has a line of its own.
struct Grid {
  Widths widths;
  std::size_t first = 0;
};

// On a phone, a last or a first column of prose leaves the others their room.
Grid gridOf(const Table& shown, const std::vector<Row>& rows) {
  const float room = ImGui::GetContentRegionAvail().x;
  const auto isProse = [&](std::size_t i) {
    const auto isLong = [&](const Row& row) { return widthOf(say(row[i]), kBody) > room / 2; };
    return narrow() && !shown.columns[i].numeric && !shown.columns[i].compared && std::ranges::any_of(rows, isLong);
  };
  const std::size_t count = shown.columns.size();
  const bool under = count > 2 && isProse(count - 1);
  const std::size_t first = !under && count > 3 && isProse(0) ? 1 : 0;
  const auto beside = std::span(shown.columns).subspan(first, count - first - (under ? 1 : 0));
  const float padding = 2 * ImGui::GetStyle().CellPadding.x * static_cast<float>(beside.size());
  return {columnWidths(beside, rows, first, room - padding), first};
}

// Returns whether the first cell was pressed.
bool drawRow(const Table& shown, const Grid& grid, const Row& row, Look look, bool marked, const std::string& pressId) {
  const auto& [widths, first] = grid;
  const ImVec2 padding = ImGui::GetStyle().CellPadding;
  const float wholeWidth = sumOf(widths) + 2 * padding.x * static_cast<float>(widths.size() - 1);
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  float top = corner.y;
  float bottom = corner.y;
  bool pressed = false;
  pass().open({.role = Role::Row, .fill = marked ? theme().accentFill : 0, .on = marked});
  for (std::size_t i = 0; i < row.size(); ++i) {
    const bool above = i < first;
    const bool under = i == first + widths.size();
    if (i == first && i > 0) top = bottom;
    ImGui::TableSetColumnIndex(above || under ? 0 : static_cast<int>(i - first));
    if (under) ImGui::SetCursorScreenPos({corner.x, bottom});
    if (top > corner.y) ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, top});
    if (under) look = {kSmall, theme().muted, look.role};
    look.width = above || under ? wholeWidth : widths[i - first];
    look.align = shown.columns[i].numeric ? Align::Right : Align::Left;
    if (i == 0 && !pressId.empty()) {
      const Region cell({.role = look.role});
      pressed = action(pressId, row[i], look);
    } else {
      text(row[i], look);
    }
    bottom = std::max(bottom, ImGui::GetItemRectMax().y);
  }
  const ImVec2 least{corner.x - padding.x, corner.y - padding.y};
  pass().close(least, {corner.x + wholeWidth + padding.x, bottom + padding.y});
  if (!marked) return pressed;
  ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, packed(theme().accentFill));
  ImGui::GetWindowDrawList()->AddRectFilled(least, {least.x + px(2), bottom + padding.y}, packed(theme().accent));
  return pressed;
}

}  // namespace

std::optional<std::size_t> table(const std::string& id, const Table& shown, const TableLook& look) {
  const int marked = look.markedRow ? static_cast<int>(*look.markedRow) : -1;
  if (marked != recall(id + " marked", -1) && look.markedRow) turnToItem(id, *look.markedRow);
  note(id + " marked", marked);
  const auto page = pageOf(id, shown.rowCount, look.rowsPerPage);
  std::vector<Row> rows;
  rows.reserve(page.size());
  for (const std::size_t i : page) rows.push_back(shown.row(i));
  const Grid grid = gridOf(shown, rows);
  std::optional<std::size_t> pressed;
  if (const Region region({.role = Role::Table, .id = id, .name = say(shown.title)});
      ImGui::BeginTable(id.c_str(), static_cast<int>(grid.widths.size()),
                        ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_PadOuterX | ImGuiTableFlags_NoClip)) {
    for (const float width : grid.widths) ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, width);
    Row titles;
    for (const Column& column : shown.columns) titles.push_back(column.title);
    drawRow(shown, grid, titles, {kSmall, theme().muted, Role::ColumnHeader}, false, "");
    for (const std::size_t i : page) {
      const Look cells{.type = look.lastRowIsTotal && i + 1 == shown.rowCount ? kStrong : kBody, .role = Role::Cell};
      const std::size_t place = i - page.front();
      if (drawRow(shown, grid, rows[place], cells, i == look.markedRow,
                  look.rowsArePressable ? id + "/go" + std::to_string(place) : ""))
        pressed = i;
    }
    ImGui::EndTable();
  }
  pager(id, shown.rowCount, look.rowsPerPage);
  return pressed;
}

std::ranges::iota_view<std::size_t, std::size_t> pageOf(const std::string& id, std::size_t count, std::size_t perPage) {
  const std::size_t first =
      std::min<std::size_t>(recall(id + " item"), std::max<std::size_t>(count, 1) - 1) / perPage * perPage;
  return std::views::iota(first, std::min(count, first + perPage));
}

void turnToItem(const std::string& id, std::size_t item) { note(id + " item", static_cast<int>(item)); }

void pager(const std::string& id, std::size_t count, std::size_t perPage) {
  if (count <= perPage) return;
  const auto page = pageOf(id, count, perPage);
  textBeside(msg::kRowsOf(page.front() + 1, page.back() + 1, count), widthOfButtons({msg::kPrevious, msg::kNext}),
             {kSmall, theme().muted});
  if (button({.id = id + "/previous", .label = msg::kPrevious, .disabled = page.front() == 0}))
    turnToItem(id, page.front() - 1);
  sameLine();
  if (button({.id = id + "/next", .label = msg::kNext, .disabled = page.back() + 1 == count}))
    turnToItem(id, page.back() + 1);
}

}  // namespace scalecalc::ui
