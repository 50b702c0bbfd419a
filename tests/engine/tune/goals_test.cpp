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

TEST(Goal, IsSafeAfterAnOutageAndOtherwiseBalanced) {
  const auto goalFor = [](const std::string& requests) {
    return ask("tune", {{"scenario", scenarioJsonWith(serviceUnder(requests))}, {"settings", Json::object()}})
        .at("goal");
  };
  EXPECT_EQ(goalFor(kHalfHourSurge), "safe");
  EXPECT_EQ(goalFor("[0, 1000]"), "balanced");
}

TEST(SavingGoals, NeverAdviseWhatCostsMoreAMonthOrHasNoKnownPrice) {
  for (const char* goal : {"balanced", "cheapest"}) {
    const Json tuning = tuned(serviceUnder("[0, 500], [3600, 5000], [5400, 500]", 200), goal);
    for (const Json& each : tuning.at("finalists")) {
      EXPECT_LE(each.at("monthlyCostUsd"), 0) << goal;
      EXPECT_FALSE(tells(each.at("key"), "fastMetrics")) << goal;
    }
    EXPECT_FALSE(tuning.at("finalists").empty());
  }
}

TEST(CheapestGoal, StopsShortOfATargetThatCheckWarnsOf) {
  const std::string steady = "'capacity': {'initial': 50, 'min': 2}," +
                             std::string("'metrics': [{'name': 'cpu', 'ceiling': 100, 'points': [[0, 3750]]}],") +
                             policies("{'type': 'targetTracking', 'metric': 'cpu', 'target': 75}");
  for (const Json& each : tuned(steady, "cheapest").at("front"))
    EXPECT_LT(each.at("scenario").at("policies").at(0).at("target"), 85);
}

TEST(Pick, BecomesTheAnswer) {
  const auto picking = [](const std::string& key) {
    return ask("tune",
               {{"scenario", scenarioJsonWith(serviceUnder(kHalfHourSurge, 100))}, {"settings", {{"pick", key}}}});
  };
  const Json tuning = picking("minimum:40");
  // 20 more for 730 hours at $0.06162.
  EXPECT_TRUE(has(tuning.at("recommended"),
                  "{'key': 'minimum:40', 'monthlyCostUsd': 899.652, 'scenario': {'capacity': {'min': 40}}}"));
  EXPECT_TRUE(tells(tuning.at("answer"), " to 0. You picked: Minimum 20 → 40"));
  EXPECT_TRUE(tells(picking("minimum:41").at("warnings"), "is not offered"));
}

// Each morning the requests rise from 500 to 3,000 a second in a quarter of an hour, a little differently every day.
std::string noisyWeek() {
  Dice dice(7);
  std::string points = "[0, 500]";
  for (Seconds day = 0; day < 7 * kDay; day += kDay) {
    const Seconds riseSeconds = day + 7 * kHour + dice.between(-4, 4) * kMinute;
    const Count peak = dice.between(2700, 3300);
    for (Seconds at = day + kMinute; at < day + kDay; at += kMinute) {
      const Count risen = std::clamp<Count>(500 + (peak - 500) * (at - riseSeconds) / (15 * kMinute), 500, peak);
      const Count level = at - day < 10 * kHour ? risen : at - day < 20 * kHour ? 2000 : 500;
      if (at % (5 * kMinute) == 0 || (risen > 500 && risen < peak))
        points += ", [" + std::to_string(at) + ", " + std::to_string(level * dice.between(95, 105) / 100) + "]";
    }
  }
  return points;
}

TEST(SafeGoal, CuresAMorningRampWithAPairOfSchedules) {
  const Json tuning = tuned(
      "'start': '2026-03-02T00:00Z', 'durationSeconds': 604800, 'capacity': {'initial': 10, 'min': 10, 'max': 200, 'startSeconds': 95},"
      "'traffic': {'type': 'requests', 'perTaskPerSecond': 100, 'points': [" +
          noisyWeek() + "]}, 'metrics': [{'name': 'm', 'reads': 'cpu'}]," + policies(tracking()),
      "safe");
  const Json& advised = tuning.at("recommended");
  EXPECT_TRUE(has(advised.at("changes"), "[{'remedy': 'raiseMinimum'}]"));
  EXPECT_EQ(advised.at("scenario").at("schedules").size(), 2U);
  EXPECT_LT(advised.at("summary").at("failedRequests"),
            tuning.at("baseline").at("summary").at("failedRequests").get<double>() / 10);
}

}  // namespace
}  // namespace scalecalc
