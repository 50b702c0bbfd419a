#include "web/ui/tree.h"

#include <utility>

namespace scalecalc {

TreeChanges TreeMirror::changesTo(std::vector<Node> nodes) {
  std::unordered_map<std::string, Node> current;
  std::unordered_map<std::string, Position> corners;
  TreeChanges changes;
  for (Node& node : nodes) {
    // A picture has a description of its own, so its words need an element only to be drawn.
    if (node.role == Role::Mark && !node.browserDraws) continue;
    const Position corner{nearestPixel(node.box.x), nearestPixel(node.box.y)};
    const Position origin = corners[node.parent];
    if (node.text.empty()) corners[node.id] = corner;
    node.box = {corner.x - origin.x, corner.y - origin.y, nearestPixel(node.box.width), nearestPixel(node.box.height)};
    node.ink = {};
    const auto before = told_.find(node.id);
    if (before == told_.end() || before->second != node) changes.changed.push_back(node);
    current[changes.order.emplace_back(node.id)] = std::move(node);
  }
  told_ = std::move(current);
  if (std::exchange(order_, changes.order) == changes.order) changes.order.clear();
  return changes;
}

}  // namespace scalecalc
