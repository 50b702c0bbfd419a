#include "web/ui/surfaces.h"

#include <algorithm>
#include <cmath>

namespace scalecalc {
namespace {

struct Tint {
  Color ink;
  Color fill;
};

Tint tintOf(const Theme& theme, Tone tone) {
  const Tint tints[] = {{theme.muted, theme.track},
                        {theme.good, theme.goodFill},
                        {theme.caution, theme.cautionFill},
                        {theme.danger, theme.dangerFill},
                        {theme.accent, theme.accentFill}};
  return tints[static_cast<int>(tone)];
}

}  // namespace

Card::Card(Ui& ui, Stack& outer, std::string id, const Text& name)
    : body{outer.x + kCardPadding, outer.y + kCardPadding, outer.width - 2 * kCardPadding}, ui_(ui), outer_(outer) {
  ui.open({.role = "card", .id = std::move(id), .name = ui.say(name)});
}

Card::~Card() {
  // Rows end with a gap of their own, which stands in for part of the padding.
  const Rect rect = outer_.take(body.y + kCardPadding / 2 - outer_.y, kGap);
  ui_.paint.boxBehind(rect, ui_.theme.card, ui_.theme.border, 8);
  ui_.close(rect);
}

Group::Group(Ui& ui, Stack& stack, Node node) : ui_(ui), stack_(stack), top_(stack.y) { ui.open(std::move(node)); }

Group::~Group() { ui_.close({stack_.x, top_, stack_.width, stack_.y - top_}); }

float badgeWidth(const Ui& ui, const Text& text) { return std::ceil(ui.widthOf(text, kSmall)) + 14; }

void badge(Ui& ui, Position corner, const Text& text, Tone tone) {
  const Rect rect{corner.x, corner.y, badgeWidth(ui, text), 20};
  ui.paint.fill(rect, tintOf(ui.theme, tone).fill, 4);
  ui.label(rect, text, kSmall, tintOf(ui.theme, tone).ink, Align::Center);
}

void notice(Ui& ui, Stack& stack, const Text& text, Tone tone) {
  const Rect rect = stack.take(ui.heightOf(text, kBody, stack.width - 20) + 14, 8);
  ui.paint.fill(rect, tintOf(ui.theme, tone).fill, kControlRadius);
  ui.label(rect.inset(10, 7), text, kBody, tintOf(ui.theme, tone).ink, Align::Left,
           tone == Tone::Danger ? "alert" : "text");
}

void heading(Ui& ui, Stack& stack, const Text& title, const Text& aside) {
  const Rect row = stack.take(ui.heightOf(title, kStrong, stack.width) + 4, 6);
  const float width = std::min(row.width, std::ceil(ui.widthOf(title, kStrong)) + 8);
  ui.label({row.x, row.y, width, row.height}, title, kStrong, ui.theme.ink, Align::Left, "heading");
  if (!aside.empty())
    ui.label({row.x + width, row.y + 1, row.width - width, row.height}, aside, kSmall, ui.theme.muted);
}

void divider(Ui& ui, Stack& stack) {
  stack.y += 3;
  ui.paint.fill(stack.take(1, 5), ui.theme.grid);
}

Columns::Columns(const Ui& ui, Stack& page) : page_(page), side_(page), main_(page), narrow_(ui.narrow) {
  if (narrow_) return;
  side_.width = 336;
  main_.x += side_.width + kGap;
  main_.width -= side_.width + kGap;
}

Columns::~Columns() { page_.y = std::max(side_.y, main_.y); }

}  // namespace scalecalc
