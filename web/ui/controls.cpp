#include "web/ui/controls.h"

#include <algorithm>
#include <utility>

#include "engine/words/catalog/page.h"

namespace scalecalc::ui {

namespace {

// Pushes them for its life.
class Colors {
 public:
  Colors(std::initializer_list<std::pair<ImGuiCol, Color>> uses) : count_(static_cast<int>(uses.size())) {
    for (const auto& [use, color] : uses) ImGui::PushStyleColor(use, packed(color));
  }
  Colors(const Colors&) = delete;
  ~Colors() { ImGui::PopStyleColor(count_); }

 private:
  int count_;
};

// Notes what the label of the last widget covers, `inset` from its edges.
void reportLabelled(Node node, float inset = 0) {
  const std::string_view line[] = {node.text};
  letter(node, line, {ImGui::GetItemRectMin().x + inset, ImGui::GetItemRectMin().y}, ImGui::GetItemRectMax(), false);
  reportItem(std::move(node));
}

void drawButton(Node node, ImVec2 size, Color edge) {
  const Colors colors{
      {ImGuiCol_Button, node.fill}, {ImGuiCol_Border, edge}, {ImGuiCol_Text, hasGlyphsFor(node.text) ? node.color : 0}};
  ImGui::PushFont(fontOf(node.type), fontSizeOf(node.type));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  ImGui::Button((node.text + "##" + node.id).c_str(), size);
  ImGui::PopStyleVar();
  ImGui::PopFont();
  node.align = Align::Center;
  reportLabelled(std::move(node));
}

// In the last widget's frame: flush right if it fits, and cut off if not.
void reportFramed(Node node, std::string_view words, Color color, float endInset) {
  node.color = color;
  node.align = Align::Right;
  letter(node, {&words, 1}, {ImGui::GetItemRectMin().x + px(8), ImGui::GetItemRectMin().y},
         {ImGui::GetItemRectMax().x - endInset, ImGui::GetItemRectMax().y});
  node.color = theme().ink;
  reportItem(std::move(node));
}

std::string optionId(const Options& options, std::size_t index) { return options.id + "/" + std::to_string(index); }

std::optional<std::size_t> pressedOption(const Options& options) {
  for (std::size_t i = 0; i < options.labels.size(); ++i) {
    if (i != options.chosen && happened(EventKind::Press, optionId(options, i))) return i;
  }
  return std::nullopt;
}

}  // namespace

float widthOfButtons(std::initializer_list<Text> labels) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  float width = -gap;
  for (const Text& label : labels) width += std::max(px(32), widthOf(say(label), kBody) + px(narrow() ? 16 : 24)) + gap;
  return width;
}

bool button(const Button& described) {
  const bool primary = described.emphasis == Emphasis::Primary && !described.disabled;
  const bool quiet = described.emphasis == Emphasis::Quiet;
  const bool copied = pass().justCopied == described.id;
  const Theme& colors = theme();
  const ImVec2 size{described.width > 0 ? described.width : widthOfButtons({described.label}), ImGui::GetFrameHeight()};
  place(size);
  drawButton({.role = Role::Button,
              .id = described.id,
              .text = say(copied ? msg::kCopied : described.label),
              .name = say(copied && described.name.empty() ? described.label : described.name),
              .color = described.disabled ? colors.neutral
                                          : (primary ? colors.onAccent : (quiet ? colors.accent : colors.ink)),
              .fill = primary ? colors.accent : (quiet ? 0 : colors.card),
              .disabled = described.disabled},
             size, primary || quiet ? 0 : (described.disabled ? colors.border : colors.control));
  return !described.disabled && happened(EventKind::Press, described.id);
}

void copyButton(const Button& described, const std::string& copied) {
  if (button(described)) ask({EffectKind::CopyText, described.id, copied});
}

bool action(const std::string& id, const Text& label, Look look) {
  look.role = Role::Action;
  look.id = id;
  look.color = look.disabled ? theme().neutral : theme().accent;
  text(label, look);
  return !look.disabled && happened(EventKind::Press, id);
}

void link(const Text& label, const Text& address, Look look) {
  look.role = Role::Link;
  look.hint = say(address);
  look.color = theme().accent;
  text(label, look);
}

float widthOfSegments(const Options& options) {
  float width = px(6);
  for (const Text& label : options.labels) width += widthOf(say(label), kSmallStrong) + px(narrow() ? 12 : 20);
  return width;
}

