#include "web/ui/tree.h"

#include <cmath>

namespace scalecalc {
namespace {

Json nodeJson(const Node& node) {
  const auto pixels = [](float length) { return std::lround(length); };
  Json json;
  put(json, "role", node.role);
  put(json, "id", node.id);
  put(json, "parent", node.parent);
  put(json, "box", {pixels(node.rect.x), pixels(node.rect.y), pixels(node.rect.width), pixels(node.rect.height)});
  put(json, "look",
      {pixels(node.type.size * 100), pixels(node.type.lineHeight), node.type.bold, node.align, node.color});
  for (const auto& [key, words] : {std::pair{"text", &node.text},
                                   {"name", &node.name},
                                   {"value", &node.value},
                                   {"hint", &node.hint},
                                   {"noteId", &node.noteId}}) {
    if (!words->empty()) put(json, key, *words);
  }
  for (const auto& [key, set] : {std::pair{"on", node.on},
                                 {"invalid", node.invalid},
                                 {"disabled", node.disabled},
                                 {"browserDraws", node.browserDraws}}) {
    if (set) put(json, key, true);
  }
  if (!node.options.empty()) put(json, "options", node.options);
  return json;
}

}  // namespace

Json TreeMirror::changesTo(std::vector<Node> nodes) {
  std::unordered_map<std::string, Node> current;
  std::vector<std::string> order;
  Json changed = Json::array();
  for (Node& node : nodes) {
    const auto before = told_.find(node.id);
    if (before == told_.end() || before->second != node) push(changed, nodeJson(node));
    order.push_back(node.id);
    current[order.back()] = std::move(node);
  }
  Json changes;
  put(changes, "changed", std::move(changed));
  if (order != order_) put(changes, "order", order);
  told_ = std::move(current);
  order_ = std::move(order);
  return changes;
}

}  // namespace scalecalc
