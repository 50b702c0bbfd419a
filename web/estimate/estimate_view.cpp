#include "web/estimate/estimate_view.h"

#include <algorithm>

#include "engine/base/result/description.h"
#include "engine/estimate/estimate_tables.h"
#include "engine/estimate/examples.h"
#include "engine/estimate/settings.h"
#include "engine/estimate/to_scenario.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/timeline.h"
#include "web/estimate/charts.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

void EstimateView::openExample(Question question, const Pricing& pricing) {
  question.pricing = pricing;
  form_.replace(EstimateForm::of(question));
  drafts = {};
}

EstimateForm EstimateView::formFor(const Question& question, const Settings& settings,
                                   const std::vector<Problem>& problems) const {
  EstimateForm form = EstimateForm::of(question);
  form.isSurge = findSetting(settings, "times") != nullptr;
  form.countIsUsers = true;
  form.metricIsUsers = question.metric.has_value();
  form.goalIsUsers = question.to.has_value();
  form.isExample = false;
  form.linked = question;
  // Without a count to start from, the goal says nothing about the direction.
  if (std::ranges::contains(problems, "tasks", &Problem::place))
    form.direction = question.metric > question.target ? Direction::Out : Direction::In;
  return form;
}

void EstimateView::takeAnswer() {
  offers_ = offersFor(*answer_);
  phases_ = phasesTable(answer_->estimate);
  steps_ = stepsTable(answer_->estimate);
  bands_ = bandsTable(answer_->estimate);
}

std::optional<ServiceBasics> EstimateView::usersService() const {
  return form_.now.isExample || !answer_ ? std::nullopt : std::optional(ServiceBasics::of(answer_->estimate.question));
}

void EstimateView::adopt(const ServiceBasics& service) {
  EstimateForm form = form_.now;
  form.adopt(service);
  form_.replace(form);
  drafts = {};
}

void EstimateView::drawIntroduction() {
  // It stays once it has been shown, or the answer would jump at the first key.
  if (!form_.now.isSurge && !form_.now.linked)
    ui::notice(form_.now.isExample ? msg::kIntroduction : msg::kWhatThisIs, ui::Tone::Accent);
}

std::optional<Text> EstimateView::advice() const {
  return answer_ && !offers_.empty() ? std::optional(wayDownNow(answer_->estimate)) : std::nullopt;
}

std::vector<Text> EstimateView::offers() const {
  return answer_ ? listOf(offers_, [](const Offer& offer) { return offer.figure.line(); }) : std::vector<Text>();
}

void EstimateView::drawModelDetail() {
  if (answer_->estimate.direction == Direction::In) drawTableCard("bands", bands_, {.rowsPerPage = 8});
}

Intent EstimateView::drawForm() {
  if (std::exchange(wantedDirection_, std::nullopt).value_or(form_.now.direction) != form_.now.direction) {
    form_.now.turn();
    ui::pass().again = true;
  }
  return form_.now.draw();
}

void EstimateView::drawDetail() {
  drawEstimateChart(answer_->estimate, answer_->spread ? answer_->spread->running : Envelope());
  if (answer_->estimate.steps.empty()) return;
  const bool in = answer_->estimate.direction == Direction::In;
  if (report_.tables.front().id == "hosts") drawTableCard("spare-hosts", report_.tables.front());
  ui::Columns pair("breakdown", 0, 0, !in || ImGui::GetContentRegionAvail().x < ui::px(800));
  pair.left();
  {
    const ui::Card card("steps", steps_.title, {.titled = !in});
    if (in) ui::either("table-view", msg::kTableView, msg::kByPhase, msg::kEveryStep, everyStep_);
    ui::table("steps-table", in && !everyStep_ ? phases_ : steps_);
  }
  pair.right();
  drawTableCard("delay", report_.table("delay"), {.lastRowIsTotal = true});
}

}  // namespace scalecalc
