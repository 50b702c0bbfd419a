#include "web/estimate/estimate_chart.h"

#include <algorithm>
#include <cmath>

#include "engine/text/catalog/page.h"
#include "web/chart/trace.h"

namespace scalecalc {
namespace {

void drawPlot(const Estimate& result) {
  const Series running = runningOf(result);
  const Count needed = std::min(result.needed, kMostTasks);
  paint::row(24);
  const Rect plot = paint::row(ui::narrow() ? 156 : 182, 20);
  const Seconds endSeconds = result.steps.empty() ? kHour : running.back().atSeconds * 9 / 8 + 1;
  const TimeAxis axis{plot.x, plot.width, 0, static_cast<double>(endSeconds)};
  const Lane lane = laneFor(plot, std::max(peakOf(running), needed));
  const Trace runningTrace(running, axis);
  const Trace neededTrace({{0, needed}}, axis);
  runningTrace.fillDownTo(lane, neededTrace, ui::theme().cautionFill);
  neededTrace.fillDownTo(lane, runningTrace, ui::theme().dangerFill);
  drawGrid(lane, 1);
  if (!result.steps.empty()) {
    const float firstX = std::round(axis.xOf(result.steps.front().atSeconds));
    paint::fill({plot.x, plot.y - 6, firstX - plot.x, 1}, ui::theme().neutral);
    for (const float x : {plot.x, firstX}) paint::fill({x, plot.y - 8, 1, 5}, ui::theme().neutral);
    paint::mark({plot.x, plot.y - 16}, msg::kAlarmWaitMark, ui::theme().muted);
  }
  neededTrace.draw(lane, ui::theme().good, Trace::Line::Dashed);
  runningTrace.draw(lane, ui::theme().accent);
  drawTimeLabels(axis, plot.bottom(), result.question.changedAtSeconds.transform([](Seconds at) { return Clock{at}; }));
}

}  // namespace

void drawEstimateChart(const Estimate& result) {
  const ui::Card card("chart", msg::kChart);
  if (paint::lacksGraphics()) return;
  const Text description = msg::kEstimateChart(result.question.tasks, result.finalCount, result.needed);
  const paint::Picture picture({.role = Role::Image, .id = "estimate-chart", .name = ui::say(description)}, 34);
  std::vector<LegendEntry> legend{{msg::kRunningMark, ui::theme().accent},
                                  {msg::kNeededMark(result.needed), ui::theme().good, LegendEntry::Key::Dashes}};
  if (result.needed < result.question.tasks)
    legend.push_back({msg::kSurplusMark, ui::theme().cautionFill, LegendEntry::Key::Area});
  if (result.needed > result.question.tasks)
    legend.push_back({msg::kShortfallMark, ui::theme().dangerFill, LegendEntry::Key::Area});
  drawLegend(legend);
  drawPlot(result);
}

}  // namespace scalecalc