std::optional<std::size_t> segmented(const Options& options, float width) {
  const float outerWidth = width > 0 ? width : widthOfSegments(options);
  const std::size_t count = options.labels.size();
  // What is left for each button of a row, once all have the width of their labels.
  const auto spareOf = [&](std::size_t first, std::size_t end) {
    float spare = outerWidth - 2 * px(3);
    for (std::size_t i = first; i < end; ++i) spare -= widthOf(say(options.labels[i]), kSmallStrong);
    return std::floor(spare / static_cast<float>(end - first));
  };
  // Labels that would run together go in two rows.
  const bool wraps = count > 2 && spareOf(0, count) < px(9);
  const std::size_t perRow = wraps ? (count + 1) / 2 : count;
  const float rowHeight = ImGui::GetFrameHeight() - 2 * px(3);
  const ImVec2 size{outerWidth, ImGui::GetFrameHeight() + (wraps ? rowHeight : 0)};
  place(size);
  const ImVec2 least = ImGui::GetCursorScreenPos();
  const ImVec2 most{least.x + size.x, least.y + size.y};
  ImGui::GetWindowDrawList()->AddRectFilled(least, most, packed(theme().track), px(7));

  pass().open({.role = Role::RadioGroup, .id = options.id, .name = say(options.name), .fill = theme().track});
  ImGui::BeginGroup();
  ImGui::Dummy(size);
  ImVec2 corner{least.x + px(3), least.y + px(3)};
  for (std::size_t i = 0; i < options.labels.size(); ++i) {
    const bool on = i == options.chosen;
    const std::string& label = say(options.labels[i]);
    if (i == perRow) corner = {least.x + px(3), corner.y + rowHeight};
    ImGui::SetCursorScreenPos(corner);
    drawButton({.role = Role::Radio,
                .id = optionId(options, i),
                .text = label,
                .type = {kSmallStrong.size, kSmallStrong.lineHeight, on},
                .color = on ? theme().ink : theme().muted,
                .fill = on ? theme().card : 0,
                .on = on},
               {widthOf(label, kSmallStrong) + (i < perRow ? spareOf(0, perRow) : spareOf(perRow, count)), rowHeight},
               on ? theme().border : 0);
    corner.x = ImGui::GetItemRectMax().x;
  }
  ImGui::EndGroup();
  pass().close(least, most);
  return pressedOption(options);
}

bool either(const std::string& id, const Text& name, const Text& first, const Text& second, bool& isSecond) {
  const bool turned = segmented({id, name, {first, second}, isSecond ? 1U : 0U}).has_value();
  isSecond = isSecond != turned;
  return turned;
}

std::optional<std::size_t> tabBar(const Options& options) {
  const float padding = px(narrow() ? 6 : 12);
  const ImVec2 least = ImGui::GetCursorScreenPos();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {padding, (px(narrow() ? 42 : 50) - ImGui::GetFontSize()) / 2});
  pass().open({.role = Role::TabList, .id = options.id, .name = say(options.name)});
  ImGui::BeginTabBar(options.id.c_str(), ImGuiTabBarFlags_NoTooltip | ImGuiTabBarFlags_FittingPolicyScroll |
                                             ImGuiTabBarFlags_NoTabListScrollingButtons);
  for (std::size_t i = 0; i < options.labels.size(); ++i) {
    const bool on = i == options.chosen;
    Node node{.role = Role::Tab,
              .id = optionId(options, i),
              .text = say(options.labels[i]),
              .type = on ? kStrong : kBody,
              .color = on ? theme().accent : theme().muted,
              .on = on};
    const Colors colors{{ImGuiCol_Text, hasGlyphsFor(node.text) ? node.color : 0}};
    const float width = widthOf(node.text, kStrong) + 2 * padding + 1;
    ImGui::PushFont(fontOf(node.type), fontSizeOf(node.type));
    ImGui::SetNextItemWidth(width);
    if (ImGui::BeginTabItem((node.text + "###" + node.id).c_str(), nullptr, on ? ImGuiTabItemFlags_SetSelected : 0))
      ImGui::EndTabItem();
    ImGui::PopFont();
    pass().again = pass().again || ImGui::GetItemRectSize().x != width;
    const ImVec2 most = ImGui::GetItemRectMax();
    if (on)
      ImGui::GetWindowDrawList()->AddRectFilled({most.x - width + padding, most.y - px(2)}, {most.x - padding, most.y},
                                                packed(node.color));
    reportLabelled(std::move(node), padding);
  }
  pass().close(least, ImGui::GetItemRectMax());
  ImGui::EndTabBar();
  ImGui::PopStyleVar();
  return pressedOption(options);
}

