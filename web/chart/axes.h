#pragma once

#include <optional>

#include "engine/report/axis_labels.h"
#include "web/chart/canvas.h"

namespace scalecalc {

// Left of a wide chart with several lanes, for their names and values.
inline constexpr float kChartMargin = 140;

// The span of time that a chart shows, across its width. All lanes of a chart share one.
struct TimeAxis {
  float left = 0;
  float width = 1;
  double fromSeconds = 0;
  double toSeconds = 1;

  float xOf(Seconds atSeconds) const;
  double secondsAt(float x) const { return fromSeconds + (x - left) / width * (toSeconds - fromSeconds); }
};

// One horizontal band of a chart, from zero at its bottom to `top`.
struct Lane {
  Rect rect;
  std::int64_t top = 1;
  std::int64_t gridStep = 1;

  float yOf(std::int64_t value) const;
};

// A lane whose round top is at least `peak`.
Lane laneFor(Rect rect, std::int64_t peak);
// A lane's name and its reading at the cursor: in the margin, or above the lane where there is none.
Rect titledLane(const Text& title, const Text& reading, Color color, float height);
// A thin one, for something that is on or off.
Rect stateRow(const Text& title);

// Grid lines with their values. `unit` is 1 for counts and kOne for amounts.
void drawGrid(const Lane& lane, std::int64_t unit);

// Labels under the chart: elapsed time, or the clock's.
void drawTimeLabels(const TimeAxis& axis, float y, std::optional<Clock> clock);

}  // namespace scalecalc
