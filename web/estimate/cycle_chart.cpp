#include "web/estimate/cycle_chart.h"

#include <cmath>

#include "engine/report/group_report.h"
#include "engine/text/catalog/group_estimate.h"
#include "engine/text/format.h"
#include "web/chart/axes.h"

namespace scalecalc {

void drawCycleChart(const GroupEstimate& result) {
  const Theme& theme = ui::theme();
  const Color colors[] = {theme.good,    theme.metric,  theme.servingFill, theme.drainingFill,
                          theme.caution, theme.neutral, theme.accent,      theme.control};
  const paint::Picture picture({.role = Role::Image, .id = "cycle-chart", .name = ui::say(msg::kOneCycle)}, 4);
  Seconds endSeconds = result.intervalSeconds;
  for (const Span& span : result.spans) endSeconds = std::max(endSeconds, span.toSeconds);
  const TimeAxis axis{paint::cursor().x, paint::cursor().width, 0, static_cast<double>(endSeconds)};
  const float top = paint::cursor().y;
  // A row each, so that no label has to fit inside its span.
  for (const Span& span : result.spans) {
    const Rect row = paint::row(34);
    const Text label = spanName(span.kind) + " · " + duration(span.toSeconds - span.fromSeconds);
    const float left = axis.xOf(span.fromSeconds);
    paint::fill({left, row.y + 19, std::max(axis.xOf(span.toSeconds) - left, 2.0F), 12},
                colors[static_cast<int>(span.kind)], 3);
    paint::mark({std::max(axis.left, std::min(left, axis.left + axis.width - paint::widthOf(label) - 6)), row.y + 9},
                label, theme.ink);
  }
  const Rect foot = paint::row(22);
  const float nextX = std::round(axis.xOf(result.nextActionSeconds));
  paint::fill({nextX, top + 19, 1, foot.bottom() - top - 19}, theme.ink);
  const bool onLeft = nextX - axis.left > paint::widthOf(msg::kCanActAgain) + 8;
  paint::mark({nextX + (onLeft ? -6.0F : 6.0F), foot.middleY()}, msg::kCanActAgain, theme.ink,
              onLeft ? Align::Right : Align::Left);
  paint::fill({axis.left, foot.bottom(), axis.width, 1}, theme.border);
  drawTimeLabels(axis, paint::row(26).y,
                 result.question.firstActionAtSeconds.transform([](Seconds at) { return Clock{at}; }));
}

}  // namespace scalecalc
