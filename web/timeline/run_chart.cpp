#include "web/timeline/run_chart.h"

#include <cmath>

#include "engine/base/text/format.h"
#include "engine/scenario/traffic_edits.h"
#include "engine/timeline/run_report.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/timeline.h"
#include "web/ui/controls.h"

namespace scalecalc {
namespace {

constexpr std::size_t kMostMetricLanes = 4;

void drawMoment(const Text& title, const Text& reason) {
  const ui::Region moment({.role = Role::Group, .id = "moment", .name = ui::say(msg::kCursor)});
  const ui::Spacing spacing(0, 1);
  if (!title.empty()) ui::heading(title);
  // Room for a long reason, so that the chart does not jump as the cursor moves.
  ui::text(reason, {.leastLines = ui::narrow() ? 5U : 2U});
}

}  // namespace

void RunChart::follow(const Pointer& pointer, ViewSettings& view, Metric* editable) {
  if (editable == nullptr || !handles_.follow(pointer, *editable)) navigator_.follow(pointer, view);
}

void RunChart::takeKey(const std::string& key, const Outcome& outcome, ViewSettings& view) {
  const Seconds cursor = cursorIn(outcome, view);
  const std::vector<Decision>& among =
      key.starts_with("Page") ? outcome.run.activities : outcome.run.timeline->decisions;
  const Seconds reach = key.starts_with("Shift") ? 10 * kMinute : 1;
  if (key.ends_with("Right") || key == "PageDown") {
    const auto next = std::ranges::lower_bound(among, cursor + reach, {}, &Decision::atSeconds);
    if (next != among.end()) navigator_.goTo(next->atSeconds, view);
  }
  if ((key.ends_with("Left") || key == "PageUp") && !among.empty())
    navigator_.goTo(std::min(cursor, among[indexAt(among, cursor - reach)].atSeconds), view);
  if (key == "Home" || key == "End") navigator_.goTo(key == "Home" ? 0 : outcome.scenario.durationSeconds, view);
  if (key == "+" || key == "-") navigator_.zoom(key == "+" ? 2 : 0.5, static_cast<double>(cursor), view);
}

void RunChart::drawToolbar(const LaneContext& context, ViewSettings& view) {
  const ui::Options axis{"time-axis", msg::kTimeAxis, {msg::kClockTime, msg::kElapsedTime}, view.elapsedTime ? 1U : 0U};
  const bool hasClock = !context.outcome.scenario.start.empty();
  const float width =
      Navigator::widthOfButtons() + (hasClock ? ui::widthOfSegments(axis) + ImGui::GetStyle().ItemSpacing.x : 0);
  ui::Columns toolbar("toolbar", 0, width);
  toolbar.right();
  ui::alignRight(width);
  if (hasClock) {
    view.elapsedTime = ui::segmented(axis).value_or(axis.chosen) == 1;
    ui::sameLine();
  }
  navigator_.drawButtons(context.cursorSeconds, view);
  toolbar.left();
  drawLegend(countLegend(context));
}

void RunChart::drawLanes(const LaneContext& context, std::size_t loadMetric) {
  const Scenario& scenario = context.outcome.scenario;
  paint::row(8);
  handles_.hide();
  const Metric* load = loadBehind(scenario, loadMetric);
  const bool ofTraffic = scenario.traffic && load == &scenario.traffic->arrivals;
  if (scenario.traffic) drawTrafficLanes(context, ofTraffic ? &handles_ : nullptr);
  drawCountLane(context);
  if (context.outcome.run.hosts) drawHostLanes(context);
  if (traitsOf(scenario.platform).hasGroupSettings() || runsOldBesideNew(scenario)) drawStageLane(context);
  if (load != nullptr && !ofTraffic) drawLoadLane(context, loadMetric, handles_);
  const std::size_t lanes = std::min(scenario.metrics.size(), kMostMetricLanes);
  for (std::size_t i = 0; i < lanes; ++i)
    drawMetricLane(context, i + 1 == lanes && loadMetric < scenario.metrics.size() ? std::max(i, loadMetric) : i);
  const std::size_t leftOut = scenario.metrics.size() - lanes + drawStateRows(context);
  if (leftOut > 0) ui::smallPrint(msg::kLanesLeftOut(leftOut));
}

void RunChart::draw(const Runs& runs, std::size_t loadMetric, ViewSettings& view) {
  const Outcome& outcome = runs.outcome;
  const ui::Card card("chart", msg::kChart);
  if (ui::happened(EventKind::Key, "plot")) takeKey(ui::pass().event.text, outcome, view);
  const Narrator narrator(outcome.scenario, view.elapsedTime);
  LaneContext context{outcome, runs.pinned ? &*runs.pinned : nullptr, {}, cursorIn(outcome, view)};
  const Moment moment = momentOf(outcome, context.cursorSeconds, narrator);
  drawMoment(moment.title, sentences({moment.reason, lagNote(outcome, context.cursorSeconds)}));
  if (ui::hasGraphics()) drawToolbar(context, view);
  {
    const paint::Picture picture(
        {.role = Role::Plot,
         .id = "plot",
         .name = ui::say(msg::kCursor),
         .value = std::to_string(100 * context.cursorSeconds / outcome.scenario.durationSeconds),
         .hint = ui::say(joined({moment.title, moment.reason}, ". ")),
         .on = view.toSeconds.has_value()},
        ui::narrow() ? 30 : kChartMargin);
    const Rect top = paint::cursor();
    context.axis = navigator_.axisOf(view, outcome.scenario.durationSeconds, top);
    if (paint::lacksGraphics()) return;
    drawLanes(context, loadMetric);
    const float x = std::round(context.axis.xOf(context.cursorSeconds));
    if (x >= top.x && x <= top.right())
      paint::fill({x, top.y + 2, 1, paint::cursor().y - top.y - 2},
                  ui::narrow() ? ui::theme().neutral : ui::theme().ink);
    drawTimeLabels(context.axis, paint::row(22).y,
                   narrator.clockAtZero().transform([](Seconds zero) { return Clock{zero, zero >= kDay}; }));
  }
  ui::smallPrint(ui::narrow() ? msg::kTouchHint : msg::kChartHint);
}

}  // namespace scalecalc
