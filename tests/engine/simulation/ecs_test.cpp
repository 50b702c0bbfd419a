#include <gtest/gtest.h>

#include "engine/timeline/run_report.h"
#include "tests/engine/scenarios.h"
#include "tests/engine/support.h"

namespace scalecalc {
namespace {

// In most of these the load changes at 600 s. Three datapoints and the lag put a scale-out at 930 s, and
// fifteen put a scale-in at 1,650 s.

TEST(Ecs, ScaleOutIsProportionalAndRoundsUp) {
  const auto first = [](int tasks, int load, int target) {
    return changes(
        play("'capacity': {'initial': " + std::to_string(tasks) + "}," +
             shared("[0, " + std::to_string(tasks * target) + "], [600, " + std::to_string(load) + "]") +
             policies("{'type': 'targetTracking', 'metric': 'm', 'target': " + std::to_string(target) + "}")),
        1);
  };
  EXPECT_EQ(first(10, 1500, 100), "930:15");
  EXPECT_EQ(first(10, 575, 50), "930:12");
  EXPECT_EQ(first(16, 1280, 50), "930:26");
  EXPECT_EQ(first(10, 1000, 50), "930:20");
  EXPECT_EQ(first(3, 500, 50), "930:10");
}

TEST(Ecs, HalfATaskIsNotRemoved) {
  const Outcome outcome = play("'capacity': {'initial': 2}," + shared("[0, 100], [600, 75]") + policies(tracking()));
  EXPECT_EQ(changes(outcome), "");
  EXPECT_TRUE(mentions(reasonAt(outcome, 1650), "One task fewer would pass the target"));
}

TEST(Ecs, ALowMetricStillRemovesOneOf36) {
  EXPECT_EQ(changes(play("'capacity': {'initial': 36}," + shared("[0, 2520], [600, 360]") +
                         policies("{'type': 'targetTracking', 'metric': 'm', 'target': 70}")),
                    1),
            "1650:35");
}

TEST(Ecs, AHundredTakeFiftyStepsToTen) {
  const Outcome outcome = play("'durationSeconds': 18000, 'capacity': {'initial': 100, 'min': 10}," +
                               shared("[0, 5000], [600, 0]") + policies(tracking(", 'scaleInCooldownSeconds': 180")));
  EXPECT_EQ(changes(outcome, 6), "1650:95 1890:91 2130:87 2370:83 2610:79 2850:76");
  ASSERT_EQ(outcome.run.activities.size(), 50);
  EXPECT_EQ(outcome.run.activities.back().atSeconds - 1650, 196 * kMinute);
  EXPECT_TRUE(mentions(reasonAt(outcome, 600 + 9 * 60 + 150), "low alarm has 9 of 15 datapoints"));
  EXPECT_TRUE(mentions(reasonAt(outcome, 1710), "cooldown until 31 min 5 s"));
  EXPECT_TRUE(mentions(reasonAt(outcome, 17000), "at the minimum of 10"));
}

TEST(Ecs, OldDatapointsOvershootUnlessPairedWithTheirOwnCount) {
  const std::string scenario = "'capacity': {'initial': 16}," + shared("[0, 800], [600, 1280]") +
                               policies(tracking(", 'scaleOutCooldownSeconds': 60"));
  Outcome outcome = play(scenario);
  // The activity ends at 1000 and the cooldown at 1060, when the newest datapoint still reads 80: 26 × 80 ÷ 50.
  EXPECT_EQ(changes(outcome, 2), "930:26 1110:42");
  EXPECT_EQ(changes(play(scenario + ", 'model': {'countBasis': 'atDatapoint'}")), "930:26");
  tryOtherCountBasis(outcome);
  EXPECT_EQ(outcome.otherBasisPeak, 26);
}

TEST(Ecs, TheScaleOutDatapointIsASetting) {
  const std::string scenario = fixed("[0, 50], [600, 60], [660, 100], [720, 65]") + policies(tracking());
  EXPECT_EQ(changes(play(scenario), 1), "930:20");
  EXPECT_EQ(changes(play(scenario + ", 'model': {'scaleOutDatapoint': 'latest'}"), 1), "930:13");
  EXPECT_EQ(changes(play(scenario + ", 'model': {'scaleOutDatapoint': 'mean'}"), 1), "930:15");
}

TEST(Ecs, TwentySecondMetricsActSooner) {
  EXPECT_EQ(changes(play(shared("[0, 500], [600, 1000]", ", 'periodSeconds': 20") + policies(tracking())), 1),
            "685:20");
  EXPECT_EQ(changes(play(shared("[0, 500], [600, 0]", ", 'periodSeconds': 20") + policies(tracking())), 2),
            "1225:9 1585:8");
}

TEST(Ecs, AScaleOutCancelsTheScaleInCooldown) {
  // Without the cancelling, the cooldown from 1,650 s would run to 5,285 s.
  const Outcome outcome = play(fixed("[0, 50], [600, 10], [1800, 55], [1980, 10]") +
                               policies(tracking(", 'scaleInCooldownSeconds': 3600")));
  EXPECT_EQ(changes(outcome, 3), "1650:9 2130:10 3030:9");
}

TEST(Ecs, AnyPolicyScalesOutAndAllMustAgreeToScaleIn) {
  const auto with = [](const std::string& memory) {
    return play(
        "'metrics': [{'name': 'm', 'points': [[0, 500], [600, 600], [1200, 0]]}, {'name': 'memory', 'baseline': 68, 'points': [[0, 0]]}]," +
        policies(tracking() + ", {'type': 'targetTracking', 'metric': 'memory', 'target': 70" + memory + "}"));
  };
  const Outcome blocked = with("");
  EXPECT_EQ(changes(blocked), "930:12");
  EXPECT_TRUE(mentions(reasonAt(blocked, 3000), "memory at 68 % is not under 63 %, and scale-in needs every policy"));
  EXPECT_EQ(changes(with(", 'disableScaleIn': true"), 2), "930:12 2250:11");
}

TEST(Ecs, StepsFollowAwsWorkedExample) {
  const std::string metric =
      fixed("[0, 50], [600, 60], [660, 59], [1200, 70], [1260, 41], [1800, 40], [1860, 50], [2400, 30], [2460, 50]");
  EXPECT_EQ(changes(play(metric + exampleSteps(""))), "810:11 1410:14 2010:13 2610:10");
}

TEST(Ecs, ASmallerScaleOutIsCreditedToALargerOne) {
  const Outcome outcome =
      play(fixed("[0, 0], [600, 55], [720, 65], [900, 0]") +
           policies("{'type': 'step', " + alarmOn(">", 50) +
                    ", 'steps': [{'lower': 0, 'upper': 10, 'adjustment': 2}, {'lower': 10, 'adjustment': 3}]}"));
  EXPECT_EQ(changes(outcome), "810:12 930:13");
  EXPECT_TRUE(mentions(reasonAt(outcome, 870), "only a count above 12 goes through"));
}

TEST(Ecs, TheLargestOfTwoPoliciesWins) {
  const std::string step = "{'type': 'step', " + alarmOn(">", 50);
  EXPECT_EQ(
      changes(
          play(fixed("[0, 0], [600, 60], [660, 0]") +
               policies(step + ", 'steps': [{'lower': 0, 'adjustment': 3}]}," + step +
                        ", 'adjustmentType': 'PercentChangeInCapacity', 'steps': [{'lower': 0, 'adjustment': 200}]}"))),
      "810:30");
}

TEST(Ecs, SchedulesMoveTheCountIntoTheirLimits) {
  const std::string start = "'start': '2026-11-12T12:00:00+09:00', ";
  const auto at = [](const std::string& time, const std::string& limits) {
    return "{'schedule': 'at(2026-11-12T" + time + ":00)', 'timeZone': 'Asia/Tokyo', " + limits + "}";
  };
  EXPECT_EQ(changes(play(start + "'schedules': [" + at("12:10", "'min': 15, 'max': 20") + "," +
                         at("13:00", "'min': 5, 'max': 10") + "]")),
            "600:15 3600:10");
  EXPECT_EQ(changes(play(start + "'schedules': [" + at("12:10", "'min': 15") + "," + at("13:00", "'min': 5") + "]")),
            "600:15");
  EXPECT_EQ(changes(play(
                start + "'schedules': [" + at("12:10", "'min': 15") +
                "], 'events': [{'type': 'suspend', 'process': 'scheduled', 'atSeconds': 0, 'durationSeconds': 900}]")),
            "");
}

TEST(Ecs, DeploymentsAndSuspensionsHoldScalingBack) {
  const std::string falling = shared("[0, 500], [600, 0]") + policies(tracking());
  const std::string rising = shared("[0, 500], [600, 600]") + policies(tracking());
  const auto during = [](const std::string& event) {
    return ", 'events': [{'atSeconds': 0, 'durationSeconds': 3000, " + event + "}]";
  };
  EXPECT_EQ(changes(play(falling + during("'type': 'deployment'")), 1), "3030:9");
  // Ten old and ten new tasks run: 20 × 60 ÷ 50.
  EXPECT_EQ(changes(play(rising + during("'type': 'deployment'")), 1), "930:24");
  EXPECT_EQ(changes(play(falling + during("'type': 'suspend', 'process': 'scaleIn'")), 1), "3030:9");
  EXPECT_EQ(changes(play(rising + during("'type': 'suspend', 'process': 'scaleOut'")), 1), "3030:12");
}

TEST(Ecs, ACountSetAboveTheMaximumDropsToItAtTheFirstScaleIn) {
  EXPECT_EQ(changes(play("'capacity': {'max': 20}," + shared("[0, 500]") + policies(tracking()) +
                         ", 'events': [{'type': 'setDesired', 'atSeconds': 540, 'count': 40}]"),
                    3),
            "540:40 1650:20 2010:19");
}

TEST(Ecs, ARaiseByHandLeavesAHigherCountAlone) {
  EXPECT_EQ(changes(play("'events': [{'type': 'setDesired', 'atSeconds': 60, 'count': 20, 'onlyRaises': true},"
                         "{'type': 'setDesired', 'atSeconds': 120, 'count': 15, 'onlyRaises': true},"
                         "{'type': 'setDesired', 'atSeconds': 180, 'count': 12}]")),
            "60:20 180:12");
}

TEST(Ecs, RequestsWakeAServiceFromZeroAndCpuCannot) {
  const std::string zero = "'capacity': {'initial': 1, 'min': 0},";
  const std::string load = "[0, 50], [600, 0], [3600, 120]";
  EXPECT_EQ(changes(play(zero + shared(load) + policies(tracking())), 2), "1650:0 3930:3");
  const Outcome cpu = play(zero + shared(load, ", 'ceiling': 100") + policies(tracking()));
  EXPECT_EQ(changes(cpu), "1650:0");
  EXPECT_TRUE(finds(cpu, "cannot-wake"));
}

TEST(Ecs, MissingDataIsNotALowLoad) {
  EXPECT_EQ(changes(play(shared("[0, 500], [600, 0], [900, null]") + policies(tracking()))), "");
}

TEST(Ecs, LaunchesAreLimitedByTheMinute) {
  const Outcome outcome =
      play("'capacity': {'max': 5000}, 'events': [{'type': 'setDesired', 'atSeconds': 100, 'count': 1210}]");
  EXPECT_EQ(outcome.run.serving, (Series{{0, 10}, {160, 510}, {220, 1010}, {280, 1210}}));
}

TEST(Ecs, TheSummaryByHand) {
  // 10 tasks throughout but for 20 from 960 s to 1,800 s, under a load that needs 25 from 600 s to 1,200 s and else 4.
  const Summary summary =
      play(
          "'durationSeconds': 3600, 'capacity': {'min': 5}," +
          shared("[0, 200], [600, 1250], [1200, 200]", ", 'ceiling': 100, 'healthyAt': 50") +
          "'events': [{'type': 'setDesired', 'atSeconds': 900, 'count': 20}, {'type': 'setDesired', 'atSeconds': 1800, 'count': 10}]")
          .run.summary;
  EXPECT_EQ(summary.taskSeconds, 10 * 3600 + 10 * (1835 - 900));
  EXPECT_EQ(summary.shortfallTaskSeconds, 15 * 360 + 5 * 240);
  EXPECT_EQ(summary.surplusTaskSeconds, 5 * 600 + 15 * 600 + 5 * 1800);
  EXPECT_EQ(summary.saturatedSeconds, 360);
}

TEST(Ecs, AMetricThatIgnoresTheCountIsSimulatedWithAWarning) {
  const Outcome outcome = play(fixed("[0, 50], [600, 100]") + policies(tracking()));
  // An activity of 70 s and a cooldown of 300 s end in the seventh minute.
  EXPECT_EQ(changes(outcome), "930:20 1350:40 1770:80 2190:100");
  EXPECT_TRUE(finds(outcome, "metric-ignores-count"));
  EXPECT_TRUE(mentions(reasonAt(outcome, 4000), "at the maximum of 100"));
}

TEST(Ecs, AScheduleAlsoRunsAtItsStartTime) {
  const Outcome outcome = play(
      "'start': '2026-11-12T09:00Z', 'schedules': [{'schedule': 'cron(0 3 * * ? *)', 'startTime': '2026-11-12T09:30Z', 'min': 20}]");
  EXPECT_EQ(changes(outcome), "1800:20");
}

TEST(Ecs, AnAlarmOnASumAddsUpItsPeriod) {
  const Outcome outcome = play(
      fixed("[0, 300]", ", 'source': {'namespace': 'App', 'statistic': 'Sum'}") +
      policies(
          "{'type': 'step', 'alarm': {'metric': 'm', 'comparison': '>', 'threshold': 1000, 'periodSeconds': 300}, 'steps': [{'lower': 0, 'adjustment': 2}]}"));
  EXPECT_EQ(changes(outcome, 1), "30:12");
}

}  // namespace

TEST(Ecs, RequestsAreNotCountedWithoutATargetSoTheyWakeNothing) {
  const auto fromCount = [](const std::string& count) {
    return changes(play(
        "'capacity': {'initial': " + count + ", 'min': 0, 'max': 10}," +
        shared(
            "[0, 3000]",
            ", 'source': {'namespace': 'AWS/ApplicationELB', 'metricName': 'RequestCountPerTarget', 'statistic': 'Sum'}") +
        policies("{'type': 'targetTracking', 'metric': 'm', 'target': 1000}")));
  };
  EXPECT_EQ(fromCount("0"), "");
  EXPECT_TRUE(fromCount("1").ends_with(":3"));
}

TEST(Ecs, AStepPolicyDoesNothingWhileItsAlarmIsOnForLackOfData) {
  const auto after = [](const std::string& value) {
    return changes(play("'capacity': {'initial': 6, 'min': 1, 'max': 10}," + fixed("[0, 10], [600, " + value + "]") +
                        policies("{'type': 'step', 'cooldownSeconds': 60, 'steps': [{'upper': 0, 'adjustment': -1}], " +
                                 alarmOn("<", 2, ", 'evaluationPeriods': 3, 'treatMissingData': 'breaching'") + "}")));
  };
  EXPECT_EQ(after("null"), "");
  EXPECT_TRUE(after("1").ends_with(":1"));
}

}  // namespace scalecalc
