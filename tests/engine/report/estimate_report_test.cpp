#include "engine/estimate/estimate_report.h"

#include "engine/estimate/estimate_tables.h"
#include "engine/report/writers.h"
#include "tests/engine/support.h"

namespace scalecalc {
namespace {

std::string wordsFor(const Question& question) { return reportText(reportOf(estimate(question)), Language::English); }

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

TEST(Markdown, UsersTextStaysText) {
  const Report report{.headline = "<b>*x*</b>", .inputs = inputsTable({{"a|b\n# c", "[x](y)"}})};
  const std::string markdown = reportMarkdown(report, Language::English, "");
  EXPECT_TRUE(mentions(markdown, R"(### \<b\>\*x\*\</b\>)"));
  EXPECT_TRUE(mentions(markdown, R"(| a\|b \# c | \[x\](y) |)"));
}

TEST(EstimateReport, SaysHowFarOldDatapointsCarryAShortCooldown) {
  EXPECT_TRUE(
      mentions(wordsFor({.tasks = 16, .metric = 80 * kOne, .scaleOutCooldownSeconds = 60}), "reach 68 tasks (26 to "));
}

TEST(EstimateReport, SaysWhenTheMetricStopsItShortOfTheGoal) {
  EXPECT_TRUE(
      mentions(wordsFor({.tasks = 10, .to = 80, .metric = 80 * kOne}), "stops at 16 tasks, and never reaches 80"));
}

}  // namespace scalecalc
