#include <gtest/gtest.h>

#include "tests/engine/replay/replays.h"

namespace scalecalc {
namespace {

using Rows = std::vector<std::string>;

Rows stretches(std::initializer_list<std::pair<int, const char*>> parts) {
  Rows rows;
  for (const auto& [minutes, row] : parts) rows.insert(rows.end(), minutes, row);
  return rows;
}

TEST(Incidents, AreTheStretchesInWhichTheServiceSuffered) {
  const std::tuple<const char*, Rows, const char*> cases[] = {
      // A minute of relief does not end one, and a single saturated minute is none.
      {"CPUUtilization",
       {"40", "96", "97", "40", "40", "40", "40", "99", "98", "80", "96", "40", "40", "40", "40", "97", "40"},
       "[{'seconds': 240}, {'seconds': 120}]"},
      {"CPUUtilization,HTTPCode_ELB_5XX_Count", stretches({{20, "40,30"}, {1, "40,900"}, {9, "40,35"}}),
       "[{'seconds': 60}]"},
      {"ApproximateAgeOfOldestMessage", {"5", "100", "400", "900", "200"}, "[{'seconds': 120}]"},
      {"CPUUtilization", stretches({{60, "94"}}), "[]"},
  };
  for (const auto& [header, rows, incidents] : cases)
    EXPECT_TRUE(has(replayOf({minutesFile(header, rows)}).at("incidents"), incidents)) << header;
}

TEST(Incidents, AreSaidToBeAbsentOnlyWhereASeriesCouldShowOne) {
  EXPECT_TRUE(tells(replayOf({minutesFile("CPUUtilization", stretches({{60, "94"}}))}).at("answer"),
                    "Nothing went wrong in these 1 h"));
  const Json activities = jsonFile("{'ScalingActivities': [" + ecsActivity("12:10", 20, "High") + "]}");
  EXPECT_TRUE(tells(replayOf({activities}).at("answer"), "cannot show whether the service suffered"));
}

TEST(Incidents, HaveEverySecondAccountedFor) {
  // CPU saturates at 12:30, the policy doubles the count at 12:36, and the new tasks serve from 12:37.
  Described files = described::limits(10, 100) + described::tracking();
  files.files.push_back(jsonFile("{'ScalingActivities': [" +
                                 ecsActivity("12:36", 20, "High", ", 'EndTime': '2026-11-12T12:37:00Z'") + "]}"));
  files.files.push_back(
      minutesFile("CPUUtilization,RunningTaskCount", stretches({{30, "48,10"}, {7, "100,10"}, {23, "49,20"}})));
  // Three datapoints are needed, and the other three minutes before the action can only be the lag.
  EXPECT_TRUE(has(
      replayOf(files.files).at("incidents"),
      "[{'seconds': 420, 'failedRequests': null, 'model': {'rough': true}, 'parts': {'alarm': 180, 'lag': 180, 'starting': 60, 'cooldown': 0, 'atMaximum': 0, 'unexplained': 0}}]"));
}

TEST(Replay, OfSettingsAloneSaysHowTheyWouldBehave) {
  // From 100 to 20 takes 40 steps of 4 min.
  const Json headline = replayOf((described::limits(20, 100) + described::tracking()).files).at("answer");
  EXPECT_TRUE(tells(headline, "absorbs a sudden 2 times"));
  EXPECT_TRUE(tells(headline, "from 100 tasks to 20 takes 2 h 40 min"));
}

Json replayOfMinutes(Described settings, const std::string& header, int minutes,
                     const std::function<std::string(int)>& rowAt) {
  Rows rows;
  rows.reserve(minutes);
  for (int minute = 0; minute < minutes; ++minute) rows.push_back(rowAt(minute));
  settings.files.push_back(minutesFile(header, rows));
  return replayOf(settings.files);
}

TEST(Replay, GivesAQueueWithNoPolicyOneOnTheBacklogPerTask) {
  const Json replay = replayOfMinutes(
      {}, "NumberOfMessagesSent,NumberOfMessagesDeleted,ApproximateNumberOfMessagesVisible,RunningTaskCount", 30,
      [](int minute) { return "900,600," + std::to_string(1000 + 300 * minute) + ",20"; });
  // It is five minutes of messages that take 2 s each, rounded down.
  EXPECT_TRUE(has(replay, "{'scenario': {'policies': [{'metric': 'backlogPerTask', 'target': 100}]}}"));
}

TEST(Replay, RebuildsTheRequestsBehindASaturatedCpuIfTheyExplainIt) {
  const Described settings = described::limits(1, 100) + described::tracking();
  const std::string header = "RequestCount,CPUUtilization,RunningTaskCount";
  const Json replay = replayOfMinutes(settings, header, 60, [](int minute) {
    const int perSecond = minute >= 30 && minute < 40 ? 3000 : 600 + 20 * (minute % 30);
    return std::to_string(60 * perSecond) + "," + std::to_string(std::min(perSecond / 20, 100)) + ",20";
  });
  EXPECT_TRUE(has(replay, "{'fit': {'traffic': {'perTaskPerSecond': 100, 'observations': 50, 'errorPercent': 0}}}"));
  Json unscaled = replay.at("scenario");
  put(unscaled, "policies", Json::array());
  // 20 tasks serve 2,000 of the 3,000 requests a second, for ten minutes.
  EXPECT_TRUE(has(ask("simulate", {{"scenario", unscaled}}), "{'summary': {'failedRequests': 600000}}"));

  const Json unrelated =
      replayOfMinutes(settings, header, 60, [](int minute) { return minute % 2 == 0 ? "9000,30,20" : "100,30,20"; });
  EXPECT_FALSE(unrelated.at("scenario").contains("traffic"));
  EXPECT_TRUE(tells(unrelated.at("warnings"), "do not explain the CPU"));
}

}  // namespace
}  // namespace scalecalc
