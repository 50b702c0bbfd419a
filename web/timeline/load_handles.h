#pragma once

#include "engine/scenario/handles.h"
#include "web/chart/axes.h"

namespace scalecalc {

// The dots on a load's line, which drag a shape's parameters or a point.
class LoadHandles {
 public:
  void draw(const Metric& metric, const TimeAxis& axis, const Lane& lane, Seconds cursorSeconds);
  void hide() { handles_.clear(); }
  // Returns whether it took the pointer. It works on the dots as they were last drawn.
  bool follow(const Pointer& pointer, Metric& metric);
  bool dragging() const { return drag_.has_value(); }
  // The lane's top when the drag began, which must not move under the pointer.
  std::optional<Micro> frozenTop() const { return drag_ ? std::optional(drag_->lane.top) : std::nullopt; }

 private:
  struct Drag {
    Handle handle;
    Position from;
    Lane lane;
  };

  Position placeOf(const Handle& handle) const {
    return {axis_.xOf(handle.point.atSeconds), lane_.yOf(handle.point.value)};
  }

  std::vector<Handle> handles_;
  TimeAxis axis_;
  Lane lane_;
  std::optional<Drag> drag_;
};

}  // namespace scalecalc
