#include "web/estimate/group_view.h"

#include "engine/estimate/examples.h"
#include "engine/estimate/settings.h"
#include "engine/estimate/to_scenario.h"
#include "engine/report/group_report.h"
#include "engine/text/catalog/group_estimate.h"
#include "engine/text/catalog/page.h"
#include "engine/text/catalog/report.h"
#include "engine/text/catalog/timeline.h"
#include "web/estimate/charts.h"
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

bool GroupView::drawForm() {
  GroupQuestion& question = question_.now;
  const ui::Card card("inputs", msg::kInputs);
  const bool leaves = drawPlatformSwitch(Platform::Ec2).has_value();
  // The fields do not come and go with the first keys of a number.
  const bool out = question_.meant().to >= question_.meant().instances;
  if (ui::segmented({"direction", msg::kDirection, {msg::kScaleIn, msg::kScaleOut}, out ? 1U : 0U},
                    ImGui::GetContentRegionAvail().x)) {
    std::swap(question.instances, question.to);
    if (question.instances == question.to) ++question.instances;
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
  return leaves;
}

Intent GroupView::draw() {
  Intent intent;
  ui::Columns columns = pageColumns();
  columns.right();
  if (drawAnswer({.report = report(), .onward = result_ ? Text(msg::kOpenInTimeline) : Text(), .headline = kHeadline})
          .onward)
    intent = {Screen::Timeline, Document{scenarioOf(*result_)}};
  columns.left();
  if (drawForm()) intent = {Screen::Service};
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
