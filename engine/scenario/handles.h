#pragma once

#include "engine/scenario/scenario.h"

namespace scalecalc {

// The points by which a load can be reshaped, and what each of them moves.
enum class Grip { Point, Base, BaseAndStart, BaseAndEnd, PeakAndStart, PeakAndEnd };
struct Handle {
  Grip grip;
  Point point;
  std::size_t index = 0;
};

std::vector<Handle> handlesOf(const Shape& shape);
void moveHandle(const Handle& handle, Point to, Metric& metric);

}  // namespace scalecalc
