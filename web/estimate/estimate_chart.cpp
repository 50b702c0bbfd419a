#include "web/estimate/estimate_chart.h"

#include <algorithm>
#include <cmath>

#include "engine/text/catalog/page.h"
#include "web/chart/trace.h"
#include "web/ui/surfaces.h"

namespace scalecalc {
namespace {

void drawPlot(Ui& ui, Rect area, const Estimate& result) {
  const Series running = runningOf(result);
  const Count needed = std::min(result.needed, kMostTasks);
  const Rect plot{area.x + 34, area.y + 20, std::floor(area.width - 42), area.height - 44};
  const Seconds endSeconds = result.steps.empty() ? kHour : running.back().atSeconds * 9 / 8 + 1;
  const TimeAxis axis{plot.x, plot.width, 0, static_cast<double>(endSeconds)};
  const Lane lane = laneFor(plot, std::max(peakOf(running), needed));
  const Trace runningTrace(running, axis);
  const Trace neededTrace({{0, needed}}, axis);
  runningTrace.fillDownTo(ui, lane, neededTrace, ui.theme.cautionFill);
  neededTrace.fillDownTo(ui, lane, runningTrace, ui.theme.dangerFill);
  drawGrid(ui, lane, 1);
  if (!result.steps.empty()) {
    const float firstX = std::round(axis.xOf(result.steps.front().atSeconds));
    ui.paint.fill({plot.x, plot.y - 6, firstX - plot.x, 1}, ui.theme.neutral);
    for (const float x : {plot.x, firstX}) ui.paint.fill({x, plot.y - 8, 1, 5}, ui.theme.neutral);
    ui.mark({plot.x, plot.y - 16}, msg::kAlarmWaitMark, ui.theme.muted);
  }
  neededTrace.draw(ui, lane, ui.theme.good, Trace::Line::Dashed);
  runningTrace.draw(ui, lane, ui.theme.accent);
  drawTimeLabels(ui, axis, plot.bottom(),
                 result.question.changedAtSeconds.transform([](Seconds at) { return Clock{at}; }));
}

}  // namespace

void drawEstimateChart(Ui& ui, Stack& stack, const Estimate& result) {
  Card card(ui, stack, "chart", msg::kChart);
  if (!ui.hasGraphics) return ui.paragraph(card.body, msg::kChartNeedsWebGl, kBody, ui.theme.muted, 8);
  const Text description = msg::kEstimateChart(result.question.tasks, result.finalCount, result.needed);
  const Group picture(ui, card.body, {.role = "image", .id = "estimate-chart", .name = ui.say(description)});
  std::vector<LegendEntry> legend{{msg::kRunningMark, ui.theme.accent},
                                  {msg::kNeededMark(result.needed), ui.theme.good, LegendEntry::Key::Dashes}};
  if (result.needed < result.question.tasks)
    legend.push_back({msg::kSurplusMark, ui.theme.cautionFill, LegendEntry::Key::Area});
  if (result.needed > result.question.tasks)
    legend.push_back({msg::kShortfallMark, ui.theme.dangerFill, LegendEntry::Key::Area});
  card.body.y -= 4;
  drawLegend(ui, card.body, legend);
  card.body.y += 6;
  drawPlot(ui, card.body.take(ui.narrow ? 200 : 226), result);
}

}  // namespace scalecalc
