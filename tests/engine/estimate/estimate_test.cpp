#include "engine/estimate/estimate.h"

#include "tests/engine/support.h"

namespace scalecalc {
namespace {

std::vector<Count> countsOf(const Estimate& result) {
  std::vector<Count> counts;
  counts.reserve(result.steps.size());
  for (const Step& step : result.steps) counts.push_back(step.to);
  return counts;
}

constexpr Question kHundredToTen{.tasks = 100, .to = 10, .scaleInCooldownSeconds = 180};

}  // namespace

TEST(ScaleIn, HundredToTenIsFiftyStepsInFivePhasesT32) {
  const Estimate result = estimate(kHundredToTen);
  EXPECT_EQ(result.steps.size(), 50U);
  std::vector<std::vector<Count>> phases;
  for (const Phase& phase : phasesOf(result)) phases.push_back({phase.from, phase.to, phase.stepSize, phase.steps});
  EXPECT_EQ(phases, (std::vector<std::vector<Count>>{
                        {100, 95, 5, 1}, {95, 79, 4, 4}, {79, 58, 3, 7}, {58, 38, 2, 10}, {38, 10, 1, 28}}));
}

TEST(ScaleIn, HundredToTenTakesThreeHoursTwentyT33) {
  const Estimate result = estimate(kHundredToTen);
  EXPECT_EQ(result.intervalSeconds, 240);
  EXPECT_EQ(result.totalSeconds, 12'000);
  EXPECT_EQ(result.steps.front().atSeconds, 1'050);
  EXPECT_EQ(result.steps.back().atSeconds, 12'810);
  // 90 tasks for 1,050 s, then 240 s at each of 49 counts that sum to 2,022, less 10 each.
  EXPECT_EQ(result.surplusTaskSeconds, 90 * 1'050 + 240 * (2'022 - 490));
}

TEST(ScaleIn, ASixtySecondCooldownGivesTwoMinuteSteps) {
  const auto shorter = withShorterCooldown(estimate(kHundredToTen));
  ASSERT_TRUE(shorter);
  EXPECT_EQ(shorter->question.scaleInCooldownSeconds, 60);
  EXPECT_EQ(shorter->intervalSeconds, 120);
  EXPECT_EQ(shorter->totalSeconds, 6'000);
}

TEST(ScaleIn, TwentySecondMetricsStartSoonerButStepNoFaster) {
  Question question = kHundredToTen;
  question.model.periodSeconds = 20;
  EXPECT_EQ(estimate(question).steps.front().atSeconds, 30 * 20 + 25);
  EXPECT_EQ(estimate(question).intervalSeconds, 240);
}

TEST(ScaleIn, HundredAtFiveSettlesAtEleven) {
  const Estimate result = estimate({.tasks = 100, .metric = 5 * kOne});
  EXPECT_EQ(result.finalCount, 11);
  EXPECT_EQ(result.needed, 10);
  EXPECT_EQ(result.ending, Ending::BetweenThresholds);
}

TEST(ScaleIn, TwoAtThirtyStaysTwo) {
  const Estimate result = estimate({.tasks = 2, .metric = 30 * kOne});
  EXPECT_EQ(result.direction, Direction::None);
  EXPECT_EQ(result.ending, Ending::OneFewerWouldPassTarget);
}

TEST(ScaleIn, NothingHappensFromTheLowThresholdToTheTarget) {
  for (const Micro metric : {45 * kOne, 47 * kOne, 50 * kOne}) {
    const Estimate result = estimate({.tasks = 100, .metric = metric});
    EXPECT_EQ(result.direction, Direction::None) << metric;
    EXPECT_EQ(result.ending, Ending::BetweenThresholds) << metric;
  }
  EXPECT_EQ(estimate({.tasks = 100, .metric = 45 * kOne - 1}).direction, Direction::In);
  EXPECT_EQ(estimate({.tasks = 100, .metric = 50 * kOne + 1}).direction, Direction::Out);
}

TEST(ScaleIn, EndsAtWhicheverLimitComesFirst) {
  EXPECT_EQ(estimate({.tasks = 100, .to = 10, .min = 20}).finalCount, 20);
  EXPECT_EQ(estimate({.tasks = 100, .to = 10, .min = 20}).ending, Ending::AtMinimum);
  EXPECT_EQ(countsOf(estimate({.tasks = 100, .to = 93, .metric = kOne})), (std::vector<Count>{95, 93}));
  EXPECT_EQ(estimate({.tasks = 3, .metric = 0}).finalCount, 1);
  EXPECT_EQ(estimate({.tasks = 3, .to = 0}).finalCount, 0);
}

TEST(ScaleOut, OneJumpAfterThreeDatapointsAndTheLag) {
  const Estimate result = estimate({.tasks = 16, .metric = 80 * kOne});
  EXPECT_EQ(countsOf(result), std::vector<Count>{26});
  EXPECT_EQ(result.steps[0].atSeconds, 330);
  EXPECT_EQ(result.totalSeconds, 390);
  EXPECT_EQ(result.shortfallTaskSeconds, 10 * 390);
}

TEST(ScaleOut, AJumpIsClampedToTheMaximum) {
  const Estimate result = estimate({.tasks = 16, .metric = 80 * kOne, .max = 20});
  EXPECT_EQ(countsOf(result), std::vector<Count>{20});
  EXPECT_EQ(result.ending, Ending::AtMaximum);
}

TEST(ScaleOut, ALoadThatNeedsEightyDoublesThreeTimes) {
  const Estimate result = estimate({.tasks = 10, .to = 80});
  EXPECT_EQ(countsOf(result), (std::vector<Count>{20, 40, 80}));
  // An activity of 70 s and a cooldown of 300 s end in the seventh minute.
  EXPECT_EQ(result.steps[2].atSeconds, 330 + 2 * 420);
}

TEST(ScaleOut, ATargetAtTheCeilingNeverFires) {
  EXPECT_EQ(estimate({.tasks = 10, .to = 80, .target = 100 * kOne}).ending, Ending::CeilingNotAboveTarget);
}

}  // namespace scalecalc
