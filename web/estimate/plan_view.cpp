#include "web/estimate/plan_view.h"

#include "engine/base/text/format.h"
#include "engine/estimate/plan_report.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/plan.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/timeline.h"
#include "web/estimate/question_switch.h"
#include "web/panels/answer_panel.h"
#include "web/panels/before_and_after.h"
#include "web/panels/load_test_button.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

void PlanView::setClock(Seconds nowSeconds, const std::string& zone, const Pricing& pricing) {
  if (std::exchange(circumstances_.nowSeconds, nowSeconds)) return;
  form_.replace({.tasks = 20,
                 .metric = 45 * kOne,
                 .times = 6 * kOne,
                 .at = isoDate(nowSeconds + kDay * 3 / 2) + " 20:00",
                 .timeZone = zone.empty() ? "UTC" : zone,
                 .lastsSeconds = 40 * kMinute,
                 .pricing = pricing});
  ofExample_ = ServiceBasics::of(form_.now);
}

std::optional<ServiceBasics> PlanView::usersService() const {
  if (!answer_ || !traitsOf(answer_->question.platform).hasScalableTarget) return std::nullopt;
  const ServiceBasics service = ServiceBasics::of(answer_->question);
  return service == ofExample_ ? std::nullopt : std::optional(service);
}

void PlanView::adopt(const ServiceBasics& service) {
  PlanQuestion question = form_.now;
  service.copyTo(question);
  question.tasks = std::max<Count>(question.tasks, 1);
  form_.replace(question);
  drafts = {};
}

Intent PlanView::drawForm() {
  PlanQuestion& question = form_.now;
  if (const auto platform = std::exchange(wantedPlatform_, std::nullopt)) {
    question.platform = *platform;
    ui::pass().again = true;
  }
  const ui::Card card("inputs", msg::kInputs);
  Intent intent = drawQuestionSwitch(question.platform, Asked::Event);
  if (intent.screen == Screen::Plan) question.platform = *std::exchange(intent, {}).platform;
  const Inputs inputs = ownInputsOf(question);
  const auto rare = std::ranges::find(inputs, "requests", [](const Input& each) { return each.field().flag; });
  const auto draw = [](const Input& input) { ui::field(placeOfFlag(input.field()), input); };
  std::for_each(inputs.begin(), rare, draw);
  if (ui::happened(EventKind::Type, "at")) dateStart(question, ui::pass().now, circumstances_.zones);
  const bool needed =
      std::any_of(rare, inputs.end(), [&](const Input& each) { return drafts.needs(placeOfFlag(each.field())); });
  if (ui::section({"more-settings", msg::kMoreSettings, {}, needed})) std::for_each(rare, inputs.end(), draw);
  drawCostSection(question.pricing, question.platform, placeOfFlag);
  drawAssumptionsSection(assumptionsOf(question), placeOfFlag);
  if (answer_) drawLoadTestButton(answer_->with, drafts.answerIsStale());
  return intent;
}

void PlanView::takeAnswer() {
  export_.showChange(answer_->without.scenario, answer_->with.scenario, exportCautionsOf(*answer_));
}

void PlanView::drawDetail() {
  const Plan& plan = *answer_;
  // The event and the hour after it. The answer says how long the rest of the way down takes.
  drawBeforeAndAfter({.id = "plan-chart",
                      .description = msg::kPlanChart(plan.needed),
                      .before = plan.without,
                      .after = plan.with,
                      .names = {msg::kWithoutPlan, msg::kWithPlan},
                      .untilSeconds = plan.restoreAtSeconds + kHour - startOf(plan.with.scenario)->epochSeconds()});
  drawTableCard("cases", report_.table("cases"));
  if (answer_->actionSeconds.empty()) return;
  drawTableCard("actions", report_.table("actions"));
  if (!drafts.answerIsStale()) export_.draw("");
}

}  // namespace scalecalc
