#include "web/chart/axes.h"

#include <algorithm>
#include <cmath>

#include "engine/base/arithmetic.h"

namespace scalecalc {
namespace {

Seconds tickSpacing(const TimeAxis& axis, float leastPixels) {
  for (const Seconds minutes : {1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1'440, 2'880, 5'760, 10'080, 20'160}) {
    if (static_cast<double>(minutes * kMinute) / (axis.toSeconds - axis.fromSeconds) * axis.width >= leastPixels)
      return minutes * kMinute;
  }
  return 30 * kDay;
}

}  // namespace

float TimeAxis::xOf(Seconds atSeconds) const {
  return left + static_cast<float>((static_cast<double>(atSeconds) - fromSeconds) / (toSeconds - fromSeconds)) * width;
}

float Lane::yOf(std::int64_t value) const {
  return rect.bottom() - static_cast<float>(std::min(value, top)) / static_cast<float>(top) * rect.height;
}

Lane laneFor(Rect rect, std::int64_t peak) {
  const std::int64_t mostLines = std::clamp(static_cast<int>(rect.height / 30), 2, 5);
  const std::int64_t least = std::clamp<std::int64_t>(peak, 1, 4 * kMostAmount);
  for (std::int64_t power = 1;; power *= 10) {
    for (const std::int64_t step : {power, 2 * power, power < 10 ? 2 : 5 * power / 2, 5 * power}) {
      if (ceilDiv(least, step) <= mostLines) return {rect, roundUpTo(least, step), step};
    }
  }
}

void drawGrid(const Lane& lane, std::int64_t unit) {
  for (std::int64_t value = 0; value <= lane.top; value += lane.gridStep) {
    const float y = std::round(lane.yOf(value));
    paint::fill({lane.rect.x, y, lane.rect.width, 1}, value == 0 ? ui::theme().border : ui::theme().grid);
    paint::mark({lane.rect.x - 7, y}, gridLabel(mulDivFloor(kOne / unit, value, 1)), ui::theme().muted, Align::Right);
  }
}

void drawTimeLabels(const TimeAxis& axis, float y, std::optional<Clock> clock) {
  const auto last = static_cast<Seconds>(axis.toSeconds);
  Seconds spacing = tickSpacing(axis, 56);
  const float widest = paint::widthOf(tickLabel(std::max<Seconds>(last / spacing - 1, 1) * spacing, clock));
  spacing = tickSpacing(axis, std::max(clock ? 64.0F : 72.0F, widest + 28));
  const Seconds shift = clock ? clock->zeroSeconds : 0;
  for (Seconds at = roundUpTo(static_cast<Seconds>(std::ceil(axis.fromSeconds)) + shift, spacing) - shift; at <= last;
       at += spacing) {
    const Text label = tickLabel(at, clock);
    const float x = axis.xOf(at);
    paint::fill({std::round(x), y, 1, 4}, ui::theme().control);
    paint::mark({std::min(x, axis.left + axis.width + 12 - paint::widthOf(label) / 2), y + 14}, label,
                ui::theme().muted, Align::Center);
  }
}

Rect titledLane(const Text& title, const Text& reading, Color color, float height) {
  if (ui::narrow()) {
    Rect above = paint::row(22);
    paint::mark({above.right(), above.middleY()}, reading, ui::theme().ink, Align::Right);
    above.width -= paint::widthOf(reading) + 8;
    paint::markWithin(above, title, color);
    return paint::row(height, 8);
  }
  const Rect rect = paint::row(height, 16);
  const Rect margin{rect.x - kChartMargin, rect.middleY(), kChartMargin - 44, 18};
  paint::markWithin({margin.x, margin.y - 17, margin.width, margin.height}, title, color);
  paint::markWithin(margin, reading, ui::theme().ink);
  return rect;
}

Rect stateRow(const Text& title) {
  if (ui::narrow()) paint::markWithin(paint::row(17), title, ui::theme().muted);
  const Rect row = paint::row(ui::narrow() ? 8 : 10, ui::narrow() ? 2 : 6);
  if (!ui::narrow())
    paint::markWithin({row.x - kChartMargin, row.y, kChartMargin - 6, row.height}, title, ui::theme().muted);
  paint::fill({row.x, std::round(row.middleY()), row.width, 1}, ui::theme().grid);
  return row;
}

}  // namespace scalecalc
