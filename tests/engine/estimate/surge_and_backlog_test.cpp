#include <gtest/gtest.h>

#include "tests/engine/commands.h"

namespace scalecalc {
namespace {

Json estimateWith(const std::string& settings) { return ask("estimate", {{"settings", json("{" + settings + "}")}}); }

const std::string kTwentyAtHalf = "'tasks': 20, 'metric': 50, 'requests': 1000, ";
const std::string kLongQueue = "'tasks': 200, 'backlog': 200000, 'secondsPerMessage': 2";
const std::string kSlowMessages = "'tasks': 10, 'secondsPerMessage': 600, ";

// Either policy's first jump is enough, and waits for the same hosts.
TEST(Estimate, TrackingRequestsWaitsForHostsToo) {
  EXPECT_TRUE(estimateWith(kTwentyAtHalf + "'times': 3, 'tasksPerHost': 4").dump().contains("would not cut this"));
}

TEST(Estimate, GivesTheFiguresOfHandArithmetic) {
  const std::pair<std::string, const char*> cases[] = {
      {kTwentyAtHalf + "'times': 3",
       "{'scaleOut': {'steps': [{'to': 40}, {'to': 60}], 'overloadedSeconds': 390, 'failedRequests': 390000, 'spareTasksToAvoid': 10}}"},
      // 4,000 a second fail for 390 s, and 2,000 for the 420 s to the second jump.
      {kTwentyAtHalf + "'times': '6x'", "{'scaleOut': {'failedRequests': 2400000}}"},
      {kTwentyAtHalf + "'times': 1.5", "{'scaleOut': {'failedRequests': 0}}"},

      {kLongQueue, "{'queue': {'drainedAtSeconds': 2000}}"},
      {kLongQueue + ", 'arrivals': 20", "{'queue': {'drainedAtSeconds': 2500}}"},
      {kLongQueue + ", 'arrivals': 100", "{'queue': {'drainedAtSeconds': null}}"},
      // 200 tasks do 180,000 of the 400,000 seconds of work, and 262 more have 840 s for the rest.
      {kLongQueue + ", 'at': '14:00', 'by': '14:15'", "{'queue': {'tasksToClearInTime': 462}}"},
      // The policy acts after 30 s, so 200 tasks work alone for 90 s and 400 do the other 382,000 seconds in 955.
      {kLongQueue + ", 'target': 10, 'max': 400", "{'queue': {'drainedAtSeconds': 1045}}"},
      // A message is taken whole, however many tasks are idle.
      {kSlowMessages + "'backlog': 1", "{'queue': {'drainedAtSeconds': 600}}"},
      {kSlowMessages + "'backlog': 15, 'by': '5m'",
       "{'queue': {'drainedAtSeconds': 1200, 'tasksToClearInTime': null}}"},
      {kSlowMessages + "'backlog': 15, 'by': '11m'", "{'queue': {'tasksToClearInTime': 15}}"},

      // There are 15 datapoints, 90 to 210 s of lag, and 49 intervals of 240 s.
      {"'tasks': 100, 'to': 10, 'scaleInCooldownSeconds': 180",
       "{'scaleIn': {'range': {'firstStepSeconds': [990, 1110], 'endSeconds': [12750, 12870]}}}"},
      // There are 3 datapoints, the lag, and 30 to 90 s to start.
      {"'tasks': 16, 'metric': 80",
       "{'scaleOut': {'range': {'firstStepSeconds': [270, 390], 'endSeconds': [300, 480]}}}"},
      {"'tasks': 16, 'metric': 80, 'alarmLagSeconds': 100, 'startSeconds': 45",
       "{'scaleOut': {'range': {'endSeconds': [295, 355]}}}"},
  };
  for (const auto& [settings, expected] : cases) EXPECT_TRUE(has(estimateWith(settings), expected)) << settings;
}

TEST(Estimate, SaysHowASurgeOrABacklogEnds) {
  const std::string outrun = kLongQueue + ", 'target': 300, 'max': 300, 'arrivals': 200";
  const std::pair<std::string, const char*> cases[] = {
      {kTwentyAtHalf + "'times': 3", "latency, and tasks killed by health checks"},
      {kTwentyAtHalf + "'times': 6, 'max': 50", "1,000 requests a second keep failing"},
      {"'tasks': 20, 'metric': 10, 'times': 3", "never overloaded"},
      {"'tasks': 20, 'metric': 50, 'times': 1000", "stays overloaded at 5,000 tasks"},
      {outrun, "200 messages arrive a second, and the tasks take only 150."},
      {outrun, "only with more than 400 tasks"},
  };
  for (const auto& [settings, words] : cases)
    EXPECT_TRUE(tells(ask("estimate", {{"settings", json("{" + settings + "}")}, {"format", "markdown"}}), words))
        << settings;
}

}  // namespace
}  // namespace scalecalc
