#include "engine/estimate/estimate.h"
#include "engine/estimate/estimate_report.h"
#include "engine/report/writers.h"
#include "tests/engine/estimate/questions.h"

namespace scalecalc {
namespace {

Question randomQuestion(Dice& dice) {
  Question question{.tasks = dice.between(0, 600), .target = dice.between(1, 95 * kOne)};
  if (dice.oneIn(2)) question.metric = dice.between(0, dice.oneIn(20) ? kMostAmount : 120 * kOne);
  if (!question.metric || dice.oneIn(3)) question.to = dice.between(0, 900);
  if (dice.oneIn(3)) question.min = dice.between(0, question.tasks);
  if (dice.oneIn(3)) question.max = dice.between(question.tasks, 900);
  if (dice.oneIn(3)) question.changedAtSeconds = dice.between(0, kDay - 1);
  if (dice.oneIn(4)) question.model.periodSeconds = 20;
  if (dice.oneIn(4)) question.model.alarmLagSeconds = dice.between(0, 400);
  question.scaleInCooldownSeconds = dice.between(0, 900);
  question.scaleOutCooldownSeconds = dice.between(0, 900);
  question.pricing.region = static_cast<int>(dice.between(0, 16));
  question.pricing.spot = dice.oneIn(4);
  return question;
}

}  // namespace

TEST(EstimateProperties, StepsChainAndStayWithinBounds) {
  Dice dice(1);
  for (int round = 0; round < 1'000; ++round) {
    const Question question = randomQuestion(dice);
    const Estimate result = estimate(question);
    Count tasks = question.tasks;
    Seconds lastSeconds = 0;
    for (const Step& step : result.steps) {
      ASSERT_EQ(step.from, tasks) << round;
      ASSERT_GT(step.atSeconds, lastSeconds) << round;
      ASSERT_EQ(step.to < step.from, result.direction == Direction::In) << round;
      ASSERT_NE(step.to, step.from) << round;
      ASSERT_LE(step.from - step.to, std::max<Count>(1, step.from / 20)) << round;
      ASSERT_GE(step.to, question.min.value_or(0)) << round;
      ASSERT_LE(step.to, question.max.value_or(100'000)) << round;
      tasks = step.to;
      lastSeconds = step.atSeconds;
    }
    ASSERT_EQ(result.finalCount, tasks) << round;
    if (result.direction == Direction::In)
      ASSERT_LE(question.metric.value_or(0) * question.tasks, question.target * tasks + question.tasks) << round;
  }
}

TEST(EstimateProperties, MoreTasksOrALongerCooldownIsNeverFaster) {
  Dice dice(2);
  for (int round = 0; round < 500; ++round) {
    const Question base{
        .tasks = dice.between(11, 2'000), .to = dice.between(0, 10), .scaleInCooldownSeconds = dice.between(0, 600)};
    Question larger = base;
    larger.tasks += dice.between(1, 50);
    Question slower = base;
    slower.scaleInCooldownSeconds += dice.between(1, 120);
    ASSERT_GE(estimate(larger).totalSeconds, estimate(base).totalSeconds) << round;
    ASSERT_GE(estimate(slower).totalSeconds, estimate(base).totalSeconds) << round;
  }
}

TEST(EstimateProperties, AHigherMetricNeverEndsWithFewerTasks) {
  Dice dice(3);
  for (int round = 0; round < 500; ++round) {
    const Question base{.tasks = dice.between(1, 400), .metric = dice.between(40 * kOne, 200 * kOne)};
    Question busier = base;
    *busier.metric += dice.between(1, 20 * kOne);
    if (base.metric > base.target) ASSERT_GE(estimate(busier).finalCount, estimate(base).finalCount) << round;
    ASSERT_GE(estimate(busier).needed, estimate(base).needed) << round;
  }
}

TEST(EstimateProperties, ALinkGivesBackItsQuestionAndItsWords) {
  Dice dice(4);
  for (int round = 0; round < 200; ++round) {
    Question question = randomQuestion(dice);
    const auto opened = openLink(versionedLink(settingsOf(question))).and_then(askedBy<Question>);
    ASSERT_TRUE(opened) << opened.error().told().en;
    ASSERT_EQ(reportText(reportOf(answered(*opened)), Language::Japanese),
              reportText(reportOf(answered(question)), Language::Japanese));
    question.pricing = withListPriceSaved(question.pricing);
    ASSERT_EQ(*opened, question) << round;
  }
}

}  // namespace scalecalc
