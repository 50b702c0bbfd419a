#include "engine/aws/target_tracking.h"

#include "engine/aws/cooldown.h"
#include "tests/engine/support.h"

namespace scalecalc {

TEST(TargetTracking, AJumpIsProportionalAndRoundsUp) {
  struct Case {
    const char* name;
    Count tasks;
    Micro metric;
    Micro target;
    Count expected;
  };
  for (const Case& row : std::initializer_list<Case>{
           {"16 at 80", 16, 80'000'000, 50'000'000, 26},
           {"10 at 100", 10, 100'000'000, 50'000'000, 20},
           {"25 at 56, which doubles make 29", 25, 56'000'000, 50'000'000, 28},
           {"25 at 37.2, which doubles make 32", 25, 37'200'000, 30'000'000, 31},
           {"a load of 500 on 3 tasks", 3, 166'666'666, 50'000'000, 10},
           {"a backlog of 150 a task", 10, 150'000'000, 100'000'000, 15},
           {"1.5 more becomes 2", 10, 57'500'000, 50'000'000, 12},
           {"zero counts as one", 0, 250'000'000, 100'000'000, 3},
           {"the largest values do not overflow", 100'000, kMostAmount, kMostAmount / 2, 200'000},
       }) {
    EXPECT_EQ(countForTarget(row.tasks, row.metric, row.target), row.expected) << row.name;
  }
}

TEST(TargetTracking, StepSizesFollowTheFivePercentBands) {
  for (const auto& [tasks, size] : std::initializer_list<std::pair<Count, Count>>{
           {1, 1}, {19, 1}, {39, 1}, {40, 2}, {59, 2}, {60, 3}, {79, 3}, {80, 4}, {99, 4}, {100, 5}}) {
    EXPECT_EQ(scaleInCap(tasks, 5 * kOne), size) << tasks;
  }
}

TEST(Cooldown, ScaleInStepsComeAMinuteAfterTheRoundedCooldown) {
  for (const auto& [cooldown, interval] : std::initializer_list<std::pair<Seconds, Seconds>>{
           {0, 60}, {10, 120}, {60, 120}, {90, 180}, {120, 180}, {180, 240}, {300, 360}}) {
    EXPECT_EQ(actionIntervalSeconds(scaleInHoldSeconds(35, cooldown), modelOf({})), interval) << cooldown;
  }
}

}  // namespace scalecalc
