#pragma once

#include <cmath>

// These are in CSS pixels, measured from the top left of the document.
namespace scalecalc {

// One instruction in WebAssembly, where std::round is a call. A chart has tens of thousands of corners.
inline float nearestPixel(float length) { return std::floor(length + 0.5F); }

struct Position {
  float x = 0;
  float y = 0;
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  float middleY() const { return y + height / 2; }
  Rect inset(float byX, float byY) const { return {x + byX, y + byY, width - 2 * byX, height - 2 * byY}; }

  bool operator==(const Rect&) const = default;
};

}  // namespace scalecalc
