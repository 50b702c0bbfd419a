#include <gtest/gtest.h>

#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

// What AWS was seen to do in public load tests. The manual's page on accuracy lists the model's errors.

constexpr Seconds kUsualToleranceSeconds = 90;
constexpr Seconds kUnexplainedDelayToleranceSeconds = 5 * kMinute;

struct Observed {
  Seconds atSeconds;
  Count to;
  Seconds toleranceSeconds = kUsualToleranceSeconds;
  Count toleranceOfCount = 0;
};

void expectNear(const Outcome& outcome, const std::vector<Observed>& observed, bool complete = true) {
  const std::vector<Decision>& modelled = outcome.run.activities;
  ASSERT_TRUE(complete ? modelled.size() == observed.size() : modelled.size() >= observed.size()) << changes(outcome);
  for (std::size_t i = 0; i < observed.size(); ++i) {
    EXPECT_LE(std::abs(modelled[i].atSeconds - observed[i].atSeconds), observed[i].toleranceSeconds)
        << changes(outcome);
    EXPECT_LE(std::abs(modelled[i].to - observed[i].to), observed[i].toleranceOfCount) << changes(outcome);
  }
}

// Which of AWS's first scale-out, first scale-in and peak lie outside the model's ranges.
std::string outsideRanges(Outcome outcome, std::optional<Seconds> firstOutSeconds, Seconds firstInSeconds, Count peak) {
  addRanges(outcome);
  const auto outside = [](const Ranged& ranged, std::int64_t seen, const char* name) {
    return ranged.range()->including(seen) == ranged.range() ? Text() : name;
  };
  const Spread& spread = outcome.spread;
  return listed({firstOutSeconds ? outside(*spread.firstScaleOutSeconds, *firstOutSeconds, "scale-out") : Text(),
                 outside(*spread.firstScaleInSeconds, firstInSeconds, "scale-in"),
                 outside(spread.peakCount, peak, "peak")})
      .en;
}

TEST(FieldCases, ARequestStep) {
  const Outcome outcome = play(
      "'capacity': {'initial': 2, 'min': 2, 'max': 6}," + shared("[0, 300], [74, 3000], [494, 0]") +
      policies(
          "{'type': 'targetTracking', 'metric': 'm', 'target': 300, 'scaleOutCooldownSeconds': 30, 'scaleInCooldownSeconds': 60}"));
  expectNear(outcome, {{366, 6}, {1509, 5}, {1629, 4}, {1749, 3}, {1869, 2}});
  EXPECT_EQ(outsideRanges(outcome, 366, 1509, 6), "");
}

TEST(FieldCases, ABurstAfterWhichAwsScaledInLate) {
  const Outcome outcome = play(
      "'capacity': {'initial': 1, 'max': 4}," + shared("[0, 0], [247, 3980], [728, 0]") +
      policies(
          "{'type': 'targetTracking', 'metric': 'm', 'target': 100, 'scaleOutCooldownSeconds': 60, 'scaleInCooldownSeconds': 120}"));
  constexpr Seconds kLate = kUnexplainedDelayToleranceSeconds;
  expectNear(outcome, {{579, 4}, {2040, 3, kLate}, {2220, 2, kLate}, {2400, 1, kLate}});
  EXPECT_EQ(outsideRanges(outcome, 579, 2040, 4), "scale-in");  // A known miss.
}

// A series of one value a minute. Negative ones are missing.
std::string everyMinute(Seconds fromSeconds, std::initializer_list<double> values) {
  std::string points;
  for (const double value : values) {
    points += ", [" + std::to_string(fromSeconds) + ", " + (value < 0 ? "null" : std::to_string(value)) + "]";
    fromSeconds += kMinute;
  }
  return points;
}

TEST(FieldCases, AQueueWorker) {
  const std::string depth =
      everyMinute(360, {203, 202, 194, 190, 181, 173, 165, 161, 149, 119, 111, 107, 100, 86, 81, 77, 58, 42, 21, 8, 0});
  const Outcome outcome =
      play("'capacity': {'initial': 1, 'max': 4, 'settleSeconds': 0}," +
           fixed("[0, 0]" + depth, ", 'lagSeconds': 110, 'lagRangeSeconds': [60, 180]") +
           policies("{'type': 'targetTracking', 'metric': 'm', 'target': 100, 'scaleOutCooldownSeconds': 60}"));
  // The log has the queue's maximum, and the policy saw its average.
  expectNear(outcome, {{651, 2, kUsualToleranceSeconds, 1}, {771, 4}, {2313, 3}, {2673, 2}, {3033, 1}});
  EXPECT_EQ(outsideRanges(outcome, 651, 2313, 4), "");
}

