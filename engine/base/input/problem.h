#pragma once

#include <expected>
#include <span>
#include <string>

#include "engine/words/text.h"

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

// "Did you mean …?", or nothing if none is near.
Text nearestTo(std::string_view key, std::span<const std::string_view> known);
// "There is no such setting", with the nearest known key if one is near.
Text unknownKey(std::string_view key, std::span<const std::string_view> known);

// Places, as problems name them: policies[0], and policies[0].target.
std::string itemPlace(std::string_view list, std::size_t index);
std::string memberPlace(std::string_view object, std::string_view key);

}  // namespace scalecalc
