#include <gtest/gtest.h>

#include "tests/engine/commands.h"

namespace scalecalc {
namespace {

// 20 tasks at 45 % under six times the load need 20 × 45 × 6 ÷ 50 = 108. 31 December 2026 is a Thursday.
Json planWith(const std::string& more) {
  Json settings =
      json("{'tasks': 20, 'metric': 45, 'times': 6, 'target': 50, 'at': '2026-12-31T23:50+09:00', 'lasts': '40m'}");
  settings.merge_patch(json("{" + more + "}"));
  return ask("plan", {{"settings", settings}});
}

TEST(EventPlan, HasTheScheduledActionsThatItsQuestionNeeds) {
  const std::pair<const char*, const char*> cases[] = {
      {"'min': 10, 'max': 200",
       "[{'min': 108, 'timeZone': 'Asia/Tokyo'}, {'min': 10, 'schedule': 'at(2027-01-01T00:30:00)'}]"},
      {"'min': 10, 'max': 60", "[{'min': 108, 'max': 108}, {'min': 10, 'max': null}, {'min': null, 'max': 60}]"},
      {"'repeat': 'weekly'", "[{'name': 'event-THU-2350-raise'}, {'schedule': 'cron(30 0 ? * FRI *)'}]"},
      {"'repeat': 'weekly', 'at': '2026-12-30T23:50+09:00'", "[{'name': 'event-WED-2350-raise'}, {}]"},
      {"'repeat': 'weekly', 'platform': 'ec2'", "[{}, {'schedule': '30 0 * * 5'}]"},
      {"'repeat': 'weekdays'", "[{'name': 'event-weekdays-2350-raise'}, {}]"},
      {"'repeat': 'daily'", "[{'name': 'event-2350-raise'}, {}]"},
      // Shedding leaves what the usual load needs, which is 20 × 70 ÷ 50.
      {"'metric': 70, 'max': 200, 'shed': true", "[{}, {'max': 28}, {'max': 200}]"},
  };
  for (const auto& [more, schedules] : cases)
    EXPECT_TRUE(has(planWith(more).at("scenario").at("schedules"), schedules)) << more;
}

TEST(EventPlan, HasItsTasksReadyInTime) {
  const Json plan = planWith("'min': 10, 'max': 200");
  EXPECT_TRUE(has(
      plan,
      "{'needed': 108, 'vcpus': 108, 'restoreAt': '2027-01-01T00:30:00+09:00', 'cases': {'asExpected': {'withPlan': {'saturatedSeconds': 0}}, 'halfAsLargeAgain': {'withPlan': {'saturatedSeconds': 0}}}}"));
  EXPECT_GE(plan.at("raiseAt"), "2026-12-31T23:35");
  EXPECT_LT(plan.at("raiseAt"), "2026-12-31T23:44");
  EXPECT_GT(plan.at("cases").at("asExpected").at("without").at("saturatedSeconds"), 300);
  EXPECT_TRUE(has(ask("simulate", {{"scenario", plan.at("scenario")}}),
                  "{'summary': {'peakCount': 108, 'saturatedSeconds': 0}}"));
}

TEST(EventPlan, SaysWhatIsInItsWay) {
  EXPECT_TRUE(tells(planWith("'min': 10, 'max': 60").at("warnings"), "maximum"));
  EXPECT_TRUE(tells(planWith("'min': 20, 'lasts': '23h', 'repeat': 'daily'"), "The next event comes before that"));
  EXPECT_TRUE(tells(planWith("'at': '2026-12-31T23:50'").at("reason"), "zone"));
}

TEST(EventPlan, ComesDownAtOnceByLoweringTheMaximum) {
  const Json slow = planWith("'min': 10, 'max': 200");
  const Json shed = planWith("'min': 10, 'max': 200, 'shed': true");
  EXPECT_GT(slow.at("wayDownSeconds"), 3 * kHour);
  EXPECT_EQ(shed.at("wayDownSeconds"), 0);
  EXPECT_LT(shed.at("eventCostUsd"), slow.at("eventCostUsd").get<double>() / 2);
}

}  // namespace
}  // namespace scalecalc
