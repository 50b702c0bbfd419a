#include "web/estimate/estimate_form.h"

#include <algorithm>

#include "engine/estimate/examples.h"
#include "engine/report/estimate_report.h"
#include "engine/text/catalog/page.h"
#include "engine/text/catalog/report.h"
#include "web/panels/settings_panels.h"
#include "web/ui/surfaces.h"

namespace scalecalc {
namespace {

Direction directionAskedBy(const Question& question) {
  if (question.to && question.to != question.tasks)
    return question.to > question.tasks ? Direction::Out : Direction::In;
  return question.metric > question.target ? Direction::Out : Direction::In;
}

}  // namespace

EstimateForm::EstimateForm() { show(kQuestionExamples[0].question); }

void EstimateForm::show(const Question& question) {
  question_ = question;
  direction_ = directionAskedBy(question);
  otherDirection_ = std::ranges::find_if(kQuestionExamples, [&](const QuestionExample& example) {
                      return directionAskedBy(example.question) != direction_;
                    })->question;
  form_.clear();
}

void EstimateForm::adopt(const Question& question) {
  question_ = question;
  form_.clear();
}

Checked<void> EstimateForm::open(const Settings& settings) {
  Question question;
  const Inputs inputs = inputsOf(question);
  const std::vector<Problem> problems = applySettings(inputs, settings, Platform::Ecs);
  show(question);
  metricIsUsers_ = question.metric.has_value();
  // Without a count to start from, the goal says nothing about the direction.
  if (std::ranges::contains(problems, "tasks", &Problem::place))
    direction_ = question.metric > question.target ? Direction::Out : Direction::In;
  return keepRefusedSettings(form_, inputs, settings, problems);
}

std::optional<Text> EstimateForm::check() {
  Checked<void> checked = checkQuestion(question_);
  if (!question_.to && !question_.metric) checked = refuse("to", msg::kGiveGoalOrMetric);
  if (question_.to && question_.to != question_.tasks && directionAskedBy(question_) != direction_) {
    checked = refuse(
        "to", (direction_ == Direction::In ? msg::kGoalNotBelow : msg::kGoalNotAbove)(taskCount(question_.tasks)));
  }
  form_.setConflict(checked || form_.hasRefusedText() ? std::nullopt : std::optional(checked.error()));
  return form_.fault();
}

void EstimateForm::turnTo(Direction direction) {
  direction_ = direction;
  // Counts that already point this way are what the user meant.
  if (directionAskedBy(question_) == direction) return;
  std::swap(question_.tasks, otherDirection_.tasks);
  std::swap(question_.to, otherDirection_.to);
  std::swap(question_.metric, otherDirection_.metric);
  std::swap(question_.min, otherDirection_.min);
  std::swap(question_.max, otherDirection_.max);
  form_.clear();
}

void EstimateForm::drawOwnFields(Ui& ui, Stack& stack) {
  const Inputs inputs = ownInputsOf(question_);
  const auto row = [&](const std::string& flag, bool belongs = true) {
    const Input& input = *inputNamed(inputs, flag);
    // A limit from the other mode still applies, so it is never hidden while it is set.
    const bool applies = input.field().unit == Unit::Whole && input.given();
    if (!belongs && !applies && !form_.refuses(flag) && !form_.isTyping(flag)) return;
    const bool isPercent = input.field().unit == Unit::Amount && readsAsPercent(question_);
    form_.field(ui, stack, flag, input, {labelFor(input.field(), direction_), isPercent ? " %" : ""});
  };
  const bool in = direction_ == Direction::In;
  row("tasks");
  if (in) {
    row("to");
    row("scale-in-cooldown");
    heading(ui, stack, msg::kLoad, msg::kOptional);
  }
  row("metric");
  row("target");
  if (!in) row("to");
  row("min", in && question_.metric);
  row("max", !in);
  row("scale-out-cooldown", !in);
  if (!in) row("scale-in-cooldown", false);
  row("at");
  row("period");
}

void EstimateForm::draw(Ui& ui, Stack& stack, Platform& platform) {
  Card card(ui, stack, "inputs", msg::kInputs);
  platform = drawPlatformSwitch(ui, card.body, Platform::Ecs).value_or(Platform::Ecs);
  const Options modes{
      "direction", msg::kDirection, {msg::kScaleIn, msg::kScaleOut}, direction_ == Direction::In ? 0U : 1U};
  if (const auto picked = segmented(ui, card.body.take(34, 10), modes)) {
    turnTo(*picked == 0 ? Direction::In : Direction::Out);
    ui.ask({"newHistoryEntry"});
  }
  drawOwnFields(ui, card.body);
  // A goal typed under the example's metric would never be reached, so the untouched metric gives way.

  if (ui.happened("metric", "type")) metricIsUsers_ = true;
  if (ui.happened("to", "type") && question_.to && direction_ == Direction::Out && !metricIsUsers_)
    question_.metric.reset();
  drawCostSection(ui, card.body, form_, question_.pricing, Platform::Ecs, placeOfFlag, costOpen_);
  drawAssumptionsSection(ui, card.body, form_, assumptionsOf(question_), placeOfFlag, assumptionsOpen_);
  std::vector<Text> titles;
  for (const QuestionExample& example : kQuestionExamples) titles.emplace_back(example.title);
  if (const auto pressed = drawExamplesSection(ui, card.body, titles, examplesOpen_))
    show(kQuestionExamples[*pressed].question);
}

}  // namespace scalecalc
