#pragma once

#include <algorithm>

#include "engine/base/units.h"

namespace scalecalc {

// All of these take non-negative values and a positive divisor.

constexpr std::int64_t ceilDiv(std::int64_t value, std::int64_t divisor) { return (value + divisor - 1) / divisor; }

constexpr std::int64_t roundUpTo(std::int64_t value, std::int64_t multiple) {
  return ceilDiv(value, multiple) * multiple;
}

constexpr std::int64_t roundTo(std::int64_t value, std::int64_t multiple) {
  return (value + multiple / 2) / multiple * multiple;
}

// (a × b + bias) / divisor, held at four times the largest amount so that sums of results still fit.
constexpr std::int64_t mulAddDiv(std::int64_t a, std::int64_t b, std::int64_t bias, std::int64_t divisor) {
  // 128-bit division is a slow library call in WebAssembly, and everyday values do not need it.
  if (a < (1LL << 20) && b < (1LL << 42)) return (a * b + bias) / divisor;
  return static_cast<std::int64_t>(std::min((Wide{a} * b + bias) / divisor, Wide{kMostAmount} * 4));
}

constexpr std::int64_t mulDivFloor(std::int64_t a, std::int64_t b, std::int64_t divisor) {
  return mulAddDiv(a, b, 0, divisor);
}

constexpr std::int64_t mulDivCeil(std::int64_t a, std::int64_t b, std::int64_t divisor) {
  return mulAddDiv(a, b, divisor - 1, divisor);
}

constexpr std::int64_t mulDivRound(std::int64_t a, std::int64_t b, std::int64_t divisor) {
  return mulAddDiv(a, b, divisor / 2, divisor);
}

// For a sum that seldom needs its width.
constexpr std::int64_t narrowDiv(Wide sum, std::int64_t divisor) {
  return sum <= INT64_MAX ? static_cast<std::int64_t>(sum) / divisor : static_cast<std::int64_t>(sum / divisor);
}

// Also for negative values, where the built-in division rounds the other way.
constexpr std::int64_t floorDiv(std::int64_t value, std::int64_t divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr std::int64_t floorMod(std::int64_t value, std::int64_t divisor) {
  return value - floorDiv(value, divisor) * divisor;
}

}  // namespace scalecalc
