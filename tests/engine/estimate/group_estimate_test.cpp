#include <gtest/gtest.h>

#include "engine/estimate/group_report.h"
#include "engine/estimate/service_answer.h"
#include "tests/engine/estimate/questions.h"

namespace scalecalc {
namespace {

GroupEstimate group(const Settings& settings) { return estimate(askedBy<GroupQuestion>(settings).value()); }

TEST(GroupEstimate, FourLaunchesAreEightMinutesApart) {
  const GroupEstimate result = group({{"instances", "2"}, {"to", "6"}});
  EXPECT_EQ(result.nextActionSeconds, 150 + 300);
  EXPECT_EQ(result.intervalSeconds, 480);
  EXPECT_EQ(result.totalSeconds, 3 * 480 + 150);
  EXPECT_TRUE(mentions(reportOf(answered(result.question)).sentence().en, "can act again in about 7 min (6 to 9 min)"));
}

TEST(GroupEstimate, SaysWhichCooldownAppliesAndWhatStartsIt) {
  const GroupEstimate result = group({{"tasks", "8"},
                                      {"to", "3"},
                                      {"per-action", "2"},
                                      {"cooldown", "3m"},
                                      {"deregistration-delay", "120"},
                                      {"terminate-hook", "10m"}});
  EXPECT_EQ(result.nextActionSeconds, 120 + 180);
  EXPECT_EQ(result.totalSeconds, 2 * 300 + 120 + 600 + 60);
  const Report report = reportOf(answered(result.question));
  EXPECT_TRUE(mentions(report.working.en, "own cooldown of 180 s applies, not the group’s 300 s"));
  EXPECT_TRUE(mentions(report.paragraphs.at(0).en, "when draining ends"));
  EXPECT_TRUE(mentions(report.cautions().at(0).en, "gives 3 min"));
}

TEST(GroupEstimate, ASettingOfTheOtherPlatformSaysWhatAppliesInstead) {
  EXPECT_TRUE(
      mentions(askedBy<GroupQuestion>({{"scale-in-cooldown", "60"}}).error().told().en, "default-cooldown instead"));
  EXPECT_TRUE(mentions(askedBy<Question>({{"launch-hook", "60"}}).error().told().en, "belongs to EC2 groups"));
}

}  // namespace

}  // namespace scalecalc
