#include "engine/report/range_words.h"

#include "engine/estimate/estimate_report.h"
#include "engine/estimate/group_report.h"
#include "engine/report/writers.h"
#include "tests/engine/support.h"

namespace scalecalc {
namespace {

Ranged rangedAs(std::int64_t usual, Range range) {
  Ranged ranged(usual);
  ranged.admit(range.low);
  ranged.admit(range.high);
  return ranged;
}

TEST(RangeWords, ATimeIsRoundedToWhatIsKnownAndItsRangeOutwards) {
  EXPECT_EQ(roughDuration(rangedAs(1'050, {990, 1'110})).whole(),
            Text("about 17 min (16 to 19 min)", "約 17分（16〜19分）"));
  EXPECT_EQ(roughDuration(rangedAs(85, {60, 105})).whole().en, "about 1 min 20 s (1 min to 1 min 50 s)");
  EXPECT_EQ(roughDuration(rangedAs(12'810, {9'100, 14'500})).whole().en, "about 3 h 35 min (2 h 30 min to 4 h 5 min)");
  EXPECT_EQ(roughDuration(rangedAs(130, {0, 7'000})).whole().en, "about 2 min (0 to 2 h)");
  EXPECT_EQ(roughDuration(rangedAs(390, {390, 390})).whole().en, "6 min 30 s");
  EXPECT_EQ(roughDuration(Ranged(400)).whole().en, "about 7 min");
}

TEST(RangeWords, AScaleInHasOneTotalAndLeadsWithTheClockIfThereIsOne) {
  Question question{.tasks = 100, .to = 10, .scaleInCooldownSeconds = 180};
  EXPECT_EQ(
      reportOf(estimate(question)).sentence().en,
      "Scaling in from 100 to 10 tasks takes 3 h 20 min. It starts about 17 min after the load drops (16 to 19 min).");
  // 14:05, 900 s of datapoints, 90 to 210 s of lag and 49 intervals of 4 min.
  question.changedAtSeconds = 14 * kHour + 5 * kMinute;
  const Report report = reportOf(estimate(question));
  EXPECT_EQ(report.sentence().en,
            "Back to 10 tasks at about 17:38 (17:37 to 17:40). Scaling in from 100 tasks takes 3 h 20 min.");
  EXPECT_EQ(report.headline, Text("17:38", "17:38 ごろ"));
  EXPECT_TRUE(mentions(report.doubt.en, "how long AWS takes to act on an alarm. Replay can narrow it"));
}

TEST(RangeWords, AReadingPastTheCeilingCannotBeCpu) {
  const Estimate result = estimate(Question{.tasks = 10, .metric = 150 * kOne});
  // CPU would go 10 → 20 → 30: 330 s to the first jump, 360 s to the second and 60 s to start.
  EXPECT_TRUE(mentions(reportOf(result).cautions.front().en, "cannot be CPU"));
  EXPECT_TRUE(mentions(reportOf(result).cautions.front().en, "about 12 min (11 to 15 min)"));
  EXPECT_EQ(estimate(offersFor(result).back().question).totalSeconds, 750);
  EXPECT_TRUE(offersFor(estimate(Question{.tasks = 10, .metric = 900 * kOne, .target = 300 * kOne})).empty());
}

TEST(Advice, NeverTradesMinutesForAnOvershoot) {
  // With 60 s, 16 tasks at 80 % go on to 68. The old datapoints have passed 300 s after the new tasks run.
  const Estimate result = estimate(Question{.tasks = 16, .metric = 80 * kOne, .scaleOutCooldownSeconds = 60});
  EXPECT_TRUE(mentions(reportOf(result).advice.en, "Raise the scale-out cooldown to 300 s"));
  EXPECT_TRUE(offersFor(estimate(Question{.tasks = 10, .to = 80, .scaleOutCooldownSeconds = 60})).empty());
}

TEST(RangeWords, AnEc2CycleVariesWithTheLaunchTimeAlone) {
  const Report launching = reportOf(estimate(GroupQuestion{.instances = 2, .to = 6}));
  EXPECT_EQ(launching.range.en, "6 to 9 min");
  EXPECT_TRUE(mentions(launching.doubt.en, "how long an instance takes to launch"));
  const Report given = reportOf(estimate(GroupQuestion{.instances = 2, .to = 6, .timing = {150}}));
  EXPECT_EQ(given.headline.en, "7 min 30 s");
  EXPECT_TRUE(given.range.empty() && given.doubt.empty());
}

TEST(Brief, HasTheAnswerAndTheAdviceAndCountsTheCautionsThatDoNotFit) {
  const Report report{.headline = "Slow",
                      .range = "1 to 2",
                      .findings = {"Why."},
                      .advice = "Act.",
                      .cautions = {std::string(400, 'c'), "Mind."}};
  EXPECT_EQ(
      reportBrief(report, Language::English, "https://example.com/#v=1"),
      "Slow (1 to 2).\nWhy.\nAct.\nMind.\nRead the link before you act on this. More cautions: 1.\nhttps://example.com/#v=1\n");
}

TEST(Brief, CutsALongAnswerBetweenCharacters) {
  std::string headline;
  for (int i = 0; i < 500; ++i) headline += "長";
  const std::string brief = reportBrief({.headline = headline}, Language::Japanese, "");
  EXPECT_TRUE(brief.ends_with("長…\n"));
  EXPECT_EQ(std::ranges::count_if(brief, [](char byte) { return (byte & 0xC0) != 0x80; }), 399);
}

}  // namespace
}  // namespace scalecalc
