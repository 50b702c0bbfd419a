#pragma once

#include <expected>
#include <span>
#include <string>

#include "engine/text/text.h"

namespace scalecalc {

// Bad input. `place` is a flag without its dashes, a path such as policies[0].target, or empty.
struct Problem {
  std::string place;
  Text reason;

  Text told() const;
};

template <class Value>
using Checked = std::expected<Value, Problem>;

std::unexpected<Problem> refuse(std::string_view place, Text reason);

// "There is no such setting", with the nearest known key if one is near.
Text unknownKey(std::string_view key, std::span<const std::string_view> known);

}  // namespace scalecalc
