#include "web/estimate/backlog_view.h"

#include "engine/estimate/backlog_report.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/report.h"
#include "web/estimate/charts.h"
#include "web/estimate/question_switch.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

Checked<void> BacklogView::open(const Settings& settings) {
  result_.reset();
  BacklogQuestion question;
  const std::vector<Problem> problems = applyBacklogSettings(question, settings);
  question_.replace(question);
  return keepRefusedSettings(drafts, inputsOf(question), settings, problems);
}

std::optional<Problem> BacklogView::refresh(bool asMeant) {
  const BacklogQuestion& question = asMeant ? question_.meant() : question_.now;
  if (result_ ? result_->question == question : drafts.hasRefusal()) return std::nullopt;
  if (const auto checked = checkQuestion(question); !checked) return checked.error();
  result_ = estimate(question);
  report_ = reportOf(*result_);
  ++revision;
  return std::nullopt;
}

Intent BacklogView::drawForm() {
  BacklogQuestion& question = question_.now;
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

Intent BacklogView::draw() {
  ui::Columns columns = pageColumns();
  columns.right();
  const AnswerPress pressed =
      drawAnswer({.report = report(), .onward = result_ ? Text(msg::kOpenInTimeline) : Text(), .headline = kHeadline});
  columns.left();
  Intent intent = drawForm();
  columns.right();
  if (result_) drawBacklogChart(result_->outcome);
  return pressed.onward ? Intent{Screen::Timeline, Document{result_->outcome.scenario}} : intent;
}

}  // namespace scalecalc
