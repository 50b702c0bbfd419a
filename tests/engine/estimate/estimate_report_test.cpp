#include "engine/estimate/estimate_report.h"

#include "engine/estimate/estimate_tables.h"
#include "engine/estimate/group_report.h"
#include "engine/report/writers.h"
#include "tests/engine/estimate/questions.h"

namespace scalecalc {
namespace {

std::string wordsFor(const Question& question) { return reportText(reportOf(answered(question)), Language::English); }

}  // namespace

TEST(EstimateReport, GivesClockTimesWhenToldWhenTheLoadDropped) {
  const std::string words =
      wordsFor({.tasks = 100, .to = 10, .scaleInCooldownSeconds = 180, .changedAtSeconds = 22 * kHour});
  EXPECT_TRUE(mentions(words, "at about 01:33 next day"));
  EXPECT_TRUE(mentions(words, "First step: about 22:17 (22:16 to 22:19)"));
  EXPECT_TRUE(mentions(words, "128 task-hours · $7.91"));  // 462,180 s at $0.06162 an hour
}

TEST(EstimateReport, SaysWhyItStops) {
  EXPECT_TRUE(
      mentions(wordsFor({.tasks = 100, .metric = 5 * kOne}), "settles at 11 tasks: the metric there is 45.45 %"));
  EXPECT_TRUE(mentions(wordsFor({.tasks = 2, .metric = 30 * kOne}), "would be 60 %, past the target of 50 %"));
  EXPECT_TRUE(
      mentions(wordsFor({.tasks = 9, .metric = 47 * kOne}), "between the low threshold of 45 % and the target"));
}

TEST(EstimateReport, WarnsWhereItMayMislead) {
  EXPECT_TRUE(mentions(wordsFor({.tasks = 6'000, .to = 10}), "5,000"));
  EXPECT_TRUE(mentions(wordsFor({.tasks = 100, .to = 10, .metric = 80 * kOne}), "never reached"));
}

TEST(EstimateReport, TheBandsCoverTheCount) {
  const Table bands = bandsTable(estimate({.tasks = 100, .to = 10}));
  ASSERT_EQ(bands.rowCount, 5U);
  EXPECT_EQ(bands.row(0), (Row{"1 – 39", 1}));
  EXPECT_EQ(bands.row(4), (Row{"100 – 119", 5}));
}

TEST(EstimateReport, SaysHowFarOldDatapointsCarryAShortCooldown) {
  EXPECT_TRUE(mentions(wordsFor({.tasks = 16, .metric = 80 * kOne, .scaleOutCooldownSeconds = 60}),
                       "reach 42 tasks (26 to 68)"));
}

TEST(EstimateReport, SaysWhenTheMetricStopsItShortOfTheGoal) {
  EXPECT_TRUE(
      mentions(wordsFor({.tasks = 10, .to = 80, .metric = 80 * kOne}), "stops at 16 tasks, and never reaches 80"));
}

TEST(EstimateReport, AScaleInHasOneTotalAndLeadsWithTheClockIfThereIsOne) {
  Question question{.tasks = 100, .to = 10, .scaleInCooldownSeconds = 180};
  EXPECT_EQ(
      reportOf(answered(question)).sentence().en,
      "Scaling in from 100 to 10 tasks takes 3 h 20 min. Counted from the load’s drop, it is over after about 3 h 33 min (3 h 32 min to 3 h 35 min).");
  // 14:05, 900 s of datapoints, 90 to 210 s of lag and 49 intervals of 4 min.
  question.changedAtSeconds = 14 * kHour + 5 * kMinute;
  const Report report = reportOf(answered(question));
  EXPECT_EQ(report.sentence().en,
            "Back to 10 tasks at about 17:38 (17:37 to 17:40). Scaling in from 100 tasks takes 3 h 20 min.");
  EXPECT_EQ(report.headline, Text("17:38", "17:38 ごろ"));
  EXPECT_TRUE(mentions(report.aboutModel.en, "how long AWS takes to act on an alarm. Replay can narrow it"));
}

TEST(EstimateReport, AReadingPastTheCeilingCannotBeCpu) {
  const ServiceAnswer result = answered(Question{.tasks = 10, .metric = 150 * kOne});
  // CPU would go 10 → 20 → 30: 330 s to the first jump, 420 s to the second and 60 s to start.
  EXPECT_TRUE(mentions(reportOf(result).cautions().front().en, "cannot be CPU"));
  EXPECT_TRUE(mentions(reportOf(result).cautions().front().en, "about 13 min (11 to 15 min)"));
  EXPECT_EQ(estimate(offersFor(result).back().question).totalSeconds, 810);
  EXPECT_TRUE(offersFor(answered(Question{.tasks = 10, .metric = 900 * kOne, .target = 300 * kOne})).empty());
}

TEST(Advice, NeverTradesMinutesForAnOvershoot) {
  // With 60 s, 16 tasks at 80 % go on to 42. At the longest lag the old datapoints have passed 300 s after the new
  // tasks run.
  const ServiceAnswer result = answered(Question{.tasks = 16, .metric = 80 * kOne, .scaleOutCooldownSeconds = 60});
  EXPECT_TRUE(mentions(reportOf(result).fix.advice.en, "Raise the scale-out cooldown to 300 s"));
  EXPECT_TRUE(offersFor(answered(Question{.tasks = 10, .to = 80, .scaleOutCooldownSeconds = 60})).empty());
}

TEST(EstimateReport, AnEc2CycleVariesWithTheLaunchTimeAlone) {
  const Report launching = reportOf(answered(GroupQuestion{.instances = 2, .to = 6}));
  EXPECT_EQ(launching.range.en, "6 to 9 min");
  EXPECT_TRUE(mentions(launching.aboutModel.en, "how long an instance takes to launch"));
  const Report given = reportOf(answered(GroupQuestion{.instances = 2, .to = 6, .timing = {150}}));
  EXPECT_EQ(given.headline.en, "7 min 30 s");
  EXPECT_TRUE(given.range.empty() && given.aboutModel.empty());
}

}  // namespace scalecalc
