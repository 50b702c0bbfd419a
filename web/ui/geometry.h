#pragma once

#include <cmath>

// All lengths are CSS pixels, measured from the top left of the document.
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
  bool holds(Position at) const { return at.x >= x && at.x <= right() && at.y >= y && at.y <= bottom(); }
  bool operator==(const Rect&) const = default;
};

// Hands out rows from the top down.
struct Stack {
  float x = 0;
  float y = 0;
  float width = 0;

  Rect take(float height, float gapAfter = 0) {
    const Rect row{x, y, width, height};
    y += height + gapAfter;
    return row;
  }
};

// Hands out boxes from left to right in a stack, starting a new row when one is full.
class Flow {
 public:
  Flow(Stack& stack, float rowHeight, float gapX, float gapY)
      : stack_(stack), height_(rowHeight), gapX_(gapX), gapY_(gapY) {}

  Rect take(float width) {
    if (row_.height == 0 || used_ + width > row_.width) {
      row_ = stack_.take(height_, gapY_);
      used_ = 0;
    }
    const Rect box{row_.x + used_, row_.y, width < row_.width ? width : row_.width, height_};
    used_ += width + gapX_;
    return box;
  }

 private:
  Stack& stack_;
  float height_;
  float gapX_;
  float gapY_;
  Rect row_;
  float used_ = 0;
};

}  // namespace scalecalc
