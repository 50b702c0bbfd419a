#include "web/estimate/group_view.h"

#include "engine/estimate/examples.h"
#include "engine/estimate/group_report.h"
#include "engine/estimate/settings.h"
#include "engine/estimate/to_scenario.h"
#include "engine/words/catalog/group_estimate.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/timeline.h"
#include "web/estimate/charts.h"
#include "web/estimate/question_switch.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

Intent GroupView::drawForm() {
  GroupQuestion& question = form_.now;
  const ui::Card card("inputs", msg::kInputs);
  // The fields do not come and go with the first keys of a number.
  const bool out = form_.meant().to >= form_.meant().instances;
  Intent intent = drawQuestionSwitch(Platform::Ec2, out ? Asked::ScaleOut : Asked::ScaleIn);
  if (intent.screen == Screen::Group) wantedDirection_ = std::exchange(intent, {}).direction;
  if (const auto wanted = std::exchange(wantedDirection_, std::nullopt); wanted && (wanted == Direction::Out) != out) {
    std::swap(question.instances, question.to);
    if (question.instances == question.to) ++question.instances;
    ui::pass().again = true;
  }
  for (const Input& input : inputsOf(question)) {
    const std::string flag(input.field().flag);
    const bool ofOtherDirection =
        out ? flag == "terminate-hook" || flag == "deregistration-delay" : flag == "launch-hook";
    if (!ofOtherDirection || drafts.needs(flag)) ui::field(flag, input);
    if (flag == "at") break;
  }
  drawAssumptionsSection(assumptionsOf(question), placeOfFlag);
  std::vector<Text> titles;
  for (const auto& [title, example] : kGroupExamples) titles.emplace_back(title);
  if (const auto pressed = drawExamplesSection(titles)) question = kGroupExamples[*pressed].second;
  return intent;
}

void GroupView::drawDetail() {
  if (answer_->estimate.steps.empty()) return;
  {
    const ui::Card card("chart", msg::kOneCycle, {.titled = true});
    if (ui::hasGraphics()) drawCycleChart(answer_->estimate);
    ui::table("cycle-table", report_.table("cycle"));
  }
  drawTableCard("steps", report_.table("steps"), {.rowsPerPage = 20});
}

}  // namespace scalecalc