// The second load is the first times the ratio of the request rates.
TEST(FieldCases, TwoRisesOfTheCpuThreeMinutesApart) {
  const Outcome outcome = play(
      "'capacity': {'initial': 1, 'max': 3}," +
      shared("[0, 2], [33, 29.6], [185, 56], [221, 81.7], [625, 113], [659, 143.3], [1125, 84], [1159, 25]",
             ", 'ceiling': 100") +
      policies(
          "{'type': 'targetTracking', 'metric': 'm', 'target': 60, 'scaleOutCooldownSeconds': 60, 'scaleInCooldownSeconds': 180}"));
  expectNear(outcome, {{590, 2}, {770, 3}, {2205, 2}, {2445, 1}});
  EXPECT_EQ(outcome.run.activities[1].atSeconds - outcome.run.activities[0].atSeconds, 770 - 590);
  EXPECT_EQ(outsideRanges(outcome, 590, 2205, 3), "scale-out");  // A known miss.
}

TEST(FieldCases, AGroupOnItsOwnCpu) {
  const Outcome outcome = play(
      "'platform': 'ec2', 'capacity': {'initial': 2, 'min': 2, 'max': 4}, 'metrics': [{'name': 'cpu', 'ceiling': 100, 'points': [[0, 1], [278, 180], [804, 1]]}]," +
      policies("{'type': 'targetTracking', 'metric': 'cpu', 'target': 50}"));
  expectNear(outcome, {{519, 4}, {1782, 3}}, false);
  EXPECT_EQ(outsideRanges(outcome, 519, 1782, 4), "");
}

// AWS acted 255 s after the load fell, which only some phases of a five-minute period allow.
TEST(FieldCases, AGroupOnBasicMonitoring) {
  const Outcome outcome =
      play("'platform': 'ec2', 'capacity': {'initial': 2, 'max': 2}," +
           shared("[0, 15], [934, 1]", ", 'periodSeconds': 300") +
           policies("{'type': 'simple', " + alarmOn("<", 2, ", 'periodSeconds': 300") + ", 'adjustment': -1}"));
  EXPECT_EQ(outsideRanges(outcome, std::nullopt, 1189, 2), "");
}

// Time 0 is 16:40. The CPU is as it was measured, and the maximum of 3 is inferred from where the group stopped.
Outcome capturedGroup(const std::string& capacity) {
  const std::string cpu = everyMinute(60, {69.93, -1, 99.73, -1, 0.65, 0.55, 0.66, -1, 0.65}) +
                          everyMinute(1380, {8.5, 9.5, 14.74, 28.8, 75.63, 75.86, 75.64, 75.51, 75.9, 75.93, 45.39,
                                             36.35, 36.28, 25.06, 17.19, 6.78, 6.55}) +
                          everyMinute(3420, {5.2, 1.28, 0.65});
  return play(
      "'platform': 'ec2', 'durationSeconds': 3900, 'group': {'deregistrationDelaySeconds': 300}, 'capacity': {'initial': 1, 'max': 3" +
      capacity + "}," + fixed("[0, null]" + cpu) + policies(tracking(", 'warmupSeconds': 120")) +
      ", 'events': [{'type': 'unhealthy', 'atSeconds': 237}]");
}

TEST(FieldCases, AnEc2GroupWhoseLastScaleInCameFourMinutesLate) {
  // Its activities lasted the warm-up and 5 s more, so its instances were in service almost at once.
  constexpr Seconds kLate = kUnexplainedDelayToleranceSeconds;
  expectNear(capturedGroup(", 'startSeconds': 5"),
             {{243, 2}, {1309, 1}, {1803, 2}, {1983, 3}, {3349, 2, kLate}, {3409, 1, kLate}});
}

// The second instance is then still warming up when the alarm clears, so AWS's step to 3 is a known miss.
TEST(FieldCases, TheSameGroupsFirstActionsWithTheDefaultLaunchTime) {
  expectNear(capturedGroup(""), {{243, 2}, {1309, 1}, {1803, 2}}, false);
  EXPECT_EQ(outsideRanges(capturedGroup(""), 243, 1309, 3), "");
}

}  // namespace

}  // namespace scalecalc
