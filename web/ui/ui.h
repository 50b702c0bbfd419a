#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/text/text.h"
#include "web/ui/painter.h"
#include "web/ui/tree.h"

namespace scalecalc {

// What a user did to one of the real elements.
struct Event {
  std::string id;
  std::string kind;  // "press", "type", "commit" or "key"
  std::string value;
};

// Something that only the shell can do: a key of `effects` in shell/page/effects.ts.
struct Effect {
  std::string_view kind;
  std::string argument;
};

// The mouse or a finger on a chart, as ImGui has it in this frame.
struct Pointer {
  Position at;
  bool pressed = false;
  bool down = false;
  float zoom = 0;  // In doublings.
  float pan = 0;   // In pixels.
};

// One pass over the page. Whatever is drawn through it is also reported as a node.
class Ui {
 public:
  Ui(Painter& painter, const Theme& colors, Language spoken, Event event, std::vector<Effect>& effects)
      : paint(painter), theme(colors), language(spoken), event_(std::move(event)), effects_(effects) {}

  Painter& paint;
  const Theme& theme;
  const Language language;
  Pointer pointer;
  std::string justCopied;   // The id of the button that says "Copied".
  bool narrow = false;      // One column.
  bool hasGraphics = true;  // Without WebGL only the real elements are seen.

  const std::string& say(const Text& text) const { return text.in(language); }
  float widthOf(const Text& text, Type type) const { return paint.widthOf(say(text), type); }
  float heightOf(const Text& text, Type type, float width) const;

  // The event's value, if this pass carries such an event for the element.
  std::optional<std::string> happened(std::string_view id, std::string_view kind) const;
  const Event& event() const { return event_; }
  void ask(Effect effect) { effects_.push_back(std::move(effect)); }

  // Draws the node's text wrapped in `textArea`, centred vertically, and reports the node.
  void add(Node node, Rect textArea);
  void add(Node node);
  // Later nodes are its children until `close`, which gives its rectangle.
  void open(Node node);
  void close(Rect rect);
  std::vector<Node> takeNodes() { return std::move(nodes_); }

  void label(Rect rect, const Text& text, Type type, Color color, Align align = Align::Left,
             std::string_view role = "text");
  void paragraph(Stack& stack, const Text& text, Type type, Color color, float gapAfter = 0,
                 std::string_view role = "text");
  // Words inside a picture, which has a description of its own. `at` is on the line's middle.
  void mark(Position at, const Text& text, Color color, Align align = Align::Left);

  // The same on the left of a rectangle, shortened to fit it.
  void markWithin(Rect rect, const Text& text, Color color);

 private:
  struct Parent {
    std::size_t index;
    int unnamedChildren = 0;
  };

  void report(Node node);

  Event event_;
  std::vector<Effect>& effects_;
  std::vector<Node> nodes_;
  std::vector<Parent> parents_;
  int unnamedRoots_ = 0;
};

}  // namespace scalecalc
