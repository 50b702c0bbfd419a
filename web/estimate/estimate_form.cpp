#include "web/estimate/estimate_form.h"

#include <algorithm>

#include "engine/estimate/estimate_report.h"
#include "engine/estimate/examples.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/report.h"
#include "web/estimate/question_switch.h"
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
  if (asked.times) return {.question = asked, .direction = Direction::Out, .isSurge = true};
  const auto isOther = [&](const QuestionExample& each) {
    return directionAskedBy(each.question) != directionAskedBy(asked);
  };
  return {asked, directionAskedBy(asked), std::ranges::find_if(kQuestionExamples, isOther)->question};
}

Checked<void> EstimateForm::check() const {
  if (isSurge) return question.times ? checkQuestion(question) : refuse("times", msg::kRequired);
  const bool in = direction == Direction::In;
  if (!question.to && !question.metric) return refuse("to", msg::kGiveGoalOrMetric);
  if (question.to && question.to != question.tasks && directionAskedBy(question) != direction)
    return refuse("to", (in ? msg::kGoalNotBelow : msg::kGoalNotAbove)(taskCount(question.tasks)));
  if (question.metric && !metricPoints(direction) && question != linked)
    return refuse("metric", in ? msg::kMetricScalesOut : msg::kMetricNotAbove);
  return checkQuestion(question);
}

bool EstimateForm::goalPoints(Direction way) const {
  return question.to && (way == Direction::In ? question.to < question.tasks : question.to > question.tasks);
}

bool EstimateForm::metricPoints(Direction way) const {
  return question.metric && (question.metric > question.target) == (way == Direction::Out);
}

// An example's goal or metric gives way to what the user has typed, and never the other way round.
void EstimateForm::fitExampleToDirection() {
  if (!metricIsUsers && (goalIsUsers || !metricPoints(direction))) question.metric.reset();
  if (goalIsUsers) return;
  if (question.metric)
    question.to.reset();
  else if (!goalPoints(direction))
    question.to = direction == Direction::In ? question.tasks / 2 : std::max<Count>(2 * question.tasks, 1);
}

void EstimateForm::turn() {
  direction = direction == Direction::In ? Direction::Out : Direction::In;
  if (!goalIsUsers || !goalPoints(direction)) {
    std::swap(question.to, otherDirection.to);
    std::swap(goalIsUsers, otherGoalIsUsers);
  }
  if (!metricIsUsers || !metricPoints(direction)) {
    std::swap(question.metric, otherDirection.metric);
    std::swap(metricIsUsers, otherMetricIsUsers);
  }
  if (!countIsUsers) std::swap(question.tasks, otherDirection.tasks);
  ui::drafts().texts.erase("to");
  ui::drafts().texts.erase("metric");
  fitExampleToDirection();
}

void EstimateForm::adopt(const ServiceBasics& service) {
  service.copyTo(question);
  countIsUsers = true;
  isExample = false;
  if (!isSurge) fitExampleToDirection();
}

void EstimateForm::drawOwnFields() {
  const Inputs inputs = ownInputsOf(question);
  const auto row = [&](const std::string& flag, bool belongs = true) {
    const Input& input = *inputNamed(inputs, flag);
    const Unit unit = input.field().unit;
    // A limit from the other mode still applies, so it is never hidden while it is set.
    if (!belongs && !(unit != Unit::Duration && input.given()) && !ui::drafts().needs(flag)) return;
    if (!ui::field(
            flag, input,
            {labelFor(input.field(), direction), isReading(input.field()) && readsAsPercent(question) ? " %" : ""}))
      return;
    countIsUsers = countIsUsers || unit == Unit::Whole || flag == "metric";
    if (flag == "metric") metricIsUsers = question.metric.has_value();
    if (flag == "to") goalIsUsers = question.to.has_value();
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
  row("requests", false);
}

void EstimateForm::drawSurgeFields() {
  const Inputs inputs = ownInputsOf(question);
  for (const std::string flag : {"tasks", "metric", "times", "requests", "target", "max", "scale-out-cooldown", "at",
                                 "period", "to", "min", "scale-in-cooldown"}) {
    const Input& input = *inputNamed(inputs, flag);
    const bool rare = flag == "to" || flag == "min" || flag == "scale-in-cooldown";
    if (rare && !input.given() && !ui::drafts().needs(flag)) continue;
    ui::field(flag, input,
              {labelFor(input.field(), direction), isReading(input.field()) && readsAsPercent(question) ? " %" : ""});
  }
}

void EstimateForm::drawHostFields() {
  const Inputs inputs = hostInputsOf(question);
  const bool isWrong =
      std::ranges::any_of(inputs, [](const Input& each) { return ui::drafts().needs(std::string(each.field().flag)); });
  if (!ui::section(
          {"hosts", msg::kHosts, question.tasksPerHost ? msg::kPerHost(*question.tasksPerHost) : Text(), isWrong}))
    return;
  for (const Input& input : inputs) ui::field(std::string(input.field().flag), input);
}

Intent EstimateForm::draw() {
  const ui::Card card("inputs", msg::kInputs);
  Intent intent = drawQuestionSwitch(
      Platform::Ecs, isSurge ? Asked::Surge : (direction == Direction::In ? Asked::ScaleIn : Asked::ScaleOut));
  if (!isSurge && intent.direction) {
    intent = {};
    turn();
  }
  const Question before = question;
  isSurge ? drawSurgeFields() : drawOwnFields();
  isExample = isExample && question == before;
  if (isSurge) drawHostFields();
  drawCostSection(question.pricing, Platform::Ecs, placeOfFlag);
  drawAssumptionsSection(assumptionsOf(question), placeOfFlag);
  std::vector<Text> titles;
  const auto examples = isSurge ? std::span<const QuestionExample>(kSurgeExamples) : kQuestionExamples;
  for (const QuestionExample& example : examples) titles.emplace_back(example.title);
  if (const auto pressed = drawExamplesSection(titles)) {
    const Pricing pricing = question.pricing;
    *this = of(examples[*pressed].question);
    question.pricing = pricing;
  }
  return intent;
}

}  // namespace scalecalc
