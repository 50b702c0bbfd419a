#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>

#include "engine/base/units.h"

namespace scalecalc {

// The host's function (zone, epoch seconds) → offset in seconds, or undefined for an unknown zone.
inline emscripten::val& hostZones() {
  static emscripten::val* lookup = nullptr;
  if (lookup == nullptr) lookup = new emscripten::val;
  return *lookup;
}

inline void setZones(emscripten::val lookup) { hostZones() = std::move(lookup); }

inline std::optional<Seconds> askHostForOffset(const std::string& zone, Seconds epochSeconds) {
  const emscripten::val offset = hostZones()(zone, static_cast<double>(epochSeconds));
  return offset.isNumber() ? std::optional<Seconds>(offset.as<int>()) : std::nullopt;
}

}  // namespace scalecalc
