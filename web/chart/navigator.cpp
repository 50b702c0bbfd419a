#include "web/chart/navigator.h"

#include <cmath>

#include "engine/words/catalog/timeline.h"
#include "web/ui/controls.h"

namespace scalecalc {

TimeAxis Navigator::axisOf(const ViewSettings& view, Seconds durationSeconds, Rect plot) {
  durationSeconds_ = durationSeconds;
  const Seconds toSeconds = std::min(view.toSeconds.value_or(durationSeconds), durationSeconds);
  const Seconds fromSeconds = view.fromSeconds < toSeconds ? view.fromSeconds.value_or(0) : 0;
  axis_ = {plot.x, plot.width, static_cast<double>(fromSeconds), static_cast<double>(toSeconds)};
  return axis_;
}

void Navigator::show(double fromSeconds, double spanSeconds, ViewSettings& view) {
  constexpr Seconds kNarrowestSeconds = 5 * kMinute;
  const Seconds shown = std::min(std::max<Seconds>(std::llround(spanSeconds), kNarrowestSeconds), durationSeconds_);
  view.fromSeconds = std::clamp<Seconds>(std::llround(fromSeconds), 0, durationSeconds_ - shown);
  view.toSeconds = *view.fromSeconds + shown;
  // A cursor left behind would have the legend read out values that are not in view.
  view.cursorSeconds = std::clamp(view.cursorSeconds.value_or(shownCursorSeconds_), *view.fromSeconds, *view.toSeconds);
  axis_.fromSeconds = static_cast<double>(*view.fromSeconds);
  axis_.toSeconds = static_cast<double>(*view.toSeconds);
  if (shown == durationSeconds_) view.fromSeconds = view.toSeconds = std::nullopt;
}

void Navigator::zoom(double factor, double aroundSeconds, ViewSettings& view) {
  const double around = std::clamp(aroundSeconds, axis_.fromSeconds, axis_.toSeconds);
  const double spanSeconds = std::max(span() / factor, 5.0 * kMinute);
  show(around - (around - axis_.fromSeconds) * spanSeconds / span(), spanSeconds, view);
}

void Navigator::goTo(Seconds atSeconds, ViewSettings& view) {
  view.cursorSeconds = std::clamp<Seconds>(atSeconds, 0, durationSeconds_);
  const auto at = static_cast<double>(*view.cursorSeconds);
  if (at < axis_.fromSeconds || at > axis_.toSeconds) show(at - span() / 2, span(), view);
}

void Navigator::takeKey(const std::string& key, ViewSettings& view) {
  if (key.ends_with("Left") || key.ends_with("Right"))
    show(axis_.fromSeconds + span() / (key.ends_with("Left") ? -4 : 4), span(), view);
  if (key == "+" || key == "-") zoom(key == "+" ? 2 : 0.5, axis_.fromSeconds + span() / 2, view);
}

void Navigator::follow(const Pointer& pointer, ViewSettings& view) {
  const double underPointer = std::clamp(axis_.secondsAt(pointer.x), axis_.fromSeconds, axis_.toSeconds);
  if (pointer.zoom != 0) zoom(std::exp2(pointer.zoom), underPointer, view);
  if (pointer.zoom == 0 && pointer.pan != 0) show(axis_.fromSeconds + pointer.pan / axis_.width * span(), span(), view);
  if (pointer.pressed) grab_ = {pointer.x, axis_.fromSeconds};
  if (pointer.zoom != 0) grab_.reset();
  if (!grab_) return;
  const float dragged = pointer.x - grab_->x;
  grab_->moved = grab_->moved || std::abs(dragged) > 4;
  // With all of the run in view there is nothing to pan, so a drag carries the cursor.
  if (view.toSeconds && grab_->moved) {
    show(grab_->fromSeconds - dragged / axis_.width * span(), span(), view);
  } else if (!view.toSeconds || !pointer.down) {
    view.cursorSeconds = std::llround(underPointer);
  }
  if (!pointer.down) grab_.reset();
}

float Navigator::widthOfButtons() { return ui::widthOfButtons({"−", "+", msg::kWholeRun}); }

void Navigator::drawButtons(Seconds cursorSeconds, ViewSettings& view) {
  shownCursorSeconds_ = cursorSeconds;
  const auto around = static_cast<double>(cursorSeconds);
  if (ui::button({.id = "zoom-out", .label = "−", .disabled = !view.toSeconds, .name = msg::kZoomOut}))
    zoom(0.5, around, view);
  ui::sameLine();
  if (ui::button({.id = "zoom-in", .label = "+", .name = msg::kZoomIn})) zoom(2, around, view);
  ui::sameLine();
  if (ui::button({.id = "zoom-whole", .label = msg::kWholeRun, .disabled = !view.toSeconds}))
    view.fromSeconds = view.toSeconds = std::nullopt;
}

}  // namespace scalecalc
