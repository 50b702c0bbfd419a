#include "engine/files/hcl/syntax.h"

#include <algorithm>

namespace scalecalc::hcl {

const Attribute* Block::attribute(std::string_view name) const {
  const auto found = std::ranges::find(attributes, name, &Attribute::name);
  return found != attributes.end() ? &*found : nullptr;
}

std::string Block::literal(std::string_view name) const {
  const Attribute* found = attribute(name);
  return found != nullptr && found->value.kind == Expression::Kind::String ? found->value.text : "";
}

}  // namespace scalecalc::hcl
