#include "web/estimate/plan_view.h"

#include "engine/estimate/plan_report.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/timeline.h"
#include "engine/base/text/format.h"
#include "web/estimate/charts.h"
#include "web/estimate/question_switch.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

void PlanView::setClock(Seconds nowSeconds, const std::string& zone) {
  if (std::exchange(nowSeconds_, nowSeconds) != 0) return;
  question_.replace({.tasks = 20,
                     .metric = 45 * kOne,
                     .times = 6 * kOne,
                     .at = isoDate(nowSeconds + kDay * 3 / 2) + " 20:00",
                     .timeZone = zone.empty() ? "UTC" : zone,
                     .lastsSeconds = 40 * kMinute});
}

Checked<void> PlanView::open(const Settings& settings) {
  plan_.reset();
  PlanQuestion question;
  const std::vector<Problem> problems = applyPlanSettings(question, settings);
  question_.replace(question);
  return keepRefusedSettings(drafts, inputsOf(question), settings, problems);
}

std::optional<Problem> PlanView::refresh(bool asMeant) {
  const PlanQuestion& question = asMeant ? question_.meant() : question_.now;
  if (plan_ ? plan_->question == question : drafts.hasRefusal()) return std::nullopt;
  auto plan = planOf(question, zones_);
  if (!plan) return plan.error();
  plan_ = std::move(*plan);
  report_ = reportOf(*plan_, nowSeconds_);
  export_.showChange(plan_->without.scenario, plan_->with.scenario, exportCautionsOf(*plan_));
  ++revision;
  return std::nullopt;
}

Intent PlanView::drawForm() {
  PlanQuestion& question = question_.now;
  const ui::Card card("inputs", msg::kInputs);
  Intent intent = drawQuestionSwitch(question.platform, Asked::Event);
  if (intent.screen == Screen::Plan) question.platform = *std::exchange(intent, {}).platform;
  const Inputs inputs = ownInputsOf(question);
  const auto rare = std::ranges::find(inputs, "requests", [](const Input& each) { return each.field().flag; });
  const auto draw = [](const Input& input) { ui::field(placeOfFlag(input.field()), input); };
  std::for_each(inputs.begin(), rare, draw);
  const bool needed =
      std::any_of(rare, inputs.end(), [&](const Input& each) { return drafts.needs(placeOfFlag(each.field())); });
  if (ui::section({"more-settings", msg::kMoreSettings, {}, needed})) std::for_each(rare, inputs.end(), draw);
  drawCostSection(question.pricing, question.platform, placeOfFlag);
  drawAssumptionsSection(assumptionsOf(question), placeOfFlag);
  return intent;
}

Intent PlanView::draw() {
  if (const auto platform = std::exchange(wantedPlatform_, std::nullopt)) {
    question_.now.platform = *platform;
    ui::pass().again = true;
  }
  ui::Columns columns = pageColumns();
  columns.right();
  const AnswerPress pressed =
      drawAnswer({.report = report(), .onward = plan_ ? Text(msg::kOpenInTimeline) : Text(), .headline = kHeadline});
  columns.left();
  Intent intent = drawForm();
  columns.right();
  if (!plan_) return intent;
  drawPlanChart(*plan_);
  drawTableCard("cases", report_.tables.back());
  if (!plan_->actionSeconds.empty()) {
    drawTableCard("actions", report_.tables.front());
    if (!drafts.answerIsStale()) export_.draw("");
  }
  return pressed.onward ? Intent{Screen::Timeline, Document{plan_->with.scenario, plan_->without.scenario}} : intent;
}

}  // namespace scalecalc
