#include "engine/scenario/handles.h"

#include <algorithm>

namespace scalecalc {

std::vector<Handle> handlesOf(const Shape& shape) {
  const Seconds at = shape.atSeconds;
  const Seconds end = at + shape.lastsSeconds;
  const Handle peak{Grip::PeakAndStart, {at, shape.peak}};
  switch (shape.type) {
    case ShapeType::Step: return {{Grip::Base, {at / 2, shape.base}}, peak};
    case ShapeType::Spike: return {{Grip::Base, {at / 2, shape.base}}, peak, {Grip::PeakAndEnd, {end, shape.peak}}};
    case ShapeType::Ramp: return {{Grip::BaseAndStart, {at, shape.base}}, {Grip::PeakAndEnd, {end, shape.peak}}};
    case ShapeType::Wave: return {peak, {Grip::Base, {(at + shape.everySeconds / 2) % shape.everySeconds, shape.base}}};
    case ShapeType::Pushes: return {peak, {Grip::BaseAndEnd, {end, shape.base}}};
  }
  return {};
}

void moveHandle(const Handle& handle, Point to, Metric& metric) {
  if (handle.grip == Grip::Point) {
    Series& points = metric.points;
    const std::size_t i = handle.index;
    const bool fits = (i == 0 || to.atSeconds > points[i - 1].atSeconds) &&
                      (i + 1 == points.size() || to.atSeconds < points[i + 1].atSeconds);
    points[i] = {fits && i > 0 ? to.atSeconds : points[i].atSeconds, to.value};
    return;
  }
  Shape& shape = *metric.shape;
  (handle.grip == Grip::PeakAndStart || handle.grip == Grip::PeakAndEnd ? shape.peak : shape.base) = to.value;
  if (handle.grip == Grip::PeakAndStart || handle.grip == Grip::BaseAndStart) shape.atSeconds = to.atSeconds;
  if (handle.grip == Grip::PeakAndEnd || handle.grip == Grip::BaseAndEnd) {
    shape.lastsSeconds = std::clamp(to.atSeconds - shape.atSeconds, kMinute,
                                    shape.type == ShapeType::Pushes ? shape.everySeconds : kLongestRunSeconds);
  }
}

}  // namespace scalecalc
