#include <gtest/gtest.h>

#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

// The metric changes at 600 s, so with one datapoint and the lag of 30 s the first action is at 690 s.
const std::string kEc2 = "'platform': 'ec2', ";
const std::string kHigh = kEc2 + fixed("[0, 50], [600, 90]");
const std::string kLow = kEc2 + fixed("[0, 50], [600, 10]");
const std::string kLowThenHigh = kEc2 + fixed("[0, 50], [600, 10], [660, 90]");

std::string simple(int adjustment, const std::string& more = "") {
  return "{'type': 'simple', " + (adjustment > 0 ? alarmOn(">", 70) : alarmOn("<", 30)) +
         ", 'adjustment': " + std::to_string(adjustment) + more + "}";
}

TEST(Ec2, AnAlarmThatStaysOnLaunchesEveryEightMinutes) {
  const Outcome outcome = play(kHigh + policies(simple(1)));
  EXPECT_EQ(changes(outcome, 3), "690:11 1170:12 1650:13");
  EXPECT_TRUE(mentions(reasonAt(outcome, 750), "still in progress"));
  EXPECT_TRUE(mentions(reasonAt(outcome, 900), "cooldown until 19 min"));
  EXPECT_EQ(changes(play(kHigh + "'capacity': {'startSeconds': 0}, 'group': {'defaultCooldownSeconds': 0}," +
                         policies(simple(1))),
                    3),
            "690:11 750:12 810:13");
}

TEST(Ec2, APolicysCooldownOverridesTheGroups) {
  EXPECT_EQ(changes(play(kLow + policies(simple(-1))), 2), "690:9 1050:8");
  EXPECT_EQ(changes(play(kLow + policies(simple(-1, ", 'cooldownSeconds': 180"))), 2), "690:9 930:8");
}

TEST(Ec2, OnePolicysCooldownHoldsTheOther) {
  EXPECT_EQ(changes(play(kLowThenHigh +
                         policies(simple(1, ", 'cooldownSeconds': 0") + "," + simple(-1, ", 'cooldownSeconds': 180"))),
                    2),
            "690:9 930:10");
}

TEST(Ec2, TheCooldownStartsWithTheLastOfThreeInstances) {
  const Outcome outcome =
      play(kHigh + "'capacity': {'startSeconds': 120, 'startSpreadSeconds': 120}," + policies(simple(3)));
  EXPECT_EQ(Series(outcome.run.serving.begin(), outcome.run.serving.begin() + 4),
            (Series{{0, 10}, {810, 11}, {870, 12}, {930, 13}}));
  EXPECT_EQ(changes(outcome, 2), "690:13 1230:16");
}

TEST(Ec2, ALaunchHookDelaysTheCooldownUntilInService) {
  const Outcome outcome = play(kHigh + "'group': {'launchHookSeconds': 600}," + policies(simple(1)));
  EXPECT_EQ(outcome.run.serving.at(1), (Point{690 + 150 + 600, 11}));
  EXPECT_EQ(changes(outcome, 2), "690:11 1770:12");
}

TEST(Ec2, AHookThatTimesOutContinuesOrAbandons) {
  const std::string hook = "'group': {'launchHookSeconds': 600, 'launchHookTimeoutSeconds': 90, 'launchHookResult': ";
  EXPECT_EQ(changes(play(kHigh + hook + "'CONTINUE'}," + policies(simple(1))), 2), "690:11 1230:12");
  const Outcome abandoned = play(kHigh + hook + "'ABANDON'}," + policies(simple(1)));
  EXPECT_EQ(changes(abandoned), "690:11");
  EXPECT_EQ(peakOf(abandoned.run.serving), 10);
  EXPECT_EQ(valueAt(abandoned.run.timeline->stages[static_cast<int>(Stage::Stopping)], 930), 1);
  EXPECT_EQ(valueAt(abandoned.run.timeline->stages[static_cast<int>(Stage::Starting)], 930), 1);
}

