#include "web/estimate/estimate_view.h"

#include <algorithm>

#include "engine/estimate/to_scenario.h"
#include "engine/report/estimate_report.h"
#include "engine/report/estimate_tables.h"
#include "engine/text/catalog/estimate.h"
#include "engine/text/catalog/page.h"
#include "engine/text/catalog/timeline.h"
#include "web/estimate/estimate_chart.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"
#include "web/ui/surfaces.h"

namespace scalecalc {

Checked<void> EstimateView::open(const Settings& settings) {
  // The last answer was to some other link, and must not be taken for this one's.
  answer_.reset();
  if (!settings.empty()) return form_.open(settings);
  form_ = {};
  return {};
}

Json EstimateView::link() const {
  return currentReport() != nullptr ? linkOfSettings(settingsOf(answer_->result.question)) : Json();
}

void EstimateView::refresh(Ui& /*ui*/) {
  fault_ = form_.check();
  if (fault_ || (answer_ && answer_->result.question == form_.question())) return;
  const Estimate result = estimate(form_.question());
  answer_ = {result,
             reportOf(result),
             withShorterCooldown(result),
             phasesTable(result),
             stepsTable(result),
             bandsTable(result)};
  ++revision;
}

void EstimateView::drawSteps(Ui& ui, Stack& stack) {
  Card card(ui, stack, "steps", answer_->steps.title);
  if (answer_->result.direction == Direction::Out) {
    heading(ui, card.body, answer_->steps.title);
    stepsView_.draw(ui, card.body, "steps-table", answer_->steps);
    return;
  }
  card.body.y -= 4;
  Rect row = card.body.take(34, 4);
  row.width = std::min(row.width, 240.0F);
  if (const auto picked =
          segmented(ui, row, {"table-view", msg::kTableView, {msg::kByPhase, msg::kEveryStep}, everyStep_ ? 1U : 0U})) {
    everyStep_ = *picked == 1;
    stepsView_ = {};
  }
  stepsView_.draw(ui, card.body, "steps-table", everyStep_ ? answer_->steps : answer_->phases);
}

void EstimateView::drawBreakdown(Ui& ui, Stack& stack) {
  const bool withBands = answer_->result.direction == Direction::In;
  const bool sideBySide = withBands && stack.width > 720;
  Stack left{stack.x, stack.y, sideBySide ? (stack.width - kGap) / 2 : stack.width};
  {
    const Table& delay = answer_->report.tables.back();
    Card card(ui, left, "delay", delay.title);
    heading(ui, card.body, delay.title);
    TableView().draw(ui, card.body, "delay-table", delay, {.lastRowIsTotal = true});
  }
  Stack right = sideBySide ? Stack{left.x + left.width + kGap, stack.y, left.width} : left;
  if (withBands) {
    Card card(ui, right, "bands", answer_->bands.title);
    heading(ui, card.body, answer_->bands.title);
    bandsView_.draw(ui, card.body, "bands-table", answer_->bands, {.rowsPerPage = 8});
  }
  stack.y = std::max(left.y, right.y);
}

void EstimateView::draw(Ui& ui, Stack& page) {
  Columns columns(ui, page);
  AnswerPanel panel{.report = answer_ ? &answer_->report : nullptr, .fault = fault_, .onward = msg::kOpenInTimeline};
  if (answer_ && answer_->shorter) panel.offer = figureOf(*answer_->shorter);
  const AnswerPresses pressed = drawAnswer(ui, columns.main(), panel);
  if (pressed.onward) forTimeline = {scenarioOf(answer_->result)};
  if (pressed.offer) {
    form_.adopt(answer_->shorter->result.question);
    ui.ask({"newHistoryEntry"});
  }
  form_.draw(ui, columns.side(), platform_);
  if (!answer_) return;
  drawEstimateChart(ui, columns.main(), answer_->result);
  if (answer_->result.steps.empty()) return;
  drawSteps(ui, columns.main());
  drawBreakdown(ui, columns.main());
}

}  // namespace scalecalc
