#include "web/timeline/load_handles.h"

#include <cmath>

namespace scalecalc {
namespace {

constexpr float kGripRadius = 14;

std::int64_t snapped(double value, std::int64_t grain) {
  return std::llround(value / static_cast<double>(grain)) * grain;
}

}  // namespace

void LoadHandles::draw(const Metric& metric, const TimeAxis& axis, const Lane& lane, Seconds cursorSeconds) {
  axis_ = axis;
  lane_ = lane;
  handles_ = metric.shape ? handlesOf(*metric.shape) : std::vector<Handle>();
  if (!metric.shape) {
    std::size_t first = indexAt(metric.points, static_cast<Seconds>(axis.fromSeconds));
    std::size_t last = indexAt(metric.points, static_cast<Seconds>(axis.toSeconds));
    // Where dots would run together, only the point at the cursor gets one.
    if (static_cast<float>(last - first) > axis.width / kGripRadius)
      first = last = drag_ ? drag_->handle.index : indexAt(metric.points, cursorSeconds);
    for (std::size_t i = first; i <= last; ++i) handles_.push_back({Grip::Point, metric.points[i], i});
  }
  std::erase_if(handles_, [&](const Handle& handle) {
    const auto at = static_cast<double>(handle.point.atSeconds);
    return handle.point.value == kMissing || at < axis.fromSeconds || at > axis.toSeconds;
  });
  for (const Handle& handle : handles_) {
    const Position at = placeOf(handle);
    paint::dot(at, 5.5F, ui::theme().ink);
    paint::dot(at, 3.5F, ui::theme().card);
    paint::hotspot({.role = Role::Handle, .id = "handle" + std::to_string(&handle - handles_.data())}, at, kGripRadius);
  }
}

bool LoadHandles::follow(const Pointer& pointer, Metric& metric) {
  if (pointer.pressed) {
    const auto distance = [&](const Handle& handle) {
      return std::max(std::abs(placeOf(handle).x - pointer.x), std::abs(placeOf(handle).y - pointer.y));
    };
    const auto nearest = std::ranges::min_element(handles_, {}, distance);
    if (nearest != handles_.end() && distance(*nearest) <= kGripRadius)
      drag_ = {*nearest, {pointer.x, pointer.y}, lane_};
  }
  if (!drag_) return false;
  const bool stillThere =
      drag_->handle.grip == Grip::Point ? drag_->handle.index < metric.points.size() : metric.shape.has_value();
  // Each axis stays exactly as it was until the pointer has clearly moved along it.
  Point to = drag_->handle.point;
  const Position moved{pointer.x - drag_->from.x, drag_->from.y - pointer.y};
  if (std::abs(moved.x) > 3) {
    const double at =
        std::clamp(axis_.secondsAt(axis_.xOf(to.atSeconds) + moved.x), axis_.fromSeconds, axis_.toSeconds);
    to.atSeconds = snapped(at, kMinute);
  }
  if (std::abs(moved.y) > 2) {
    const Lane& lane = drag_->lane;
    const double value = static_cast<double>(to.value) + moved.y / lane.rect.height * static_cast<double>(lane.top);
    to.value = std::min(snapped(std::clamp(value, 0.0, 2.0 * kMostAmount), std::max<Micro>(lane.gridStep / 20, 1)),
                        kMostAmount);
  }
  if (stillThere) moveHandle(drag_->handle, to, metric);
  if (!pointer.down || !stillThere) drag_.reset();
  return true;
}

}  // namespace scalecalc
