#pragma once

#include <algorithm>
#include <cstdint>

namespace scalecalc {

// Both ends belong to it.
struct Range {
  std::int64_t low = 0;
  std::int64_t high = 0;

  constexpr std::int64_t width() const { return high - low; }
  constexpr Range including(std::int64_t value) const { return {std::min(low, value), std::max(high, value)}; }
  bool operator==(const Range&) const = default;
};

}  // namespace scalecalc
