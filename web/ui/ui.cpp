#include "web/ui/ui.h"

#include "web/ui/wrapping.h"

namespace scalecalc {
namespace {

float shareBefore(Align align) { return static_cast<float>(align) / 2; }

}  // namespace

float Ui::heightOf(const Text& text, Type type, float width) const {
  return static_cast<float>(wrapped(paint, say(text), type, width).size()) * type.lineHeight;
}

std::optional<std::string> Ui::happened(std::string_view id, std::string_view kind) const {
  return event_.id == id && event_.kind == kind ? std::optional(event_.value) : std::nullopt;
}

void Ui::report(Node node) {
  if (!parents_.empty()) node.parent = nodes_[parents_.back().index].id;
  if (node.id.empty()) {
    const int place = parents_.empty() ? unnamedRoots_++ : parents_.back().unnamedChildren++;
    node.id = node.parent + "/" + std::string(node.role) + std::to_string(place);
  }
  nodes_.push_back(std::move(node));
}

void Ui::add(Node node, Rect textArea) {
  node.browserDraws = node.browserDraws || !paint.hasGlyphsFor(node.text);
  if (!node.browserDraws && !node.text.empty()) {
    const auto lines = wrapped(paint, node.text, node.type, textArea.width);
    float y = textArea.middleY() - static_cast<float>(lines.size()) * node.type.lineHeight / 2;
    for (const std::string_view line : lines) {
      const float spare = node.align == Align::Left ? 0 : textArea.width - paint.widthOf(line, node.type);
      paint.text({textArea.x + spare * shareBefore(node.align), y}, line, node.type, node.color);
      y += node.type.lineHeight;
    }
  }
  report(std::move(node));
}

void Ui::add(Node node) {
  const Rect textArea = node.rect;
  add(std::move(node), textArea);
}

void Ui::open(Node node) {
  report(std::move(node));
  parents_.push_back({nodes_.size() - 1});
}

void Ui::close(Rect rect) {
  const std::size_t index = parents_.back().index;
  parents_.pop_back();
  nodes_[index].rect = rect;
  // Children are placed from their parent's corner, as CSS places them.
  for (std::size_t i = index + 1; i < nodes_.size(); ++i) {
    if (nodes_[i].parent != nodes_[index].id) continue;
    nodes_[i].rect.x -= rect.x;
    nodes_[i].rect.y -= rect.y;
  }
}

void Ui::label(Rect rect, const Text& text, Type type, Color color, Align align, std::string_view role) {
  add({.role = role, .rect = rect, .text = say(text), .type = type, .align = align, .color = color});
}

void Ui::paragraph(Stack& stack, const Text& text, Type type, Color color, float gapAfter, std::string_view role) {
  if (text.empty()) return;
  label(stack.take(heightOf(text, type, stack.width), gapAfter), text, type, color, Align::Left, role);
}

void Ui::mark(Position at, const Text& text, Color color, Align align) {
  const float width = widthOf(text, kSmall);
  const Rect rect{at.x - width * shareBefore(align), at.y - kSmall.lineHeight / 2, width + 1, kSmall.lineHeight};
  if (paint.hasGlyphsFor(say(text))) {
    paint.text({rect.x, rect.y}, say(text), kSmall, color);
  } else {
    label(rect, text, kSmall, color, Align::Left, "mark");
  }
}

void Ui::markWithin(Rect rect, const Text& text, Color color) {
  mark({rect.x, rect.middleY()}, shortened(paint, say(text), kSmall, rect.width), color);
}

}  // namespace scalecalc
