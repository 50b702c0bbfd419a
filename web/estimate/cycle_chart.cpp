#include "web/estimate/cycle_chart.h"

#include <cmath>

#include "engine/report/group_report.h"
#include "engine/text/catalog/group_estimate.h"
#include "engine/text/format.h"
#include "web/chart/axes.h"
#include "web/ui/surfaces.h"

namespace scalecalc {

void drawCycleChart(Ui& ui, Stack& stack, const GroupEstimate& result) {
  const Theme& theme = ui.theme;
  const Color colors[] = {theme.good,    theme.metric,  theme.servingFill, theme.drainingFill,
                          theme.caution, theme.neutral, theme.accent,      theme.control};
  const Group picture(ui, stack, {.role = "image", .id = "cycle-chart", .name = ui.say(msg::kOneCycle)});
  Seconds endSeconds = result.intervalSeconds;
  for (const Span& span : result.spans) endSeconds = std::max(endSeconds, span.toSeconds);
  const TimeAxis axis{stack.x + 4, std::floor(stack.width - 16), 0, static_cast<double>(endSeconds)};
  const float top = stack.y;
  // A row each, so that no label has to fit inside its span.
  for (const Span& span : result.spans) {
    const Rect row = stack.take(34);
    const Text label = spanName(span.kind) + " · " + duration(span.toSeconds - span.fromSeconds);
    const float left = axis.xOf(span.fromSeconds);
    ui.paint.fill({left, row.y + 19, std::max(axis.xOf(span.toSeconds) - left, 2.0F), 12},
                  colors[static_cast<int>(span.kind)], 3);
    ui.mark({std::max(axis.left, std::min(left, axis.left + axis.width - ui.widthOf(label, kSmall) - 6)), row.y + 9},
            label, theme.ink);
  }
  const Rect foot = stack.take(22);
  const float nextX = std::round(axis.xOf(result.nextActionSeconds));
  ui.paint.fill({nextX, top + 19, 1, foot.bottom() - top - 19}, theme.ink);
  const bool onLeft = nextX - axis.left > ui.widthOf(msg::kCanActAgain, kSmall) + 8;
  ui.mark({nextX + (onLeft ? -6.0F : 6.0F), foot.middleY()}, msg::kCanActAgain, theme.ink,
          onLeft ? Align::Right : Align::Left);
  ui.paint.fill({axis.left, stack.y, axis.width, 1}, theme.border);
  drawTimeLabels(ui, axis, stack.take(32).y,
                 result.question.firstActionAtSeconds.transform([](Seconds at) { return Clock{at}; }));
}

}  // namespace scalecalc
