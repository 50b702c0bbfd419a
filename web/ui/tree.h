#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "web/ui/geometry.h"
#include "web/ui/theme.h"

namespace scalecalc {

enum class Align { Left, Center, Right };

enum class Role {
  Banner,
  Main,
  Card,
  Group,
  Status,
  Alert,
  Notice,
  Title,
  Heading,
  Text,
  Code,
  Mark,
  Label,
  Image,
  Plot,
  Handle,
  Link,
  Button,
  Action,
  Disclosure,
  TabList,
  Tab,
  RadioGroup,
  Radio,
  TextBox,
  Checkbox,
  Select,
  Table,
  Row,
  ColumnHeader,
  Cell
};

// One real element that the shell keeps over the canvas.
struct Node {
  Role role = Role::Text;
  std::string id;
  std::string text;
  std::string name;  // The accessible name, where it is not the text.
  std::string value;
  std::string hint;    // A text box's placeholder, a link's address, or the control that a label names.
  std::string noteId;  // The node that explains it.
  std::vector<std::string> options;
  Type type = kBody;
  Align align = Align::Left;
  Color color = 0;
  Color fill = 0;
  bool on = false;  // Checked, selected or expanded.
  bool invalid = false;
  bool disabled = false;
  bool browserDraws = false;  // The fonts lack one of its characters.
  std::string parent;
  Rect box;
  Rect ink;  // What its words cover.

  bool operator==(const Node&) const = default;
};

struct TreeChanges {
  std::vector<Node> changed;       // Each with its box placed from its parent's corner, as CSS places it.
  std::vector<std::string> order;  // Empty if it is as it was. Parents come before their children.
};

// Remembers what the shell has been told, so that a frame sends only what changed.
class TreeMirror {
 public:
  TreeChanges changesTo(std::vector<Node> nodes);

 private:
  std::unordered_map<std::string, Node> told_;
  std::vector<std::string> order_;
};

}  // namespace scalecalc
