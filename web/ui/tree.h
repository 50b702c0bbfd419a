#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "engine/input/json.h"
#include "web/ui/geometry.h"
#include "web/ui/theme.h"

namespace scalecalc {

enum class Align { Left, Center, Right };

// One real element that the shell keeps over the canvas.
struct Node {
  std::string_view role;  // A key of `elementKinds` in shell/page/elements.ts.
  std::string id;
  Rect rect;
  std::string text;
  std::string name;  // The accessible name, where it is not the text.
  std::string value;
  std::string hint;    // A text box's placeholder, a link's address, or the control that a label names.
  std::string noteId;  // The node that explains it.
  std::vector<std::string> options;
  Type type = kBody;
  Align align = Align::Left;
  Color color = 0;
  bool on = false;  // Checked, selected or expanded.
  bool invalid = false;
  bool disabled = false;
  bool browserDraws = false;  // The fonts lack one of its characters.
  std::string parent;
  bool operator==(const Node&) const = default;
};

// Remembers what the shell has been told, so that a frame sends only what changed.
class TreeMirror {
 public:
  // {"changed": [nodes], "order": [ids] if it differs}. Parents come before their children.
  Json changesTo(std::vector<Node> nodes);

 private:
  std::unordered_map<std::string, Node> told_;
  std::vector<std::string> order_;
};

}  // namespace scalecalc