TEST(Ec2, BehindALoadBalancerTheCooldownDoesNotWaitForTheTerminationHook) {
  const std::string both = policies(simple(1) + "," + simple(-1));
  const std::string draining = "'group': {'terminateHookSeconds': 900, 'deregistrationDelaySeconds': 300},";
  EXPECT_EQ(changes(play(kLowThenHigh + "'group': {'terminateHookSeconds': 900}," + both), 2), "690:9 1890:10");
  EXPECT_EQ(changes(play(kLowThenHigh + draining + both), 2), "690:9 1290:10");
  EXPECT_EQ(changes(play(kLowThenHigh + draining + "'model': {'cooldownStartsAt': 'drainStart'}," + both), 2),
            "690:9 990:10");
}

// The cooldown of the launch at 690 s runs until 1,140 s.
TEST(Ec2, EverythingButSimplePoliciesActsDuringACooldown) {
  const auto during = [](const std::string& more) { return play(kHigh + policies(simple(1)) + "," + more); };
  EXPECT_EQ(
      changes(during("'start': '2026-11-12T00:00:00Z', 'schedules': [{'schedule': '15 0 * * *', 'desired': 20}]"), 2),
      "690:11 900:20");
  EXPECT_EQ(changes(during("'events': [{'type': 'setDesired', 'atSeconds': 900, 'count': 5}]"), 2), "690:11 900:5");
  const Outcome replaced = during("'events': [{'type': 'unhealthy', 'atSeconds': 900, 'count': 2}]");
  EXPECT_EQ(valueAt(replaced.run.serving, 900), 9);
  EXPECT_EQ(valueAt(replaced.run.serving, 1050), 11);
  const std::string rising = kEc2 + fixed("[0, 50], [600, 75], [780, 90]");
  EXPECT_EQ(changes(play(rising + policies(simple(1) + ", {'type': 'step', " + alarmOn(">", 80) +
                                           ", 'steps': [{'lower': 0, 'adjustment': 4}]}")),
                    2),
            "690:11 870:15");
  EXPECT_EQ(changes(play(rising +
                         policies(simple(1) +
                                  ", {'type': 'targetTracking', 'metric': 'm', 'target': 80, 'disableScaleIn': true}")),
                    2),
            "690:11 990:13");
}

TEST(Ec2, ManualScalingThatHonoursTheCooldownIsRefused) {
  const auto at = [](const std::string& seconds) {
    return play(kEc2 + fixed("[0, 50], [600, 90], [660, 50]") + policies(simple(1)) +
                ", 'events': [{'type': 'setDesired', 'count': 5, 'honorCooldown': true, 'atSeconds': " + seconds +
                "}]");
  };
  EXPECT_EQ(changes(at("1139")), "690:11");
  EXPECT_EQ(at("1139").run.notices.at(0).reason.why, Why::RefusedInCooldown);
  EXPECT_EQ(changes(at("1140")), "690:11 1140:5");
}

TEST(Ec2, WhetherStepScaleInWaitsForACooldownIsASetting) {
  const std::string scenario =
      kEc2 + fixed("[0, 50], [600, 90], [660, 10]") +
      policies(simple(1) + ", {'type': 'step', " + alarmOn("<", 30) + ", 'steps': [{'upper': 0, 'adjustment': -1}]}");
  EXPECT_EQ(changes(play(scenario), 2), "690:11 750:10");
  EXPECT_EQ(changes(play(scenario + ", 'model': {'scaleInWaitsForCooldown': true}"), 2), "690:11 1170:10");
}

TEST(Ec2, StepsFollowAwsWorkedExample) {
  EXPECT_EQ(
      changes(play(
          kEc2 +
          fixed(
              "[0, 50], [600, 60], [660, 50], [1200, 70], [1260, 50], [1800, 40], [1860, 50], [2400, 30], [2460, 50]") +
          exampleSteps(""))),
      "690:11 1290:14 1890:13 2490:10");
}

