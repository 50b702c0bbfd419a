#include "web/ui/pass.h"

#include <algorithm>

namespace scalecalc::ui {

namespace {

constexpr float kWidestPage = 1'680;
// Every item needs its real element, for screen readers and Find, so ImGui is to clip none.
constexpr float kTallestPage = 1'000'000;

void applyStyle(ImGuiStyle& style) {
  const float hairline = std::max(1.0F, std::floor(pass().viewport.pixelRatio));
  style.WindowPadding = {px(std::max(narrow() ? 10.0F : 16.0F, (pass().viewport.width - kWidestPage) / 2)), 0};
  style.FramePadding = {0, (px(32) - fontSizeOf(kBody)) / 2};
  style.ItemSpacing = {px(8), px(12)};
  style.CellPadding = {px(6), px(4.5F)};
  style.ItemInnerSpacing = {};
  style.FrameRounding = px(6);
  style.ChildRounding = px(8);
  style.FrameBorderSize = style.ChildBorderSize = hairline;
  style.WindowBorderSize = style.TabBarBorderSize = 0;
  const Theme& colors = theme();
  const std::pair<ImGuiCol, Color> uses[] = {{ImGuiCol_Text, colors.ink},
                                             {ImGuiCol_ChildBg, colors.card},
                                             {ImGuiCol_FrameBg, colors.card},
                                             {ImGuiCol_Border, colors.border},
                                             {ImGuiCol_Separator, colors.grid},
                                             {ImGuiCol_TableBorderLight, colors.grid},
                                             {ImGuiCol_TableBorderStrong, colors.grid},
                                             {ImGuiCol_CheckMark, colors.onAccent},
                                             {ImGuiCol_Tab, 0},
                                             {ImGuiCol_TabSelected, 0}};
  for (const auto& [use, color] : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(packed(color));
}

}  // namespace

Pass::Pass(const Viewport& shown, Fonts faces, Language spoken, Event happened, std::vector<Effect>& asked)
    : viewport(shown), fonts(faces), language(spoken), event(std::move(happened)), effects(asked) {
  current = this;
  ImGui::GetIO().DisplaySize = {px(viewport.width), kTallestPage};
  applyStyle(ImGui::GetStyle());
  ImGui::NewFrame();
  ImGui::PushFont(fonts.regular, fontSizeOf(kBody));
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("page", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoInputs);
}

Pass::~Pass() {
  ImGui::End();
  ImGui::PopFont();
  ImGui::Render();
  current = nullptr;
}

void Pass::report(Node node, ImVec2 least, ImVec2 most) {
  node.box = rectOf(least, most);
  if (!parents_.empty()) node.parent = nodes[parents_.back().first].id;
  if (node.id.empty()) node.id = node.parent + "/" + std::to_string(parents_.back().second++);
  nodes.push_back(std::move(node));
}

void Pass::open(Node node) {
  report(std::move(node), {}, {});
  parents_.emplace_back(nodes.size() - 1, 0);
}

void Pass::close(ImVec2 least, ImVec2 most) {
  nodes[parents_.back().first].box = rectOf(least, most);
  parents_.pop_back();
}

Rect rectOf(ImVec2 least, ImVec2 most) {
  const float ratio = pass().viewport.pixelRatio;
  return {least.x / ratio, least.y / ratio, (most.x - least.x) / ratio, (most.y - least.y) / ratio};
}

bool happened(EventKind kind, std::string_view id) { return pass().event.kind == kind && pass().event.id == id; }

void ask(Effect effect) { pass().effects.push_back(std::move(effect)); }

void reportItem(Node node) { pass().report(std::move(node), ImGui::GetItemRectMin(), ImGui::GetItemRectMax()); }

int recall(const std::string& key, int otherwise) {
  return ImGui::GetStateStorage()->GetInt(ImGui::GetID(key.c_str()), otherwise);
}

void note(const std::string& key, int value) { ImGui::GetStateStorage()->SetInt(ImGui::GetID(key.c_str()), value); }

}  // namespace scalecalc::ui
