#include "web/estimate/estimate_form.h"

#include <algorithm>

#include "engine/estimate/examples.h"
#include "engine/report/estimate_report.h"
#include "engine/text/catalog/page.h"
#include "engine/text/catalog/report.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

namespace {

Direction directionAskedBy(const Question& question) {
  if (question.to && question.to != question.tasks)
    return question.to > question.tasks ? Direction::Out : Direction::In;
  return question.metric > question.target ? Direction::Out : Direction::In;
}

}  // namespace

EstimateForm EstimateForm::of(const Question& asked) {
  const auto isOther = [&](const QuestionExample& each) {
    return directionAskedBy(each.question) != directionAskedBy(asked);
  };
  return {asked, directionAskedBy(asked), std::ranges::find_if(kQuestionExamples, isOther)->question};
}

Checked<void> EstimateForm::check() const {
  const bool in = direction == Direction::In;
  if (!question.to && !question.metric) return refuse("to", msg::kGiveGoalOrMetric);
  if (question.to && question.to != question.tasks && directionAskedBy(question) != direction)
    return refuse("to", (in ? msg::kGoalNotBelow : msg::kGoalNotAbove)(taskCount(question.tasks)));
  if (!in && !question.to && question.metric <= question.target) return refuse("metric", msg::kMetricNotAbove);
  return checkQuestion(question);
}

void EstimateForm::turn() {
  direction = direction == Direction::In ? Direction::Out : Direction::In;
  // Numbers that already point this way are what the user meant.
  if (directionAskedBy(question) == direction) return;
  std::swap(question.to, otherDirection.to);
  ui::drafts().texts.erase("to");
  if (!countIsUsers) std::swap(question.tasks, otherDirection.tasks);
  if (!metricIsUsers) std::swap(question.metric, otherDirection.metric);
  if (question.to && directionAskedBy(question) != direction)
    question.to = direction == Direction::In ? question.tasks / 2 : 2 * question.tasks;
}

void EstimateForm::drawOwnFields() {
  const Inputs inputs = ownInputsOf(question);
  const auto row = [&](const std::string& flag, bool belongs = true) {
    const Input& input = *inputNamed(inputs, flag);
    const Unit unit = input.field().unit;
    // A limit from the other mode still applies, so it is never hidden while it is set.
    if (!belongs && !(unit == Unit::Whole && input.given()) && !ui::drafts().needs(flag)) return;
    if (!ui::field(flag, input,
                   {labelFor(input.field(), direction), unit == Unit::Amount && readsAsPercent(question) ? " %" : ""}))
      return;
    countIsUsers = countIsUsers || unit == Unit::Whole || flag == "metric";
    if (flag == "metric") metricIsUsers = question.metric.has_value();
  };
  const bool in = direction == Direction::In;
  row("tasks");
  if (in) {
    row("to");
    row("scale-in-cooldown");
    ui::heading(msg::kLoad);
    ui::sameLine();
    ui::smallPrint(msg::kOptional);
  }
  row("metric");
  row("target");
  if (!in) row("to");
  row("min", in && question.metric);
  row("max", !in);
  row("scale-out-cooldown", !in);
  if (!in) row("scale-in-cooldown", false);
  row("at");
  row("period");
}

bool EstimateForm::draw() {
  const ui::Card card("inputs", msg::kInputs);
  const bool leaves = drawPlatformSwitch(Platform::Ecs).has_value();
  if (ui::segmented(
          {"direction", msg::kDirection, {msg::kScaleIn, msg::kScaleOut}, direction == Direction::In ? 0U : 1U},
          ImGui::GetContentRegionAvail().x))
    turn();
  drawOwnFields();
  drawCostSection(question.pricing, Platform::Ecs, placeOfFlag);
  drawAssumptionsSection(assumptionsOf(question), placeOfFlag);
  std::vector<Text> titles;
  for (const QuestionExample& example : kQuestionExamples) titles.emplace_back(example.title);
  if (const auto pressed = drawExamplesSection(titles)) {
    const Pricing pricing = question.pricing;
    *this = of(kQuestionExamples[*pressed].question);
    question.pricing = pricing;
  }
  return leaves;
}

}  // namespace scalecalc