std::optional<std::size_t> dropdown(const Options& options, float width) {
  Node node{.role = Role::Select, .id = options.id, .name = say(options.name), .value = std::to_string(options.chosen)};
  for (const Text& label : options.labels) node.options.push_back(say(label));
  const Colors colors{{ImGuiCol_Border, theme().control}};
  place({width, ImGui::GetFrameHeight()});
  ImGui::SetNextItemWidth(width);
  // The list that opens is the browser's own.
  if (ImGui::BeginCombo(("##" + options.id).c_str(), nullptr, ImGuiComboFlags_NoArrowButton)) ImGui::EndCombo();
  const ImVec2 tip{ImGui::GetItemRectMax().x - px(14), ImGui::GetItemRectMax().y - px(13)};
  ImGui::GetWindowDrawList()->AddTriangleFilled(tip, {tip.x - px(4), tip.y - px(5)}, {tip.x + px(4), tip.y - px(5)},
                                                packed(theme().muted));
  const std::string chosen = options.chosen < options.labels.size()
                                 ? shortened(node.options[options.chosen], kBody, width - px(8) - px(24))
                                 : "";
  reportFramed(std::move(node), chosen, theme().ink, px(24));
  const auto picked = static_cast<std::size_t>(pass().event.index);
  return happened(EventKind::Pick, options.id) && picked < options.labels.size() ? std::optional(picked) : std::nullopt;
}

bool checkbox(const std::string& id, const Text& name, bool checked) {
  const Colors colors{{ImGuiCol_FrameBg, checked ? theme().accent : theme().card},
                      {ImGuiCol_Border, checked ? theme().accent : theme().control}};
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, (px(20) - ImGui::GetFontSize()) / 2);
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, px(4));
  place({px(20), px(20)});
  ImGui::Checkbox(("##" + id).c_str(), &checked);
  ImGui::PopStyleVar(2);
  const ImVec2 least = ImGui::GetItemRectMin();
  pass().report({.role = Role::Checkbox, .id = id, .name = say(name), .on = checked},
                {least.x - px(2), least.y - px(2)}, {least.x + px(22), least.y + px(22)});
  return happened(EventKind::Press, id);
}

void textBox(const TextBox& described) {
  const bool invalid = !described.noteId.empty();
  const bool empty = described.value.empty();
  const Colors colors{{ImGuiCol_Button, theme().card}, {ImGuiCol_Border, invalid ? theme().danger : theme().control}};
  place({described.width, ImGui::GetFrameHeight()});
  ImGui::Button(("##" + described.id).c_str(), {described.width, ImGui::GetFrameHeight()});
  reportFramed({.role = Role::TextBox,
                .id = described.id,
                .name = say(described.name),
                .value = described.value,
                .hint = described.placeholder,
                .noteId = described.noteId,
                .invalid = invalid},
               empty ? described.placeholder : described.value, empty ? theme().neutral : theme().ink, px(9));
}

bool section(const Section& described) {
  const bool pressed = happened(EventKind::Press, described.id);
  const bool open = described.forced || (recall(described.id, described.startsOpen ? 1 : 0) != 0) != pressed;
  note(described.id, open ? 1 : 0);
  ImGui::Separator();
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(2));
  const float indent = ImGui::GetTreeNodeToLabelSpacing();
  const std::string title = shortened(say(described.title), kStrong, ImGui::GetContentRegionAvail().x - indent);
  const float spare = ImGui::GetContentRegionAvail().x - indent - widthOf(title, kStrong) - px(16);
  ImGui::PushFont(fontOf(kStrong), fontSizeOf(kStrong));
  ImGui::SetNextItemOpen(open);
  ImGui::TreeNodeEx(
      ("##" + described.id).c_str(),
      ImGuiTreeNodeFlags_FramePadding | ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth, "%s",
      hasGlyphsFor(title) ? title.c_str() : "");
  ImGui::PopFont();
  reportLabelled({.role = Role::Disclosure,
                  .id = described.id,
                  .text = title,
                  .name = title == say(described.title) ? "" : say(described.title),
                  .type = kStrong,
                  .color = theme().ink,
                  .on = open},
                 indent);
  if (described.aside.empty() || spare < px(32)) return open;
  const std::string aside = shortened(say(described.aside), kSmall, spare);
  sameLine();
  alignRight(widthOf(aside, kSmall));
  smallPrint(aside);
  return open;
}

}  // namespace scalecalc::ui
