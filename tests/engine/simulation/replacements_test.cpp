#include <gtest/gtest.h>

#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

Outcome steadyWith(const std::string& event, const std::string& more = "") {
  return play(shared("[0, 400]", ", 'ceiling': 100") + more + "'events': [{'atSeconds': 600, " + event + "}]");
}

Count unhealthyAt(const Outcome& outcome, Seconds atSeconds) {
  return valueAt(outcome.run.timeline->stages[static_cast<std::size_t>(Stage::Unhealthy)], atSeconds);
}

TEST(Deployments, RunOldAndNewWithinTheMaximumPercent) {
  for (const auto& [percent, running] : {std::pair{"200", 20}, {"150", 15}, {"400", 20}}) {
    const Outcome outcome =
        steadyWith("'type': 'deployment', 'durationSeconds': 300, 'maximumPercent': " + std::string(percent));
    EXPECT_EQ(outcome.run.runningAt(600), running);
    EXPECT_EQ(outcome.run.runningAt(900), 10);
    EXPECT_EQ(outcome.run.summary.taskSeconds, 10 * 7'200 + (running - 10) * 300);
  }
}

TEST(Deployments, WithNoRoomStopTheOldInWavesDownToTheHealthyPercent) {
  const Outcome outcome =
      steadyWith("'type': 'deployment', 'durationSeconds': 900, 'maximumPercent': 100, 'minimumHealthyPercent': 50");
  // Two waves of five, each a start time long.
  EXPECT_EQ(outcome.run.serving, (Series{{0, 10}, {600, 5}, {720, 10}}));
}

// AWS's roadmap has a report of 10 desired and 20 running that a step of one took to 21.
TEST(Deployments, CountBothVersionsInTheScalersBase) {
  const std::string scenario =
      fixed("[0, 0], [700, 90], [760, 0]") +
      policies("{'type': 'step', " + alarmOn(">", 50) + ", 'steps': [{'lower': 0, 'adjustment': 1}]}") +
      ", 'events': [{'type': 'deployment', 'atSeconds': 600, 'durationSeconds': 900}]";
  Outcome outcome = play(scenario);
  addRanges(outcome);
  EXPECT_EQ(outcome.run.activities.at(0).to, 21);
  EXPECT_EQ(outcome.spread.peakCount.range()->low, 11);
}

TEST(UnhealthyTasks, StopOnceTheirReplacementsServe) {
  const Outcome outcome = steadyWith("'type': 'unhealthy', 'count': 4");
  EXPECT_EQ(outcome.run.serving, (Series{{0, 10}, {600, 6}, {660, 10}}));
  EXPECT_EQ(unhealthyAt(outcome, 659), 4);
  EXPECT_EQ(unhealthyAt(outcome, 660), 0);
  EXPECT_EQ(outcome.run.summary.taskSeconds, 10 * 7'200 + 4 * (60 + 35));
}

TEST(UnhealthyTasks, WithNoRoomGoOneAtATime) {
  const Outcome outcome = steadyWith("'type': 'unhealthy', 'count': 3",
                                     "'deployment': {'maximumPercent': 100, 'minimumHealthyPercent': 50},");
  EXPECT_EQ(outcome.run.serving, (Series{{0, 10}, {600, 7}, {660, 8}, {720, 9}, {780, 10}}));
}

TEST(UnhealthyTasks, OfOverloadSpareAServiceThatKeepsUp) {
  EXPECT_EQ(steadyWith("'type': 'unhealthy', 'whenSaturated': true").run.serving, (Series{{0, 10}}));
}

Outcome workersSetTo(Count count, const std::string& queue) {
  return play("'traffic': {'type': 'queue', 'initialBacklog': 1000, 'secondsPerMessage': 120" + queue +
              "}, 'capacity': {'min': 0}, 'metrics': [{'name': 'm', 'reads': 'queueDepth'}], "
              "'events': [{'type': 'setDesired', 'atSeconds': 1200, 'count': " +
              std::to_string(count) + "}]");
}

TEST(MidJob, AMessageInWorkIsNotVisible) {
  // In the middle of the first minute, ten workers have done 2.5 messages and hold ten.
  EXPECT_EQ(valueAt(workersSetTo(10, "").run.timeline->datapoints[0], 0), 988 * kOne);
}

TEST(MidJob, AStoppedWorkerLosesAJobThatOutlastsItsStopTimeout) {
  // Of eight, the three in four with over 30 s to go, which are 45 s in on average.
  const Summary summary = workersSetTo(2, "").run.summary;
  EXPECT_EQ(summary.stoppedInMidJob, 6);
  EXPECT_EQ(summary.lostWorkSeconds, 6 * 45);
  EXPECT_EQ(summary.arrivals, 1'000);
  EXPECT_TRUE(finds(workersSetTo(2, ""), "stops-busy-workers"));
}

TEST(MidJob, ALongerStopTimeoutOrProtectionCuresIt) {
  EXPECT_EQ(workersSetTo(2, ", 'stopTimeoutSeconds': 120").run.summary.stoppedInMidJob, 0);
  const Outcome protectedWorkers = workersSetTo(2, ", 'protected': true");
  EXPECT_EQ(protectedWorkers.run.summary.stoppedInMidJob, 0);
  EXPECT_EQ(valueAt(protectedWorkers.run.serving, 3'600), 10);
}

TEST(MidJob, OneLongJobNeverEndsUnlessMessagesInFlightAreCounted) {
  const auto scenario = [](const std::string& expression) {
    return "'durationSeconds': 14400, 'capacity': {'initial': 0, 'min': 0, 'max': 1}, "
           "'traffic': {'type': 'queue', 'initialBacklog': 1, 'secondsPerMessage': 7200}, 'metrics': [{'name': 'm', 'expression': '" +
           expression +
           "'}, {'name': 'waiting', 'reads': 'queueDepth'}, {'name': 'taken', 'reads': 'messagesInFlight'}]," +
           policies("{'type': 'step', " + alarmOn(">", 0) +
                    ", 'steps': [{'lower': 0, 'adjustment': 1}]}, {'type': 'step', " +
                    alarmOn("<=", 0, ", 'evaluationPeriods': 5") + ", 'steps': [{'upper': 0, 'adjustment': -1}]}");
  };
  EXPECT_TRUE(answerTo(scenario("waiting")).headline.en.starts_with("No job ends: a worker is stopped in mid-job"));
  EXPECT_EQ(play(scenario("waiting + taken")).run.summary.finalBacklog, 0);
}

TEST(Settling, AddsAMinuteBetweenScaleOutsBehindALoadBalancer) {
  const auto gapWith = [](const std::string& capacity) {
    const Outcome outcome = play(fixed("[0, 60]") + capacity + policies(tracking(", 'scaleOutCooldownSeconds': 60")));
    return outcome.run.activities.at(1).atSeconds - outcome.run.activities.at(0).atSeconds;
  };
  EXPECT_EQ(gapWith(""), 180);
  EXPECT_EQ(gapWith("'capacity': {'settleSeconds': 0},"), 120);
}

}  // namespace
}  // namespace scalecalc
