#include "web/estimate/estimate_view.h"

#include <algorithm>

#include "engine/estimate/examples.h"
#include "engine/estimate/settings.h"
#include "engine/estimate/to_scenario.h"
#include "engine/estimate/estimate_tables.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/timeline.h"
#include "web/estimate/charts.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

void EstimateView::openExample(const Pricing& pricing) {
  Question question = kQuestionExamples[0].question;
  question.pricing = pricing;
  form_.replace(EstimateForm::of(question));
  drafts = {};
}

Checked<void> EstimateView::open(const Settings& settings) {
  // The last answer was to some other link, and must not be taken for this one's.
  answer_.reset();
  Question question;
  const Inputs inputs = inputsOf(question);
  const std::vector<Problem> problems = applySettings(inputs, settings, Platform::Ecs);
  EstimateForm form = EstimateForm::of(question);
  form.isSurge = findSetting(settings, "times") != nullptr;
  form.countIsUsers = true;
  form.metricIsUsers = question.metric.has_value();
  // Without a count to start from, the goal says nothing about the direction.
  if (std::ranges::contains(problems, "tasks", &Problem::place))
    form.direction = question.metric > question.target ? Direction::Out : Direction::In;
  form_.replace(form);
  return keepRefusedSettings(drafts, inputs, settings, problems);
}

Link EstimateView::link() const { return answer_ ? Link{betweenMarks(settingsOf(answer_->result.question))} : Link(); }

std::optional<Problem> EstimateView::refresh(bool asMeant) {
  const EstimateForm& form = asMeant ? form_.meant() : form_.now;
  // A link's bad value has left its field with none.
  if (!answer_ && drafts.hasRefusal()) return std::nullopt;
  if (const auto checked = form.check(); !checked) return checked.error();
  if (answer_ && answer_->result.question == form.question) return std::nullopt;
  const Estimate result = estimate(form.question);
  answer_ = {result,
             reportOf(result),
             offersFor(result),
             result.steps.empty() ? Envelope() : spreadOf(result).running,
             phasesTable(result),
             stepsTable(result),
             bandsTable(result)};
  ++revision;
  return std::nullopt;
}

void EstimateView::drawTables() {
  const bool in = answer_->result.direction == Direction::In;
  {
    const ui::Card card("steps", answer_->steps.title, {.titled = !in});
    if (in) ui::either("table-view", msg::kTableView, msg::kByPhase, msg::kEveryStep, everyStep_);
    ui::table("steps-table", in && !everyStep_ ? answer_->phases : answer_->steps);
  }
  ui::Columns pair("breakdown", 0, 0, !in || ImGui::GetContentRegionAvail().x < ui::px(720));
  pair.left();
  drawTableCard("delay", answer_->report.tables.back(), {.lastRowIsTotal = true});
  pair.right();
  if (in) drawTableCard("bands", answer_->bands, {.rowsPerPage = 8});
}

Intent EstimateView::draw() {
  if (std::exchange(wantedDirection_, std::nullopt).value_or(form_.now.direction) != form_.now.direction) {
    form_.now.turn();
    ui::pass().again = true;
  }
  Intent intent;
  ui::Columns columns = pageColumns();
  columns.right();
  AnswerPanel panel{.report = report(), .onward = answer_ ? Text(msg::kOpenInTimeline) : Text(), .headline = kHeadline};
  for (const Offer& offer : answer_ ? answer_->offers : std::span<const Offer>()) panel.offers.push_back(offer.figure);
  const AnswerPress pressed = drawAnswer(panel);
  if (pressed.onward) intent = {Screen::Timeline, Document{scenarioOf(answer_->result)}};
  if (pressed.offer) form_.now.question = answer_->offers[*pressed.offer].question;
  columns.left();
  if (Intent chosen = form_.now.draw(); chosen.screen) intent = std::move(chosen);
  columns.right();
  if (answer_) drawEstimateChart(answer_->result, answer_->running);
  if (answer_ && !answer_->result.steps.empty()) drawTables();
  return intent;
}

}  // namespace scalecalc
