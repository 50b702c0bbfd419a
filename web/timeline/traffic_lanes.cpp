#include "engine/base/text/format.h"
#include "engine/words/catalog/traffic.h"
#include "web/timeline/run_lanes.h"

namespace scalecalc {
namespace {

Text rateText(Micro perSecond) { return decimal(std::max<Micro>(perSecond, 0), perSecond < 100 * kOne ? 2 : 0); }

Lane arrivalsLane(const Rect& rect, const Series& arrivals, const LoadHandles* handles) {
  const Micro peak = peakOf(arrivals) > 0 ? peakOf(arrivals) : 10 * kOne;
  return laneFor(rect, handles != nullptr ? handles->frozenTop().value_or(peak) : peak);
}

void drawRequestsLane(const LaneContext& context, LoadHandles* handles) {
  const Series& arrivals = context.outcome.workload.arrivals;
  const Series& served = context.outcome.run.timeline->served;
  const Micro servedNow = valueAt(served, context.cursorSeconds);
  drawLegend({{msg::kServedKey + Text(" ") + rateText(servedNow), ui::theme().goodFill, LegendEntry::Key::Area},
              {msg::kFailedKey + Text(" ") + rateText(valueAt(arrivals, context.cursorSeconds) - servedNow),
               ui::theme().danger, LegendEntry::Key::Area}});
  paint::row(8);
  const Lane lane = arrivalsLane(
      titledLane(msg::kRequestsLane, rateText(valueAt(arrivals, context.cursorSeconds)), ui::theme().ink, 90), arrivals,
      handles);
  const Trace arriving(arrivals, context.axis);
  const Trace serving(served, context.axis);
  serving.fillDownTo(lane, Trace({{0, 0}}, context.axis), ui::theme().goodFill);
  drawGrid(lane, kOne);
  arriving.fillDownTo(lane, serving, ui::theme().danger);
  arriving.draw(lane, ui::theme().muted, Trace::Line::Thin);
  if (handles != nullptr)
    handles->draw(context.outcome.scenario.traffic->arrivals, context.axis, lane, context.cursorSeconds);
}

// `unit` is what one step of the grid's labels stands for.
void drawQueueLane(const LaneContext& context, Series Timeline::* series, const Rect& rect, std::int64_t unit) {
  const Series& own = *context.outcome.run.timeline.*series;
  const Series none;
  const Series& pinned = context.pinned != nullptr ? *context.pinned->run.timeline.*series : none;
  const Lane grid = laneFor(rect, (std::max(peakOf(own), peakOf(pinned)) + unit - 1) / unit);
  const Lane lane{rect, grid.top * unit, grid.gridStep * unit};
  drawGrid(grid, 1);
  Trace(pinned, context.axis).draw(lane, ui::theme().neutral, Trace::Line::Thin);
  Trace(own, context.axis).draw(lane, ui::theme().danger);
}

}  // namespace

void drawTrafficLanes(const LaneContext& context, LoadHandles* handles) {
  const Outcome& outcome = context.outcome;
  if (!outcome.scenario.traffic->isQueue()) return drawRequestsLane(context, handles);
  const Timeline& timeline = *outcome.run.timeline;
  const Seconds at = context.cursorSeconds;
  drawQueueLane(context, &Timeline::backlog,
                titledLane(msg::kBacklogLane, valueAt(timeline.backlog, at), ui::theme().danger, 72), 1);
  drawQueueLane(context, &Timeline::oldestWaitSeconds,
                titledLane(msg::kWaitLane, duration(valueAt(timeline.oldestWaitSeconds, at)), ui::theme().danger, 44),
                kMinute);
  const Series& arrivals = outcome.workload.arrivals;
  const Lane lane = arrivalsLane(titledLane(msg::kArrivalsLane, rateText(valueAt(arrivals, at)), ui::theme().muted, 44),
                                 arrivals, handles);
  drawGrid(lane, kOne);
  Trace(arrivals, context.axis).draw(lane, ui::theme().muted, Trace::Line::Thin);
  if (handles != nullptr) handles->draw(outcome.scenario.traffic->arrivals, context.axis, lane, at);
}

}  // namespace scalecalc