TEST(Ec2, InstancesThatWarmUpAreNotAddedTwice) {
  EXPECT_EQ(changes(play(kEc2 + fixed("[0, 50], [600, 60], [660, 62], [840, 70], [900, 50]") + exampleSteps(""))),
            "690:11 930:13");
}

TEST(Ec2, WarmupFallsBackToTheGroupsAndThenToTheDefaultCooldown) {
  const auto second = [](const std::string& group, const std::string& own) {
    return play(kHigh + "'group': {" + group + "}," +
                policies("{'type': 'step', " + alarmOn(">", 70) + own + ", 'steps': [{'lower': 0, 'adjustment': 1}]}"))
        .run.activities.at(1)
        .atSeconds;
  };
  EXPECT_EQ(second("'warmupSeconds': 90", ", 'warmupSeconds': 30"), 690 + 150 + 30);
  EXPECT_EQ(second("'warmupSeconds': 90", ""), 690 + 150 + 90);
  EXPECT_EQ(second("'defaultCooldownSeconds': 210", ""), 690 + 150 + 210);
}

TEST(Ec2, AStepDoesNotRemoveTwiceWhileOneTerminates) {
  const Outcome outcome =
      play(kLow + "'group': {'deregistrationDelaySeconds': 300}," +
           policies("{'type': 'step', " + alarmOn("<", 30) + ", 'steps': [{'upper': 0, 'adjustment': -1}]}"));
  EXPECT_EQ(changes(outcome, 2), "690:9 1050:8");
  EXPECT_TRUE(mentions(reasonAt(outcome, 750), "still terminating"));
}

TEST(Ec2, TheLimitsHoldAndTheLargestResultWins) {
  EXPECT_EQ(changes(play(kHigh + "'capacity': {'initial': 2, 'max': 3}," + policies(simple(3)))), "690:3");
  EXPECT_EQ(changes(play(kLow + "'capacity': {'initial': 3, 'min': 2}," + policies(simple(-2)))), "690:2");
  EXPECT_EQ(changes(play(kHigh + policies(simple(1) + "," + simple(2))), 1), "690:12");
  EXPECT_EQ(changes(play(kLow + "'capacity': {'initial': 8}," +
                         policies(simple(-3) + "," + simple(-25, ", 'adjustmentType': 'PercentChangeInCapacity'"))),
                    1),
            "690:6");
}

TEST(Ec2, BasicMonitoringReportsEveryFiveMinutes) {
  const std::string policy =
      "{'type': 'simple', 'adjustment': 1, 'alarm': {'metric': 'm', 'comparison': '>', 'threshold': 70, 'periodSeconds': 300, 'evaluationPeriods': 2}}";
  EXPECT_EQ(changes(play(kEc2 + fixed("[0, 50], [600, 90]", ", 'periodSeconds': 300") + policies(policy)), 1),
            "1230:11");
}

TEST(Ec2, SuspendedProcessesResume) {
  const auto suspending = [](const std::string& process) {
    return "'events': [{'type': 'suspend', 'atSeconds': 0, 'durationSeconds': 1000, 'process': '" + process + "'}";
  };
  for (const char* process : {"Launch", "AlarmNotification"})
    EXPECT_EQ(changes(play(kHigh + policies(simple(1)) + "," + suspending(process) + "]"), 1), "1050:11");
  EXPECT_EQ(changes(play(kLow + policies(simple(-1)) + "," + suspending("Terminate") + "]"), 1), "1050:9");
  EXPECT_EQ(play(kEc2 + suspending("ReplaceUnhealthy") + ", {'type': 'unhealthy', 'atSeconds': 100}]").run.serving,
            (Series{{0, 10}, {100, 9}, {1150, 10}}));
}

}  // namespace

}  // namespace scalecalc
