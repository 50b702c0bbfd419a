#include "web/estimate/backlog_view.h"

#include "engine/estimate/backlog_report.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/report.h"
#include "web/estimate/charts.h"
#include "web/estimate/question_switch.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

void BacklogView::setClock(Seconds nowSeconds, const Pricing& pricing) {
  if (std::exchange(circumstances_.nowSeconds, nowSeconds)) return;
  BacklogQuestion example = form_.now;
  example.pricing = pricing;
  form_.replace(example);
}

Intent BacklogView::drawForm() {
  BacklogQuestion& question = form_.now;
  const ui::Card card("inputs", msg::kInputs);
  Intent intent = drawQuestionSwitch(Platform::Ecs, Asked::Backlog);
  bool ofPolicy = false;
  for (const Input& input : ownInputsOf(question)) {
    const std::string flag(input.field().flag);
    if (flag == "target") {
      ui::heading(msg::kPolicyHeading);
      ui::sameLine();
      ui::smallPrint(msg::kOptional);
    }
    if (!ofPolicy || question.targetPerTask || input.given() || drafts.needs(flag)) ui::field(flag, input);
    ofPolicy = ofPolicy || flag == "target";
  }
  drawCostSection(question.pricing, Platform::Ecs, placeOfFlag);
  drawAssumptionsSection(assumptionsOf(question), placeOfFlag);
  std::vector<Text> titles;
  for (const auto& [title, example] : kBacklogExamples) titles.emplace_back(title);
  if (const auto pressed = drawExamplesSection(titles))
    question.pricing = std::exchange(question, kBacklogExamples[*pressed].second).pricing;
  return intent;
}

void BacklogView::takeAnswer() {
  if (const auto actions = exportedOf(*answer_))
    export_.showChange(*actions->pinned, actions->scenario, exportCautionsOf(*answer_));
}

void BacklogView::drawDetail() {
  drawBacklogChart(answer_->outcome);
  if (answer_->raiseAtSeconds && !drafts.answerIsStale()) export_.draw("");
}

}  // namespace scalecalc
