#include <gtest/gtest.h>

#include "tests/engine/commands.h"

namespace scalecalc {
namespace {

// A task serves 100 requests a second, so 3,000 need 60 tasks at the target and fail on fewer than 30.
std::string serviceUnder(const std::string& requests, int max = 25) {
  return "'start': '2026-11-10T09:00Z', 'durationSeconds': 14400, 'capacity': {'initial': 20, 'min': 20, 'max': " +
         std::to_string(max) + "}, 'traffic': {'type': 'requests', 'perTaskPerSecond': 100, 'points': [" + requests +
         "]}, 'metrics': [{'name': 'm', 'reads': 'cpu'}]," + policies(tracking(", 'scaleOutCooldownSeconds': 60"));
}
const std::string kHalfHourSurge = "[0, 1000], [3600, 3000], [5400, 1000]";

Json tuned(const std::string& members, const std::string& goal, const std::string& format = "") {
  return ask("tune", {{"scenario", scenarioJsonWith(members)}, {"settings", {{"goal", goal}}}, {"format", format}});
}

TEST(SafeGoal, AnswersAnOutageAtTheMaximumAndTakesNoHeadroomAway) {
  const Json tuning = tuned(serviceUnder(kHalfHourSurge), "safe");
  const Json& today = tuning.at("baseline").at("summary");
  const Json& advised = tuning.at("recommended");
  EXPECT_GE(advised.at("scenario").at("capacity").at("max"), 30);
  EXPECT_GE(advised.at("scenario").at("capacity").at("min"), 20);
  EXPECT_LT(advised.at("summary").at("failedRequests"), today.at("failedRequests").get<double>() / 2);
  EXPECT_LE(advised.at("summary").at("taskSeconds"), 1.25 * today.at("taskSeconds").get<double>());
}

TEST(SafeGoal, LeavesAServiceThatIsRight) {
  const Json tuning = tuned(serviceUnder("[0, 1000]"), "safe");
  EXPECT_EQ(tuning.at("improves"), false);
  EXPECT_TRUE(tells(tuning.at("answer"), "Leave it as it is"));
}

TEST(SafeGoal, CarriesANewMaximumIntoAScheduleThatWouldUndoIt) {
  const Json scenario = tuned(serviceUnder(kHalfHourSurge) +
                                  ", 'schedules': [{'name': 'nightly', 'schedule': 'cron(0 23 * * ? *)', 'max': 25}]",
                              "safe")
                            .at("recommended")
                            .at("scenario");
  EXPECT_GT(scenario.at("capacity").at("max"), 25);
  EXPECT_EQ(scenario.at("schedules").at(0).at("max"), scenario.at("capacity").at("max"));
}

TEST(SafeGoal, NamesARemedyThatCostsTooMuchForIt) {
  EXPECT_TRUE(tells(tuned(serviceUnder("[0, 1000], [600, 6000]"), "safe", "text"),
                    "If it may cost over 25 % more: Maximum 25 → "));
}

TEST(BalancedGoal, SavesAndIsNoWorseUnderAnyStress) {
  const Json tuning = tuned(serviceUnder(kHalfHourSurge, 100), "balanced");
  const Json& today = tuning.at("baseline");
  const Json& advised = tuning.at("recommended");
  EXPECT_LT(advised.at("summary").at("taskSeconds"), today.at("summary").at("taskSeconds"));
  EXPECT_GT(advised.at("stressed").size(), 4U);
  for (const auto& each : advised.at("stressed").items())
    EXPECT_LE(each.value().at("saturatedSeconds"), today.at("stressed").at(each.key()).at("saturatedSeconds"))
        << each.key();
}

}  // namespace
}  // namespace scalecalc
