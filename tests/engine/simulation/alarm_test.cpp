#include "engine/simulation/alarm.h"

#include <gtest/gtest.h>

namespace scalecalc {
namespace {

// 0 is fine, X is breaching and - is missing, oldest first. Returns A, O or I after each.
std::string statesOver(std::string_view points, Count toAlarm, MissingData missing = MissingData::Missing,
                       Seconds periodSeconds = kMinute, Count periods = 3) {
  Alarm alarm({Comparison::Above, 50, periodSeconds, periods, toAlarm, missing}, kMinute);
  std::string states;
  for (const char point : points) {
    alarm.observe({point == '-' ? kMissing : (point == 'X' ? 90 : 10)});
    states += "IOA"[static_cast<int>(alarm.state()) + 1];
  }
  return states;
}

TEST(Alarm, MissingDataFollowsCloudWatchsTable) {
  // The columns are missing, ignore, breaching and notBreaching. U is "unchanged".
  const std::tuple<Count, std::string, std::string_view> rows[] = {
      {3, "0-X-X", "OOOO"}, {3, "0----", "OOOO"}, {3, "-----", "IUAO"}, {3, "0XX-X", "AAAA"}, {3, "--X--", "AUAO"},
      {2, "0-X-X", "AAAA"}, {2, "00X0X", "AAAA"}, {2, "0-X--", "OOAO"}, {2, "----0", "OOAO"}, {2, "---X-", "AUAO"}};
  for (const auto& [toAlarm, points, expected] : rows) {
    for (int column = 0; column < 4; ++column) {
      for (const std::string before : {"00000", "XXXXX"}) {
        const std::string states = statesOver(before + points, toAlarm, static_cast<MissingData>(column));
        EXPECT_EQ(states.back(), expected[column] == 'U' ? states[states.size() - 2] : expected[column])
            << points << " column " << column;
      }
    }
  }
}

TEST(Alarm, ThreeBreachesInARowTurnItOn) { EXPECT_EQ(statesOver("00XXX000X", 3), "OOOOAOOOO"); }

TEST(Alarm, MOfNNeedNotBeAdjacent) { EXPECT_EQ(statesOver("000X0X00", 2), "OOOOOAOO"); }

// The mean of five minutes passes 50 with three of them at 90.
TEST(Alarm, ALongPeriodSlidesByTheMinute) {
  EXPECT_EQ(statesOver("00000XXX000", 1, MissingData::Missing, 5 * kMinute, 1), "OOOOOOOAAAO");
}

}  // namespace

}  // namespace scalecalc
