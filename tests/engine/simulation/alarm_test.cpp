#include "engine/simulation/alarm.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "tests/engine/support.h"

namespace scalecalc {
namespace {

// 0 is fine, X is breaching and - is missing, oldest first. Returns A, O or I after each.
std::string statesOver(std::string_view points, Count toAlarm, MissingData missing = MissingData::Missing,
                       Seconds periodSeconds = kMinute, Count periods = 3) {
  Alarm alarm({AlarmRole::Own, {Comparison::Above, 50, periodSeconds, periods, toAlarm, missing}, Pick::Mean}, kMinute);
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

// What it reads after five minutes of 10, 90, nothing, 20 and 40.
Micro readingOverFiveMinutes(Statistic statistic) {
  Alarm alarm({AlarmRole::Own, {.periodSeconds = 5 * kMinute}, Pick::Latest}, kMinute, statistic);
  for (const Micro value : {Micro{70}, Micro{10}, Micro{90}, kMissing, Micro{20}, Micro{40}}) alarm.observe({value});
  return alarm.reading().metric;
}

TEST(Alarm, ALongPeriodCombinesItsMinutesByItsStatistic) {
  EXPECT_EQ(readingOverFiveMinutes(Statistic::Sum), 160);
  EXPECT_EQ(readingOverFiveMinutes(Statistic::Average), 40);
  EXPECT_EQ(readingOverFiveMinutes(Statistic::Maximum), 90);
  EXPECT_EQ(readingOverFiveMinutes(Statistic::Minimum), 10);
  EXPECT_EQ(readingOverFiveMinutes(Statistic::Percentile), 40);
}

// Six periods of 30 s are three minutes.
TEST(Alarm, AShortPeriodKeepsTheLengthOfItsWindow) {
  EXPECT_EQ(statesOver("000XXX", 6, MissingData::Missing, 30, 6), "OOOOOA");
}

TEST(RecentDatapoints, ReadAsAPlainScanOfThemWould) {
  Dice dice(11);
  for (int round = 0; round < 300; ++round) {
    const auto most = static_cast<int>(dice.between(1, 20));
    const auto pick = static_cast<Pick>(dice.between(0, 3));
    RecentDatapoints recent(most, most + 2, pick);
    std::vector<Micro> stream;
    for (int period = 0; period < 120; ++period) {
      stream.push_back(dice.oneIn(4) ? kMissing : dice.between(0, 30));
      recent.add({stream.back()});
      if (!dice.oneIn(1 + round % 30)) continue;
      std::vector<Micro> newest;
      for (int age = 0; age <= std::min(most + 1, period) && std::ssize(newest) < most; ++age) {
        if (stream[period - age] != kMissing) newest.push_back(stream[period - age]);
      }
      ASSERT_EQ(recent.size(), std::ssize(newest));
      if (newest.empty()) continue;
      const Micro expected[] = {std::ranges::max(newest), newest.front(),
                                std::reduce(newest.begin(), newest.end()) / std::ssize(newest),
                                std::ranges::min(newest)};
      ASSERT_EQ(recent.reading().metric, expected[static_cast<int>(pick)]);
    }
  }
}

}  // namespace

}  // namespace scalecalc
