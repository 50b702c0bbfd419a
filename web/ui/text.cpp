#include "web/ui/text.h"

#include <algorithm>

#include "engine/base/by_enum.h"
#include "engine/base/input/typed.h"
#include "engine/words/catalog/page.h"

namespace scalecalc::ui {

namespace {

void tinted(const Text& words, Node node, Tone tone, ImVec2 padding, bool fillsWidth) {
  const Theme& colors = theme();
  const std::pair<Color, Color> tints[] = {{colors.muted, colors.track},
                                           {colors.good, colors.goodFill},
                                           {colors.caution, colors.cautionFill},
                                           {colors.danger, colors.dangerFill},
                                           {colors.accent, colors.accentFill}};
  std::tie(node.color, node.fill) = entryFor(tints, tone);
  node.text = say(words);
  const float natural = widthOf(node.text, node.type) + 2 * padding.x;
  makeRoom(natural);
  const float width =
      fillsWidth ? ImGui::GetContentRegionAvail().x : std::min(natural, ImGui::GetContentRegionAvail().x);
  const auto lines = wrapped(node.text, node.type, width - 2 * padding.x);
  const ImVec2 size{width, static_cast<float>(lines.size()) * px(node.type.lineHeight) + 2 * padding.y};
  place(size);
  ImGui::Dummy(size);
  const ImVec2 least = ImGui::GetItemRectMin();
  const ImVec2 most = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddRectFilled(least, most, packed(node.fill), px(5));
  letter(node, lines, {least.x + padding.x, least.y}, {most.x - padding.x, most.y});
  reportItem(std::move(node));
}

}  // namespace

void letter(Node& node, std::span<const std::string_view> lines, ImVec2 least, ImVec2 most, bool draws) {
  const float size = fontSizeOf(node.type);
  const float pitch = px(node.type.lineHeight);
  const float top = std::floor((least.y + most.y - static_cast<float>(lines.size() - 1) * pitch - size) / 2);
  node.browserDraws = !std::ranges::all_of(lines, hasGlyphsFor);
  ImVec2 inkLeast{most.x, top + size / 8};
  ImVec2 inkMost{least.x, 0};
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const float width = widthOf(lines[i], node.type);
    const float spare = most.x - least.x - width;
    const ImVec2 at{least.x + std::floor(std::max(spare, 0.0F) * static_cast<float>(node.align) / 2),
                    top + static_cast<float>(i) * pitch};
    inkLeast.x = std::min(inkLeast.x, at.x);
    inkMost = {std::max(inkMost.x, at.x + width), at.y + size * 7 / 8};
    const ImVec4 clip{least.x, least.y, most.x, most.y};
    if (draws && !node.browserDraws && !lines[i].empty())
      ImGui::GetWindowDrawList()->AddText(fontOf(node.type), size, at, packed(node.color), lines[i].data(),
                                          lines[i].data() + lines[i].size(), 0, spare < 0 ? &clip : nullptr);
  }
  node.ink = rectOf(inkLeast, inkMost);
}

void text(const Text& words, const Look& look) {
  Node node{.role = look.role,
            .id = look.id,
            .text = say(words),
            .name = say(look.name),
            .hint = look.hint,
            .type = look.type,
            .align = look.align,
            .color = look.color,
            .disabled = look.disabled};
  if (node.text.empty() && look.role == Role::Text) return makeRoom(FLT_MAX);
  const float natural = look.width > 0 ? look.width : widthOf(node.text, look.type);
  makeRoom(natural);
  const float width = look.width > 0 ? look.width : std::min(natural, ImGui::GetContentRegionAvail().x);
  const auto lines = wrapped(node.text, look.type, width);
  const float height = static_cast<float>(lines.size()) * px(look.type.lineHeight);
  const float drop = pass().onSameLine ? px(look.drop) : 0;
  place({width, height - 2 * drop});
  ImGui::Dummy({width, std::max(height, static_cast<float>(look.leastLines) * px(look.type.lineHeight))});
  const ImVec2 least = ImGui::GetItemRectMin();
  letter(node, lines, least, {least.x + width, least.y + height});
  // A finger needs more than the words' own room.
  const float reach = look.role == Role::Action || look.role == Role::Link ? px(3) : 0;
  pass().report(std::move(node), {least.x - reach, least.y - reach},
                {least.x + width + reach, least.y + height + reach});
}

void smallPrint(const Text& words, Color color) { text(words, {kSmall, color}); }

void heading(const Text& title) { text(title, {.type = kStrong, .role = Role::Heading}); }

void textBeside(const Text& words, float controlsWidth, Look look) {
  look.width = ImGui::GetContentRegionAvail().x - controlsWidth - 2 * ImGui::GetStyle().ItemSpacing.x;
  // Too little room would break every word.
  if (look.width < std::min(px(64), widthOf(say(words), look.type))) {
    look.width = 0;
    text(words, look);
    return alignRight(controlsWidth);
  }
  ImGui::Dummy({0, ImGui::GetFrameHeight()});
  ImGui::SameLine(0, 0);
  pass().onSameLine = true;
  look.width += ImGui::GetStyle().ItemSpacing.x;
  text(words, look);
  sameLine();
  alignRight(controlsWidth);
}

void badge(const Text& words, Tone tone) {
  tinted(words, {.type = kSmall, .align = Align::Center}, tone, {px(7), px(1)}, false);
}

void notice(const Text& words, Tone tone) {
  tinted(words, {.role = tone == Tone::Danger ? Role::Alert : Role::Notice}, tone, {px(10), px(7)}, true);
}

void code(const std::string& id, const std::string& source, const Text& name) {
  constexpr std::size_t kMostLinesShown = 200;
  constexpr Type kCode{12, 18};
  constexpr float kAdvance = 0.61F * kCode.size;  // No common monospaced font is wider.
  const auto lines = splitAt(std::string_view(source).substr(0, source.find_last_not_of('\n') + 1), '\n');
  const float width = ImGui::GetContentRegionAvail().x;
  const auto columns =
      static_cast<std::size_t>(std::max((width / pass().viewport.pixelRatio - 20) / kAdvance - 2, 1.0F));
  Node node{.role = Role::Code, .id = id, .name = say(name), .type = kCode, .color = theme().ink, .fill = theme().page};
  std::size_t rows = 0;
  for (std::size_t i = 0; i < std::min(lines.size(), kMostLinesShown + 1); ++i) {
    const std::string line = i == kMostLinesShown ? say(msg::kMoreLines(lines.size() - i)) : std::string(lines[i]);
    node.text.append(line).push_back('\n');
    // It breaks at spaces, and within a word that fills a row.
    std::size_t used = 0;
    for (const std::string_view word : splitAt(line, ' '))
      used += (used % columns + word.size() > columns ? (columns - used % columns) % columns : 0) + word.size() + 1;
    rows += 1 + (std::max<std::size_t>(used, 2) - 2) / columns;
  }
  ImGui::Dummy({width, px(static_cast<float>(rows) * kCode.lineHeight + 16)});
  reportItem(std::move(node));
}

}  // namespace scalecalc::ui
