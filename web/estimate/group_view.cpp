#include "web/estimate/group_view.h"

#include "engine/estimate/examples.h"
#include "engine/estimate/settings.h"
#include "engine/estimate/to_scenario.h"
#include "engine/estimate/group_report.h"
#include "engine/words/catalog/group_estimate.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/timeline.h"
#include "web/estimate/charts.h"
#include "web/estimate/question_switch.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {
Checked<void> GroupView::open(const Settings& settings) {
  result_.reset();
  GroupQuestion question;
  const Inputs inputs = inputsOf(question);
  const std::vector<Problem> problems = applySettings(inputs, settings, Platform::Ec2);
  question_.replace(question);
  return keepRefusedSettings(drafts, inputs, settings, problems);
}

std::optional<Problem> GroupView::refresh(bool /*asMeant*/) {
  if (result_ ? answered_ == question_.now : drafts.hasRefusal()) return std::nullopt;
  answered_ = question_.now;
  result_ = estimate(answered_);
  report_ = reportOf(*result_);
  ++revision;
  return std::nullopt;
}

Intent GroupView::drawForm() {
  GroupQuestion& question = question_.now;
  const ui::Card card("inputs", msg::kInputs);
  // The fields do not come and go with the first keys of a number.
  const bool out = question_.meant().to >= question_.meant().instances;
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

Intent GroupView::draw() {
  Intent intent;
  ui::Columns columns = pageColumns();
  columns.right();
  if (drawAnswer({.report = report(), .onward = result_ ? Text(msg::kOpenInTimeline) : Text(), .headline = kHeadline})
          .onward)
    intent = {Screen::Timeline, Document{scenarioOf(*result_)}};
  columns.left();
  if (Intent chosen = drawForm(); chosen.screen) intent = std::move(chosen);
  columns.right();
  if (!result_ || result_->steps.empty()) return intent;
  {
    const ui::Card card("chart", msg::kOneCycle, {.titled = true});
    if (ui::hasGraphics()) drawCycleChart(*result_);
    ui::table("cycle-table", report_.tables.front());
  }
  drawTableCard("steps", report_.tables.back(), {.rowsPerPage = 20});
  return intent;
}

}  // namespace scalecalc
