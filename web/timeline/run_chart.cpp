#include "web/timeline/run_chart.h"

#include <cmath>

#include "engine/report/run_report.h"
#include "engine/text/catalog/page.h"
#include "engine/text/catalog/timeline.h"
#include "engine/text/format.h"
#include "web/ui/controls.h"
#include "web/ui/surfaces.h"

namespace scalecalc {
namespace {

constexpr std::size_t kMostMetricLanes = 4;

const Decision* decisionAt(const Outcome& outcome, Seconds atSeconds) {
  const std::vector<Decision>& decisions = outcome.run.timeline->decisions;
  if (decisions.empty()) return nullptr;
  std::size_t index = indexAt(decisions, atSeconds);
  // Where an event shares its moment with a wait, the event is the news.
  while (index > 0 && decisions[index - 1].atSeconds == decisions[index].atSeconds &&
         decisions[index].to == decisions[index].from && isByPolicy(decisions[index].reason.why))
    --index;
  return &decisions[index];
}

void drawMoment(Ui& ui, Stack& stack, const Text& title, const Text& reason, const Text& lag) {
  stack.y -= 4;
  {
    const Group moment(ui, stack, {.role = "group", .id = "moment", .name = ui.say(msg::kCursor)});
    ui.paragraph(stack, title, kStrong, ui.theme.ink, 1, "heading");
    // Room for a long reason, so that the chart does not jump as the cursor moves.
    const float top = stack.y;
    ui.paragraph(stack, sentences({reason, lag}), kBody, ui.theme.ink);
    stack.y = std::max(stack.y, top + (ui.narrow ? 5.0F : 2.0F) * kBody.lineHeight);
  }
  stack.y += 8;
}

Text titleOf(const Decision& decision) {
  if (decision.to == decision.from) return isByPolicy(decision.reason.why) ? msg::kWhyNothing : msg::kCountUnchanged;
  return (decision.to > decision.from ? msg::kScaleOut : msg::kScaleIn) + " " + arrow(decision.from, decision.to);
}

}  // namespace

Seconds cursorOf(const Outcome& outcome, const ViewSettings& view) {
  const auto shown =
      std::ranges::find_if(outcome.findings, [](const Finding& finding) { return finding.totalSeconds > 0; });
  const Seconds firstActivity =
      outcome.run.activities.empty() ? outcome.scenario.durationSeconds / 2 : outcome.run.activities.front().atSeconds;
  const Seconds wanted =
      view.cursorSeconds.value_or(shown != outcome.findings.end() ? shown->example.atSeconds : firstActivity);
  const std::vector<Decision>& decisions = outcome.run.timeline->decisions;
  if (decisions.empty()) return 0;
  const std::size_t before = indexAt(decisions, wanted);
  const Seconds earlier = decisions[before].atSeconds;
  const Seconds later = decisions[std::min(before + 1, decisions.size() - 1)].atSeconds;
  return later - wanted < wanted - earlier ? later : earlier;
}

void RunChart::follow(const Pointer& pointer, ViewSettings& view, Metric* editable) {
  if (editable == nullptr || !handles_.follow(pointer, *editable)) navigator_.follow(pointer, view);
}

void RunChart::takeKey(const std::string& key, const Outcome& outcome, ViewSettings& view) const {
  const Seconds cursor = cursorOf(outcome, view);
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

void RunChart::drawToolbar(Ui& ui, Stack& stack, const LaneContext& context, ViewSettings& view) {
  stack.y -= 6;
  Rect row = navigator_.drawButtons(ui, stack.take(28, 8), context.cursorSeconds, view);
  if (!context.outcome.scenario.start.empty()) {
    const float width = 128;
    const Options axis{"time-axis", msg::kTimeAxis, {msg::kClockTime, msg::kElapsedTime}, view.elapsedTime ? 1U : 0U};
    if (const auto picked = segmented(ui, {row.right() - width, row.y, width, row.height}, axis))
      view.elapsedTime = *picked == 1;
    row.width -= width + 8;
  }
  Stack legend = ui.narrow ? stack : Stack{row.x, row.y + 5, row.width};
  drawLegend(ui, legend, countLegend(ui, context));
  stack.y = std::max(stack.y, legend.y + 4);
}

void RunChart::drawLanes(Ui& ui, Stack& plot, const LaneContext& context, std::size_t loadMetric) {
  const Scenario& scenario = context.outcome.scenario;
  plot.y += 8;
  drawCountLane(ui, plot, context);
  if (scenario.platform == Platform::Ec2) drawStageLane(ui, plot, context);
  handles_.hide();
  if (loadMetric < scenario.metrics.size()) drawLoadLane(ui, plot, context, loadMetric, handles_);
  const std::size_t lanes = std::min(scenario.metrics.size(), kMostMetricLanes);
  for (std::size_t i = 0; i < lanes; ++i)
    drawMetricLane(ui, plot, context,
                   i + 1 == lanes && loadMetric < scenario.metrics.size() ? std::max(i, loadMetric) : i);
  const std::size_t leftOut = scenario.metrics.size() - lanes + drawStateRows(ui, plot, context);
  if (leftOut > 0) ui.mark({plot.x, plot.take(20).middleY()}, msg::kLanesLeftOut(leftOut), ui.theme.muted);
}

void RunChart::draw(Ui& ui, Stack& stack, const Runs& runs, std::size_t loadMetric, ViewSettings& view) {
  const Outcome& outcome = runs.outcome;
  Card card(ui, stack, "chart", msg::kChart);
  if (const auto key = ui.happened("plot", "key")) takeKey(*key, outcome, view);
  const Narrator narrator(outcome.scenario, view.elapsedTime);
  const float margin = ui.narrow ? 30 : kChartMargin;
  Stack plot{card.body.x + margin, 0, std::floor(card.body.width - margin - 6)};
  const TimeAxis axis = navigator_.axisOf(view, outcome.scenario.durationSeconds, {plot.x, 0, plot.width, 0});
  const LaneContext context{outcome, runs.pinned ? &*runs.pinned : nullptr, axis, cursorOf(outcome, view)};
  const Decision* decision = decisionAt(outcome, context.cursorSeconds);
  const Text title = decision != nullptr ? narrator.when(decision->atSeconds) + " · " + titleOf(*decision) : Text();
  const Text reason = decision != nullptr ? narrator.explain(*decision) : Text(msg::kBeforeFirstEvaluation);

  drawMoment(ui, card.body, title, reason, lagNote(outcome, context.cursorSeconds));
  if (ui.hasGraphics) drawToolbar(ui, card.body, context, view);
  {
    const Group slider(ui, card.body,
                       {.role = "plot",
                        .id = "plot",
                        .name = ui.say(msg::kCursor),
                        .value = std::to_string(100 * context.cursorSeconds / outcome.scenario.durationSeconds),
                        .hint = ui.say(joined({title, reason}, ". ")),
                        .on = view.toSeconds.has_value()});
    plot.y = card.body.y;
    if (ui.hasGraphics) {
      drawLanes(ui, plot, context, loadMetric);
      const float x = std::round(axis.xOf(context.cursorSeconds));
      if (x >= plot.x && x <= plot.x + plot.width)
        ui.paint.fill({x, card.body.y + 2, 1, plot.y - card.body.y - 2}, ui.narrow ? ui.theme.neutral : ui.theme.ink);
      drawTimeLabels(ui, axis, plot.take(26).y,
                     narrator.clockAtZero().transform([](Seconds zero) { return Clock{zero, zero >= kDay}; }));
      card.body.y = plot.y;
    } else {
      ui.paragraph(card.body, msg::kChartNeedsWebGl, kBody, ui.theme.muted, 8);
    }
  }
  if (ui.hasGraphics) ui.paragraph(card.body, ui.narrow ? msg::kTouchHint : msg::kChartHint, kSmall, ui.theme.muted, 4);
}

}  // namespace scalecalc
