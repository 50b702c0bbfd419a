#include "web/chart/canvas.h"

#include <algorithm>

#include "engine/words/catalog/page.h"

namespace scalecalc::paint {

namespace {

// Room for half of the last label on an axis.
constexpr float kRightMargin = 8;

ImVec2 device(float x, float y) { return {ui::px(x), ui::px(y)}; }

}  // namespace

Picture::Picture(Node node, float margin) : region_(std::move(node)), margin_(ui::px(margin)) {
  ImGui::Indent(margin_);
}

Picture::~Picture() { ImGui::Unindent(margin_); }

Rect cursor() {
  const ImVec2 least = ImGui::GetCursorScreenPos();
  const Rect rect = ui::rectOf(least, {least.x + ImGui::GetContentRegionAvail().x, least.y});
  return {rect.x, rect.y, std::floor(rect.width - kRightMargin), 0};
}

Rect row(float height, float gapAfter) {
  const Rect top = cursor();
  ImGui::Dummy({0, ui::px(height + gapAfter)});
  return {top.x, top.y, top.width, height};
}

void fill(Rect rect, Color color, float radius) {
  const ImVec2 least = device(rect.x, rect.y);
  ImVec2 most = device(rect.right(), rect.bottom());
  // A hairline is equally thick wherever it falls.
  const float hairline = std::max(1.0F, std::floor(ui::pass().viewport.pixelRatio));
  if (rect.width <= 1) most.x = std::max(most.x, least.x + hairline);
  if (rect.height <= 1) most.y = least.y + hairline;
  ImGui::GetWindowDrawList()->AddRectFilled(least, most, ui::packed(color), ui::px(radius));
}

void dot(Position center, float radius, Color color) {
  ImGui::GetWindowDrawList()->AddCircleFilled(device(center.x, center.y), radius * ui::pass().viewport.pixelRatio,
                                              ui::packed(color));
}

void mark(Position at, const Text& words, Color color, Align align) {
  Node node{.role = Role::Mark, .text = ui::say(words), .type = kSmall, .color = color};
  const std::string_view line = node.text;
  const float width = ui::widthOf(line, kSmall);
  const ImVec2 least{nearestPixel(ui::px(at.x) - width * static_cast<float>(align) / 2),
                     ui::px(at.y - kSmall.lineHeight / 2)};
  const ImVec2 most{least.x + width, least.y + ui::px(kSmall.lineHeight)};
  ui::letter(node, {&line, 1}, least, most);
  ui::pass().report(std::move(node), least, most);
}

void markWithin(Rect rect, const Text& words, Color color) {
  mark({rect.x, rect.middleY()}, ui::shortened(ui::say(words), kSmall, ui::px(rect.width)), color);
}

float widthOf(const Text& words) { return ui::widthOf(ui::say(words), kSmall) / ui::pass().viewport.pixelRatio; }

void hotspot(Node node, Position center, float radius) {
  ui::pass().report(std::move(node), device(center.x - radius, center.y - radius),
                    device(center.x + radius, center.y + radius));
}

bool lacksGraphics() {
  if (!ui::hasGraphics()) ui::text(msg::kChartNeedsWebGl, {.color = ui::theme().muted});
  return !ui::hasGraphics();
}

}  // namespace scalecalc::paint
