#include "web/ui/controls.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/input/typed.h"
#include "engine/text/catalog/page.h"
#include "web/ui/wrapping.h"

namespace scalecalc {
namespace {

constexpr float kTextInset = 9;

void chevron(Ui& ui, Position at, bool pointsDown, Color color) {
  if (pointsDown) {
    ui.paint.stroke({{at.x - 4, at.y - 2}, {at.x, at.y + 2}, {at.x + 4, at.y - 2}}, color, 1.5F);
  } else {
    ui.paint.stroke({{at.x - 2, at.y - 4}, {at.x + 2, at.y}, {at.x - 2, at.y + 4}}, color, 1.5F);
  }
}

// One line, flush right if it fits and cut off if not. Returns false if the fonts cannot draw it.
bool boxedText(Ui& ui, Rect area, const std::string& words, Color color) {
  if (!ui.paint.hasGlyphsFor(words)) return false;
  const float x = std::max(area.x, area.right() - ui.paint.widthOf(words, kBody));
  ui.paint.clipTo(area.inset(-1, 0));
  ui.paint.text({x, area.middleY() - kBody.lineHeight / 2}, words, kBody, color);
  ui.paint.unclip();
  return true;
}

std::string optionId(const Options& options, std::size_t index) { return options.id + "/" + std::to_string(index); }

std::optional<std::size_t> pressedOption(const Ui& ui, const Options& options) {
  for (std::size_t i = 0; i < options.labels.size(); ++i) {
    if (i != options.chosen && ui.happened(optionId(options, i), "press")) return i;
  }
  return std::nullopt;
}

}  // namespace

float buttonWidth(const Ui& ui, const Text& label) { return std::ceil(ui.widthOf(label, kBody)) + 24; }

bool button(Ui& ui, Rect rect, const Button& described) {
  const Theme& theme = ui.theme;
  Color ink = described.emphasis == Emphasis::Quiet ? theme.accent : theme.ink;
  if (described.disabled) {
    ink = theme.neutral;
    if (described.emphasis != Emphasis::Quiet) ui.paint.box(rect, theme.card, theme.border, kControlRadius);
  } else if (described.emphasis == Emphasis::Primary) {
    ink = theme.onAccent;
    ui.paint.fill(rect, theme.accent, kControlRadius);
  } else if (described.emphasis == Emphasis::Plain) {
    ui.paint.box(rect, theme.card, theme.control, kControlRadius);
  }
  ui.add({.role = "button",
          .id = described.id,
          .rect = rect,
          .text = ui.say(described.label),
          .name = ui.say(described.name),
          .align = Align::Center,
          .color = ink,
          .on = described.emphasis == Emphasis::Primary && !described.disabled,
          .disabled = described.disabled});
  return !described.disabled && ui.happened(described.id, "press");
}

bool button(Ui& ui, Flow& flow, const Button& described) {
  return button(ui, flow.take(buttonWidth(ui, described.label)), described);
}

bool copyButton(Ui& ui, Rect rect, Button described) {
  if (ui.justCopied == described.id) described.name = std::exchange(described.label, msg::kCopied);
  return button(ui, rect, described);
}

bool action(Ui& ui, Stack& stack, const std::string& id, const Text& label) {
  const Rect rect = stack.take(ui.heightOf(label, kBody, stack.width) + 9);
  ui.add({.role = "action", .id = id, .rect = rect, .text = ui.say(label), .color = ui.theme.accent});
  return ui.happened(id, "press").has_value();
}

void hyperlink(Ui& ui, Rect rect, const Text& label, std::string_view address) {
  ui.add({.role = "link", .rect = rect, .text = ui.say(label), .hint = std::string(address), .color = ui.theme.accent});
}

std::optional<std::size_t> segmented(Ui& ui, Rect rect, const Options& options) {
  ui.paint.fill(rect, ui.theme.track, kControlRadius + 1);
  const Rect inner = rect.inset(3, 3);
  float spare = inner.width;
  for (const Text& label : options.labels) spare -= ui.widthOf(label, kSmallStrong);
  ui.open({.role = "radiogroup", .id = options.id, .name = ui.say(options.name)});
  float x = inner.x;
  for (std::size_t i = 0; i < options.labels.size(); ++i) {
    const bool on = i == options.chosen;
    const Rect segment{x, inner.y,
                       ui.widthOf(options.labels[i], kSmallStrong) + spare / static_cast<float>(options.labels.size()),
                       inner.height};
    if (on) ui.paint.box(segment, ui.theme.card, ui.theme.border, kControlRadius - 1);
    ui.add({.role = "radio",
            .id = optionId(options, i),
            .rect = segment,
            .text = ui.say(options.labels[i]),
            .type = {kSmallStrong.size, kSmallStrong.lineHeight, on},
            .align = Align::Center,
            .color = on ? ui.theme.ink : ui.theme.muted,
            .on = on});
    x = segment.right();
  }
  ui.close(rect);
  return pressedOption(ui, options);
}

std::optional<std::size_t> tabs(Ui& ui, Rect rect, const Options& options) {
  const float padding = ui.narrow ? 7 : 12;
  ui.open({.role = "tablist", .id = options.id, .name = ui.say(options.name)});
  float x = rect.x;
  for (std::size_t i = 0; i < options.labels.size(); ++i) {
    const bool on = i == options.chosen;
    const Rect tab{x, rect.y, std::ceil(ui.widthOf(options.labels[i], kStrong)) + 2 * padding, rect.height};
    if (on) ui.paint.fill({tab.x + padding, tab.bottom() - 2, tab.width - 2 * padding, 2}, ui.theme.accent);
    ui.add({.role = "tab",
            .id = optionId(options, i),
            .rect = tab,
            .text = ui.say(options.labels[i]),
            .type = on ? kStrong : kBody,
            .align = Align::Center,
            .color = on ? ui.theme.accent : ui.theme.muted,
            .on = on});
    x = tab.right();
  }
  ui.close({rect.x, rect.y, x - rect.x, rect.height});
  return pressedOption(ui, options);
}

std::optional<std::size_t> dropdown(Ui& ui, Rect rect, const Options& options) {
  ui.paint.box(rect, ui.theme.card, ui.theme.control, kControlRadius);
  chevron(ui, {rect.right() - 14, rect.middleY()}, true, ui.theme.muted);
  const Rect area{rect.x + kTextInset, rect.y, rect.width - kTextInset - 25, rect.height};
  Node node{.role = "select",
            .id = options.id,
            .rect = rect,
            .name = ui.say(options.name),
            .value = std::to_string(options.chosen),
            .color = ui.theme.ink};
  for (const Text& label : options.labels) node.options.push_back(ui.say(label));
  if (options.chosen < options.labels.size())
    node.browserDraws = !boxedText(ui, area, node.options[options.chosen], ui.theme.ink);
  ui.add(std::move(node));
  const auto picked = typedCount(ui.happened(options.id, "type").value_or(""));
  return picked && *picked >= 0 && *picked < std::ssize(options.labels) ? std::optional<std::size_t>(*picked)
                                                                        : std::nullopt;
}

bool checkbox(Ui& ui, Rect rect, const std::string& id, const Text& name, bool checked) {
  const Rect target{rect.right() - 24, rect.middleY() - 12, 24, 24};
  const Rect square = target.inset(2, 2);
  ui.paint.box(square, checked ? ui.theme.accent : ui.theme.card, checked ? ui.theme.accent : ui.theme.control, 4);
  if (checked)
    ui.paint.stroke({{square.x + 5, square.y + 10}, {square.x + 9, square.y + 14}, {square.x + 15, square.y + 6}},
                    ui.theme.onAccent, 2);
  ui.add({.role = "checkbox", .id = id, .rect = target, .name = ui.say(name), .on = checked});
  return ui.happened(id, "press").has_value();
}

void textBox(Ui& ui, Rect rect, const TextBox& described) {
  const bool empty = described.value.empty();
  ui.paint.box(rect, ui.theme.card, described.invalid ? ui.theme.danger : ui.theme.control, kControlRadius);
  const bool drawn = boxedText(ui, rect.inset(kTextInset, 0), empty ? described.placeholder : described.value,
                               empty ? ui.theme.neutral : ui.theme.ink);
  ui.add({.role = "textbox",
          .id = described.id,
          .rect = rect,
          .name = ui.say(described.name),
          .value = described.value,
          .hint = described.placeholder,
          .noteId = described.noteId,
          .align = Align::Right,
          .color = ui.theme.ink,
          .invalid = described.invalid,
          .browserDraws = !drawn});
}

bool disclosure(Ui& ui, Stack& stack, const std::string& id, const Text& title, const Text& aside, bool& open) {
  constexpr float kIndent = 16;
  const Text note = shortened(ui.paint, ui.say(aside), kSmall, stack.width / 2);
  const float asideWidth = aside.empty() ? 0 : ui.widthOf(note, kSmall) + 8;
  const float titleWidth = stack.width - kIndent - asideWidth;
  const Rect rect = stack.take(ui.heightOf(title, kStrong, titleWidth) + 11, 2);
  chevron(ui, {rect.x + 5, rect.middleY()}, open, ui.theme.muted);
  if (!aside.empty())
    ui.label({rect.right() - asideWidth, rect.y, asideWidth, rect.height}, note, kSmall, ui.theme.muted, Align::Right);
  ui.add({.role = "disclosure",
          .id = id,
          .rect = rect,
          .text = ui.say(title),
          .type = kStrong,
          .color = ui.theme.ink,
          .on = open},
         {rect.x + kIndent, rect.y, titleWidth, rect.height});
  if (ui.happened(id, "press")) open = !open;
  return open;
}

}  // namespace scalecalc
