#include "web/estimate/backlog_view.h"

#include "engine/estimate/backlog_report.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/report.h"
#include "web/estimate/charts.h"
#include "web/estimate/question_switch.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

Intent BacklogView::drawForm() {
  BacklogQuestion& question = form_.now;
  const ui::Card card("inputs", msg::kInputs);
  Intent intent = drawQuestionSwitch(Platform::Ecs, Asked::Backlog);
  bool ofPolicy = false;
  for (const Input& input : inputsOf(question)) {
    const std::string flag(input.field().flag);
    if (flag == "target") {
      ui::heading(msg::kPolicyHeading);
      ui::sameLine();
      ui::smallPrint(msg::kOptional);
    }
    if (!ofPolicy || question.targetPerTask || input.given() || drafts.needs(flag)) ui::field(flag, input);
    ofPolicy = ofPolicy || flag == "target";
    if (flag == "scale-in-cooldown") break;
  }
  drawAssumptionsSection(assumptionsOf(question), placeOfFlag);
  std::vector<Text> titles;
  for (const auto& [title, example] : kBacklogExamples) titles.emplace_back(title);
  if (const auto pressed = drawExamplesSection(titles)) question = kBacklogExamples[*pressed].second;
  return intent;
}

void BacklogView::drawDetail() { drawBacklogChart(answer_->outcome); }

}  // namespace scalecalc
