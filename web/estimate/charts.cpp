#include "web/estimate/charts.h"

#include <algorithm>
#include <cmath>

#include "engine/base/by_enum.h"
#include "engine/base/text/format.h"
#include "engine/estimate/group_report.h"
#include "engine/words/catalog/group_estimate.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/questions.h"
#include "engine/words/catalog/traffic.h"
#include "web/chart/trace.h"

namespace scalecalc {
namespace {

void drawPlot(const Estimate& result, const Envelope& range) {
  const Series running = runningOf(result);
  const Count needed = std::min(result.needed, kMostTasks);
  paint::row(24);
  const Rect plot = paint::row(ui::narrow() ? 156 : 182, 20);
  const Seconds endSeconds =
      result.steps.empty() ? kHour : std::max(range.fewest.back().atSeconds, range.most.back().atSeconds) * 9 / 8 + 1;
  const TimeAxis axis{plot.x, plot.width, 0, static_cast<double>(endSeconds)};
  const Lane lane = laneFor(plot, std::max(peakOf(running), needed));
  const Trace runningTrace(running, axis);
  const Trace neededTrace({{0, needed}}, axis);
  runningTrace.fillDownTo(lane, neededTrace, ui::theme().cautionFill);
  neededTrace.fillDownTo(lane, runningTrace, ui::theme().dangerFill);
  drawBand(range, axis, lane);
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

void drawEstimateChart(const Estimate& result, const Envelope& range) {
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
  if (!result.steps.empty()) legend.push_back(bandKey());
  drawLegend(legend);
  drawPlot(result, range);
}

void drawBacklogChart(const Outcome& outcome) {
  const ui::Card card("chart", msg::kChart);
  if (paint::lacksGraphics()) return;
  const Series& backlog = outcome.run.timeline->backlog;
  const paint::Picture picture({.role = Role::Image,
                                .id = "backlog-chart",
                                .name = ui::say(msg::kBacklogChart(backlog.front().value, backlog.back().value))},
                               44);
  const TimeAxis axis{paint::cursor().x, paint::cursor().width, 0,
                      static_cast<double>(outcome.scenario.durationSeconds)};
  drawLegend({{msg::kBacklogLane, ui::theme().metric}});
  paint::row(12);
  const Lane waiting = laneFor(paint::row(130, 14), peakOf(backlog));
  drawGrid(waiting, 1);
  Trace(backlog, axis).draw(waiting, ui::theme().metric);
  if (!outcome.scenario.scaling.policies.empty()) {
    drawLegend({{msg::kRunningMark, ui::theme().accent}, bandKey()});
    paint::row(12);
    const Lane running = laneFor(paint::row(90, 4), peakOf(outcome.spread.serving.most));
    drawBand(outcome.spread.serving, axis, running);
    drawGrid(running, 1);
    Trace(outcome.run.serving, axis).draw(running, ui::theme().accent);
  }
  drawTimeLabels(axis, paint::row(22).y,
                 startOf(outcome.scenario).transform([](Instant start) { return Clock{start.localSeconds}; }));
}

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
    paint::fill({left, row.y + 19, std::max(axis.xOf(span.toSeconds) - left, 2.0F), 12}, entryFor(colors, span.kind),
                3);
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
