#include "web/ui/layout.h"

#include <algorithm>
#include <utility>

#include "web/ui/text.h"

namespace scalecalc::ui {

void sameLine() {
  ImGui::SameLine();
  pass().onSameLine = true;
}

void makeRoom(float width) {
  if (!pass().onSameLine || width <= ImGui::GetContentRegionAvail().x) return;
  ImGui::NewLine();
  pass().onSameLine = false;
}

void place(ImVec2 size) {
  makeRoom(size.x);
  if (!std::exchange(pass().onSameLine, false)) return;
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  const float centred = std::floor(ImGui::GetItemRectMin().y + (ImGui::GetItemRectSize().y - size.y) / 2);
  ImGui::SetCursorScreenPos({cursor.x, std::max(cursor.y, centred)});
}

void alignRight(float width) {
  makeRoom(width);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, std::floor(ImGui::GetContentRegionAvail().x - width)));
}

void keepRoom(const std::string& key, bool held) {
  const int top = static_cast<int>(ImGui::GetCursorPosY());
  if (!held) note(key, top);
  // The usual gap follows the filler too.
  const float lacking = static_cast<float>(recall(key) - top) - ImGui::GetStyle().ItemSpacing.y;
  if (lacking >= 0) ImGui::Dummy({0, lacking});
}

Region::Region(Node node) : width_(ImGui::GetContentRegionAvail().x) {
  pass().open(std::move(node));
  ImGui::BeginGroup();
}

Region::~Region() {
  ImGui::EndGroup();
  pass().close(ImGui::GetItemRectMin(), {ImGui::GetItemRectMin().x + width_, ImGui::GetItemRectMax().y});
}

Card::Card(std::string id, const Text& name, CardLook look) : id_(std::move(id)), held_(look.held && recall(id_) > 0) {
  pass().open({.role = Role::Card, .id = id_, .name = say(name)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(16), px(14)});
  // Not from the ID stack, which has the page's columns in it, so that what is open stays open when the window narrows.
  ImGui::BeginChild(static_cast<ImGuiID>(std::hash<std::string>()(id_)) + pass().screen,
                    {0, held_ ? static_cast<float>(recall(id_)) : 0},
                    ImGuiChildFlags_Borders | (held_ ? 0 : ImGuiChildFlags_AutoResizeY),
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoInputs);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(7)});
  if (look.titled) heading(name);
}

Card::~Card() {
  const int bottom = held_ ? 0 : static_cast<int>(ImGui::GetCursorPosY());
  pass().again = pass().again || recall("bottom") != bottom;
  note("bottom", bottom);
  ImGui::PopStyleVar();
  ImGui::EndChild();
  ImGui::PopStyleVar();
  if (!held_) note(id_, static_cast<int>(ImGui::GetItemRectSize().y));
  pass().close(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

Columns::Columns(const char* id, float leftWidth, float rightWidth, bool stacked) {
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(6), 0});
  open_ = !stacked && ImGui::BeginTable(id, 2, ImGuiTableFlags_NoClip);
  if (open_) {
    for (const float width : {leftWidth, rightWidth})
      ImGui::TableSetupColumn("", width > 0 ? ImGuiTableColumnFlags_WidthFixed : ImGuiTableColumnFlags_WidthStretch,
                              width > 0 ? width : 1);
    ImGui::TableNextRow();
  }
  ImGui::PopStyleVar();
}

Columns::~Columns() {
  if (open_) ImGui::EndTable();
}

void Columns::enter(int column) {
  const int left = open_ ? ImGui::TableGetColumnIndex() : column;
  if (left == column) return;
  if (left >= 0) bottoms_[left] = ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y;
  ImGui::TableSetColumnIndex(column);
  // A cell that is entered again starts at its top again.
  if (bottoms_[column] > ImGui::GetCursorPosY()) ImGui::Dummy({0, bottoms_[column] - ImGui::GetCursorPosY()});
}

}  // namespace scalecalc::ui
