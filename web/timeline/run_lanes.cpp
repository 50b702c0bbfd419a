#include "web/timeline/run_lanes.h"

#include <cmath>

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/simulation/cloudwatch.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/group_estimate.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/timeline.h"

namespace scalecalc {
namespace {

using Key = LegendEntry::Key;
constexpr std::size_t kMostAlarmRows = 10;

Text keyed(const Text& label, const Text& value) { return label + " " + value; }

void drawEventRow(const LaneContext& context, bool (ScenarioEvent::*shown)() const, const Text& title) {
  const std::vector<ScenarioEvent>& events = context.outcome.scenario.events;
  if (std::ranges::none_of(events, shown)) return;
  const Rect row = stateRow(title);
  for (const ScenarioEvent& event : events) {
    const float left = std::max(context.axis.xOf(event.atSeconds), row.x);
    const float right = std::min(
        context.axis.xOf(event.atSeconds + durationSecondsOf(event).value_or(kLongestRunSeconds)), row.right());
    if ((event.*shown)() && right > left) paint::fill({left, row.y, right - left, row.height}, ui::theme().metric);
  }
}

void drawWaitRow(const LaneContext& context, const Series& waits, const Text& title) {
  if (peakOf(waits) == 0) return;
  const Rect row = stateRow(title);
  const Trace trace(waits, context.axis);
  trace.drawAsBars(row.inset(0, 3), ui::theme().control);
  trace.drawAsBars(row, ui::theme().neutral, static_cast<int>(Wait::Cooldown));
}

}  // namespace

std::vector<LegendEntry> countLegend(const LaneContext& context) {
  const Outcome& outcome = context.outcome;
  const Seconds at = context.cursorSeconds;
  std::vector<LegendEntry> legend{
      {keyed(msg::kRunningKey, outcome.run.runningAt(at)), ui::theme().accent},
      {keyed(msg::kDesiredKey, valueAt(outcome.run.desired, at)), ui::theme().accent, Key::Dashes}};
  const Count needed = outcome.demand()[indexAt(outcome.demand(), at)].needed;
  if (outcome.workload.knowsNeed)
    legend.push_back({keyed(context.pinned != nullptr ? msg::kNeededByAKey : msg::kNeededKey,
                            needed == kMissing ? Text("?") : needed),
                      ui::theme().good, Key::Dashes});
  if (context.pinned != nullptr)
    legend.push_back({keyed(msg::kPinnedKey, valueAt(context.pinned->run.serving, at)), ui::theme().neutral});
  legend.push_back({msg::kSurplusMark, ui::theme().cautionFill, Key::Area});
  if (outcome.workload.knowsNeed) legend.push_back({msg::kShortfallMark, ui::theme().dangerFill, Key::Area});
  // Also while a drag leaves the band out, so that the legend keeps its height.
  legend.push_back(bandKey());
  return legend;
}

void drawCountLane(const LaneContext& context) {
  const Outcome& outcome = context.outcome;
  const Summary& summary = outcome.run.summary;
  const Series all = outcome.run.running();
  const Count peak = std::max({summary.peakCount, peakOf(all), peakOf(outcome.spread.serving.most),
                               context.pinned != nullptr ? context.pinned->run.summary.peakCount : 0});
  // A need far past the maximum would flatten everything else.
  const Text title = wordsOf(outcome.scenario.platform).unitsTitle;
  const Rect rect =
      ui::narrow() && !outcome.scenario.traffic ? paint::row(140, 8) : titledLane(title, {}, ui::theme().accent, 104);
  const Lane lane = laneFor(
      rect,
      std::max(peak, std::min(summary.peakNeeded, summary.traffic == TrafficType::Queue ? peak + 3 : 3 * peak + 3)));
  const Trace serving(outcome.run.serving, context.axis);
  const Trace needed(neededOf(outcome.demand()), context.axis);
  serving.fillDownTo(
      lane, needed.atLeast(Trace((context.pinned != nullptr ? *context.pinned : outcome).run.minimum, context.axis)),
      ui::theme().cautionFill);
  needed.fillDownTo(lane, serving, ui::theme().dangerFill);
  drawBand(outcome.spread.serving, context.axis, lane);
  drawGrid(lane, 1);
  if (context.pinned != nullptr) Trace(context.pinned->run.serving, context.axis).draw(lane, ui::theme().neutral);
  if (outcome.workload.knowsNeed) needed.draw(lane, ui::theme().good, Trace::Line::Dashed);
  Trace(outcome.run.desired, context.axis).draw(lane, ui::theme().accent, Trace::Line::Dashed);
  Trace(all, context.axis).draw(lane, ui::theme().accent);
  if (!outcome.workload.knowsNeed || summary.peakNeeded <= lane.top) return;
  // Its line stops at the top, and must not be read as the need.
  paint::mark({rect.right() - 4, rect.y + 11}, msg::kNeedAboveChart(summary.peakNeeded), ui::theme().good,
              Align::Right);
}

void drawStageLane(const LaneContext& context) {
  const Theme& theme = ui::theme();
  const std::tuple<Stage, Label, Color> layers[] = {{Stage::Serving, msg::kInService, theme.servingFill},
                                                    {Stage::Overlapping, msg::kOverlappingKey, theme.metric},
                                                    {Stage::Warming, msg::kWarmingKey, theme.accent},
                                                    {Stage::LaunchHook, msg::kPendingWait, theme.metric},
                                                    {Stage::Starting, msg::kLaunchSpan, theme.good},
                                                    {Stage::Unhealthy, msg::kUnhealthyKey, theme.danger},
                                                    {Stage::Draining, msg::kDrainingSpan, theme.drainingFill},
                                                    {Stage::TerminateHook, msg::kTerminatingWait, theme.caution},
                                                    {Stage::Stopping, msg::kShutdownSpan, theme.neutral}};
  std::vector<LegendEntry> legend;
  std::vector<Series> tops{{{0, 0}}};
  for (const auto& [stage, label, color] : layers) {
    const Series& counts = context.outcome.run.timeline->stages[static_cast<std::size_t>(stage)];
    if (peakOf(counts) == 0) continue;
    legend.push_back({keyed(label, valueAt(counts, context.cursorSeconds)), color, Key::Area});
    tops.push_back(sumOf(tops.back(), counts));
  }

  drawLegend(legend);
  paint::row(6);
  const Lane lane = laneFor(ui::narrow() ? paint::row(90, 8) : titledLane(msg::kLifecycleLane, {}, theme.muted, 90),
                            peakOf(tops.back()));
  drawGrid(lane, 1);
  for (std::size_t i = 0; i < legend.size(); ++i)
    Trace(tops[i + 1], context.axis).fillDownTo(lane, Trace(tops[i], context.axis), legend[i].color);
}

void drawHostLanes(const LaneContext& context) {
  const Theme& theme = ui::theme();
  const HostRun& hosts = *context.outcome.run.hosts;
  const Seconds at = context.cursorSeconds;
  paint::row(6);
  drawLegend({{keyed(msg::kHostsInService, valueAt(hosts.inService, at)), theme.accent},
              {keyed(msg::kHostsInUse, valueAt(hosts.occupied, at)), theme.servingFill, Key::Area}});
  paint::row(6);
  const Lane lane = laneFor(titledLane(msg::kHosts, {}, theme.accent, 58), peakOf(hosts.desired));
  const Trace none({{0, 0}}, context.axis);
  Trace(hosts.occupied, context.axis).fillDownTo(lane, none, theme.servingFill);
  drawGrid(lane, 1);
  Trace(hosts.inService, context.axis).draw(lane, theme.accent);

  const Lane waits = laneFor(titledLane(msg::kWaitingTasks, valueAt(hosts.waitingTasks, at), theme.danger, 40),
                             peakOf(hosts.waitingTasks));
  drawGrid(waits, 1);
  Trace(hosts.waitingTasks, context.axis).fillDownTo(waits, none, theme.danger);
}

void drawLoadLane(const LaneContext& context, std::size_t metric, LoadHandles& handles) {
  const Series& load = context.outcome.workload.loads[metric];
  const Micro now = valueAt(load, context.cursorSeconds);
  const Metric& described = context.outcome.scenario.metrics[metric];
  const Text title =
      context.outcome.scenario.metrics.size() > 1 ? msg::kLoadOf(excerpt(described.name)) : Text(msg::kLoad);
  // A sum over the fleet means little, so a shared load is drawn as a multiple of the usual.
  const Micro usual = described.kind == MetricKind::Shared ? usualLoadOf(described) : 0;
  const Micro unit = usual > 0 ? usual : kOne;
  Text reading = usual > 0 ? shownLoad(std::max<Micro>(now, 0), {.unit = LoadUnit::Times, .usual = usual})
                           : decimal(now, now < 100 * kOne ? 2 : 0);
  if (now == kMissing) reading = msg::kNoDataValue;
  const Rect rect = titledLane(title, reading, ui::theme().muted, 44);
  const Micro peak = handles.frozenTop().value_or(std::max(peakOf(load), peakOf(load) == 0 ? 100 * kOne : 1));
  const Lane grid = laneFor(rect, mulDivRound(kOne, peak, unit));
  // While a drag moves the usual load, the scale under the pointer must hold still.
  const Lane lane{rect, handles.frozenTop().value_or(std::max<Micro>(mulDivRound(grid.top, unit, kOne), 1)),
                  mulDivRound(grid.gridStep, unit, kOne)};
  if (!handles.frozenTop() || lane.top == mulDivRound(grid.top, unit, kOne)) drawGrid(grid, kOne);
  Trace(load, context.axis).draw(lane, ui::theme().muted, Trace::Line::Thin);
  handles.draw(described, context.axis, lane, context.cursorSeconds);
}

void drawMetricLane(const LaneContext& context, std::size_t metric) {
  const Scenario& scenario = context.outcome.scenario;
  const Metric& described = scenario.metrics[metric];
  const Series& datapoints = context.outcome.run.timeline->datapoints[metric];
  std::vector<std::pair<Micro, Color>> thresholds;
  Micro peak = peakOf(datapoints);
  for (const AlarmHistory& alarm : context.outcome.run.timeline->alarms) {
    const Policy& policy = scenario.scaling.policies[alarm.policy];
    if (policy.metric != described.name) continue;
    const Model model = modelFor(scenario, described);
    const AlarmSettings settings = alarmOf(policy, alarm.role, model).settings;
    const Micro level = thresholdPerDatapoint(described, settings, model);
    thresholds.emplace_back(level, settings.isHigh() ? ui::theme().danger : ui::theme().good);
    peak = std::max(peak, level);
  }
  const Micro now = valueAt(datapoints, context.cursorSeconds);
  const Lane lane = laneFor(
      titledLane(excerpt(described.name), now == kMissing ? Text(msg::kNoDataValue) : readingText(described, now, 1),
                 ui::theme().metric, 58),
      peak);
  drawGrid(lane, kOne);
  for (const auto& [level, color] : thresholds)
    Trace({{0, level}}, context.axis).draw(lane, color, Trace::Line::Dashed);
  if (const Outcome* pinned = context.pinned;
      pinned != nullptr && metricIndex(pinned->scenario, described.name) < pinned->scenario.metrics.size()) {
    Trace(pinned->run.timeline->datapoints[metricIndex(pinned->scenario, described.name)], context.axis)
        .draw(lane, ui::theme().neutral, Trace::Line::Thin);
  }
  Trace(datapoints, context.axis).draw(lane, ui::theme().metric);
}

std::size_t drawStateRows(const LaneContext& context) {
  const Timeline& timeline = *context.outcome.run.timeline;
  const std::size_t rows = std::min(timeline.alarms.size(), kMostAlarmRows);
  for (const AlarmHistory& alarm : std::span(timeline.alarms).first(rows)) {
    const Policy& policy = context.outcome.scenario.scaling.policies[alarm.policy];
    const Adjusting* own = policy.adjusting();
    const bool high = own != nullptr ? own->alarm.isHigh() : alarm.role == AlarmRole::High;
    const Text title = own != nullptr ? conditionText(policy.metric, own->alarm)
                                      : (high ? msg::kHighAlarmOf : msg::kLowAlarmOf)(excerpt(policy.metric));
    Trace(alarm.states, context.axis).drawAsBars(stateRow(title), high ? ui::theme().danger : ui::theme().good);
  }
  drawWaitRow(context, timeline.scaleOutWait, msg::kOutWait);
  drawWaitRow(context, timeline.scaleInWait, msg::kInWait);
  drawEventRow(context, &ScenarioEvent::is<Deployment>, msg::kDeployment);
  drawEventRow(context, &ScenarioEvent::is<Suspension>, msg::kSuspension);
  return timeline.alarms.size() - rows;
}

}  // namespace scalecalc
