#include <deque>

#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

// Twenty tasks at 50 % can serve 2,000 a second, and 3,000 come from 600 s on.
std::string tripling(const std::string& more = "") {
  return "'capacity': {'initial': 20, 'min': 20, 'max': 500}, 'traffic': {'type': 'requests', 'perTaskPerSecond': 100, 'points': [[0, 1000], [600, 3000]]" +
         more + "},";
}

std::string reading(const std::string& reads) { return "'metrics': [{'name': 'm', 'reads': '" + reads + "'}],"; }

std::string trackingAt(int target) {
  return policies("{'type': 'targetTracking', 'metric': 'm', 'target': " + std::to_string(target) + "}");
}

std::string queue(int tasks, const std::string& members) {
  return "'capacity': {'initial': " + std::to_string(tasks) +
         ", 'min': 0, 'max': 500}, 'traffic': {'type': 'queue', 'secondsPerMessage': 2, " + members + "},";
}

Micro datapointAt(const Outcome& outcome, Seconds atSeconds) {
  return valueAt(outcome.run.timeline->datapoints[0], atSeconds);
}

TEST(Requests, FailUntilTheFirstJumpRuns) {
  const Summary summary = play(tripling() + reading("cpu") + trackingAt(50)).run.summary;
  EXPECT_EQ(summary.arrivals, 600 * 1'000 + 6'600 * 3'000);
  EXPECT_EQ(summary.overloadedSeconds, 180 + 150 + 60);
  EXPECT_EQ(summary.failedRequests, 390'000);
  // An instance's lag is 30 s, and it takes 150 s to launch.
  EXPECT_EQ(play("'platform': 'ec2'," + tripling() + reading("cpu") + trackingAt(50)).run.summary.failedRequests,
            360'000);
}

TEST(Requests, PerTargetSizeASpikeInOneJumpWhereCpuDoubles) {
  EXPECT_EQ(changes(play(tripling() + reading("cpu") + trackingAt(50)), 1), "930:40");
  EXPECT_EQ(changes(play(tripling() + reading("requestsPerTarget") + trackingAt(3'000)), 1), "930:60");
}

TEST(Requests, RetriesFailNoMoreUsersButMakeAPolicyOnThemOvershoot) {
  const Outcome counted = play(tripling(", 'retries': 2") + reading("requests") + policies(""));
  EXPECT_EQ((datapointAt(counted, 900) / 60 + kOne / 2) / kOne, 6'522);
  EXPECT_EQ(datapointAt(play(tripling() + reading("failedRequests") + policies("")), 900), 60'000 * kOne);
  const Outcome tracked = play(tripling(", 'retries': 2") + reading("requestsPerTarget") + trackingAt(3'000));
  EXPECT_EQ(changes(tracked, 1), "930:131");  // 6,522 ÷ 50 a second
  EXPECT_EQ(tracked.run.summary.failedRequests, 390'000);
  EXPECT_TRUE(finds(tracked, "retries-overshoot"));
  EXPECT_FALSE(finds(play(tripling() + reading("requestsPerTarget") + trackingAt(3'000)), "retries-overshoot"));
}

TEST(Queue, DrainsAtTheRateOfItsTasks) {
  const Outcome outcome = play(queue(200, "'initialBacklog': 200000") + reading("queueDepth") + policies(""));
  const Summary& summary = outcome.run.summary;
  EXPECT_EQ(summary.drainedAtSeconds, 2'000);
  EXPECT_EQ(summary.longestWaitSeconds, 2'000);
  EXPECT_EQ(summary.peakBacklog, 200'000);
  // The 200 messages in work are not visible.
  EXPECT_EQ(datapointAt(outcome, 600), (200'000 - 630 * 100 - 200) * kOne);
  // No task is surplus while it has work.
  EXPECT_EQ(summary.surplusTaskSeconds, 200 * (7'200 - 2'000));
  EXPECT_EQ(play(queue(200, "'initialBacklog': 200000, 'concurrency': 4") + policies("")).run.summary.drainedAtSeconds,
            500);
  EXPECT_FALSE(play(queue(20, "'initialBacklog': 5, 'points': [[0, 10]]") + policies("")).run.summary.drainedAtSeconds);
}

TEST(Queue, MessagesLeaveInOrder) {
  // 30 a second come for 600 s, and 10 a second leave. The one that leaves at 930 s came at 310 s.
  const std::string burst = queue(20, "'points': [[0, 30], [600, 0]]");
  const Outcome outcome = play(burst + reading("oldestMessageAge") + policies(""));
  EXPECT_EQ(datapointAt(outcome, 900), 620 * kOne);
  EXPECT_EQ(outcome.run.summary.peakBacklog, 12'000);
  EXPECT_EQ(outcome.run.summary.longestWaitSeconds, 1'200);
  EXPECT_EQ(outcome.run.summary.drainedAtSeconds, 1'800);
  EXPECT_EQ(datapointAt(play(burst + reading("backlogPerTask") + policies("")), 900),
            (18'000 - 9'300 - 20) * kOne / 20);
  EXPECT_EQ(datapointAt(play(queue(20, "'points': [[0, 4]]") + reading("cpu") + policies("")), 900), 40 * kOne);
}

std::string worker(const std::string& expression) {
  return "'metrics': [{'name': 'm', 'expression': '" + expression +
         "'}, {'name': 'q', 'reads': 'queueDepth'}, {'name': 'n', 'reads': 'runningCount'}],";
}

TEST(Queue, AWorkerWakesFromZeroOnlyIfItsCountIsFilled) {
  for (const char* expression : {"q / n", "IF(n > 0, q / n, q)"}) {
    const Outcome outcome = play(queue(0, "'initialBacklog': 1000") + worker(expression) + trackingAt(100));
    EXPECT_EQ(changes(outcome), "");
    EXPECT_TRUE(finds(outcome, "cannot-wake"));
  }
  const Outcome woken =
      play(queue(0, "'initialBacklog': 1000") + worker("IF(FILL(n, 0) > 0, q / FILL(n, 0), q)") + trackingAt(100));
  EXPECT_EQ(changes(woken, 1), "30:10");
  EXPECT_FALSE(finds(woken, "cannot-wake"));
}

TEST(Queue, OneMessageNeverPassesCopilotsTargetOfOne) {
  const auto with = [](int messages) {
    return play(queue(0, "'initialBacklog': " + std::to_string(messages)) + worker("CEIL(q / MAX([n, 1]))") +
                trackingAt(1));
  };
  EXPECT_TRUE(finds(with(1), "too-few-to-wake"));
  EXPECT_EQ(with(1).run.summary.finalBacklog, 1);
  EXPECT_FALSE(finds(with(2), "too-few-to-wake"));
  EXPECT_EQ(with(2).run.summary.finalBacklog, 0);
}

TEST(Queue, CdksStepsFollowTheFiveMinuteMaximum) {
  const std::string alarm = ", 'periodSeconds': 300";
  const Outcome outcome = play(
      queue(1, "'initialBacklog': 600") +
      "'metrics': [{'name': 'm', 'reads': 'queueDepth', 'source': {'statistic': 'Maximum'}}, {'name': 'cpu', 'reads': 'cpu'}]," +
      policies(
          "{'type': 'step', " + alarmOn(">=", 100, alarm) +
          ", 'steps': [{'lower': 0, 'upper': 400, 'adjustment': 1}, {'lower': 400, 'adjustment': 5}]}," +
          "{'type': 'step', " + alarmOn("<=", 0, alarm) +
          ", 'steps': [{'upper': 0, 'adjustment': -1}]}, {'type': 'targetTracking', 'metric': 'cpu', 'target': 50}"));
  EXPECT_EQ(changes(outcome, 1), "30:6");
  // One task does 45 messages in 90 s, and six take 185 s for the other 555.
  EXPECT_EQ(outcome.run.summary.drainedAtSeconds, 275);
  EXPECT_EQ(outcome.run.summary.finalCount, 0);
}

TEST(Queue, TrackingRawDepthIsNamed) {
  EXPECT_TRUE(finds(play(queue(1, "'initialBacklog': 5000") + reading("queueDepth") + trackingAt(100)),
                    "metric-ignores-count"));
  EXPECT_FALSE(finds(play(queue(1, "'initialBacklog': 5000") + reading("backlogPerTask") + trackingAt(100)),
                     "metric-ignores-count"));
}

TEST(Queue, OneThatWasIdleForSixHoursReportsLate) {
  const auto firstAt = [](int hours) {
    return play("'durationSeconds': 36000," +
                queue(0, "'points': [[0, 0], [" + std::to_string(hours * kHour) + ", 10]]") + reading("queueDepth") +
                trackingAt(100));
  };
  EXPECT_EQ(firstAt(5).run.activities.front().atSeconds, 5 * kHour + 330);
  EXPECT_FALSE(finds(firstAt(5), "queue-asleep"));
  // Three datapoints from 900 s on, of which the alarm needs all.
  EXPECT_EQ(firstAt(7).run.activities.front().atSeconds, 7 * kHour + 900 + 330);
  EXPECT_TRUE(finds(firstAt(7), "queue-asleep"));
}

TEST(Traffic, AMetricSaysWhatItLacks) {
  EXPECT_EQ(documentWith(reading("cpu") + policies("")).error().place, "metrics[0].reads");
  EXPECT_TRUE(
      mentions(documentWith(tripling() + reading("queueDepth") + policies("")).error().reason.en, "needs a queue"));
  EXPECT_EQ(documentWith(tripling(", 'initialBacklog': 5") + policies("")).error().place, "traffic.initialBacklog");
}

Scenario randomTraffic(Dice& dice, bool isQueue) {
  std::string points = "[0, " + std::to_string(dice.between(0, 20)) + "]";
  for (Seconds at = dice.between(1, 900); at < 7'200; at += dice.between(1, 1'500))
    points += ", [" + std::to_string(at) + ", " + std::to_string(dice.oneIn(3) ? 0 : dice.between(0, 60)) + "]";
  const std::string own =
      isQueue ? "'type': 'queue', 'secondsPerMessage': 1, 'initialBacklog': " + std::to_string(dice.between(0, 3'000))
              : "'type': 'requests', 'perTaskPerSecond': 1, 'retries': " + std::to_string(dice.between(0, 2));
  return documentWith(std::string(dice.oneIn(2) ? "'platform': 'ec2'," : "") + "'capacity': {'initial': " +
                      std::to_string(dice.between(1, 20)) + "}, 'traffic': {" + own + ", 'points': [" + points + "]}," +
                      reading(dice.oneIn(2) ? "cpu" : (isQueue ? "backlogPerTask" : "requestsPerTarget")) +
                      trackingAt(static_cast<int>(dice.between(30, 80))))
      ->scenario;
}

// Each whole request or message is followed second by second, with none of the engine's arithmetic.
TEST(Traffic, EveryRequestIsServedOrFailedAndEveryMessageIsDoneOrWaiting) {
  Dice dice(14);
  for (int round = 0; round < 60; ++round) {
    const bool isQueue = round % 2 == 0;
    const Outcome outcome = *outcomeOf(randomTraffic(dice, isQueue), nullptr, Detail::Activities);
    const Summary& summary = outcome.run.summary;
    std::deque<Seconds> waiting(outcome.scenario.traffic->initialBacklog, 0);
    Count done = 0;
    Count failed = 0;
    Count peak = std::ssize(waiting);
    Seconds longest = 0;
    for (Seconds at = 0; at < 7'200; ++at) {
      waiting.insert(waiting.end(), valueAt(outcome.scenario.traffic->arrivals.points, at) / kOne, at);
      if (!waiting.empty()) longest = std::max(longest, at - waiting.front());
      for (Count free = valueAt(outcome.run.serving, at); free > 0 && !waiting.empty(); --free, ++done)
        waiting.pop_front();
      if (!isQueue) failed += std::ssize(std::exchange(waiting, {}));
      peak = std::max<Count>(peak, std::ssize(waiting));
    }
    SCOPED_TRACE(printJson(scenarioJson(outcome.scenario)));
    ASSERT_EQ(summary.arrivals, done + summary.failedRequests + summary.finalBacklog);
    ASSERT_EQ(summary.failedRequests, failed);
    ASSERT_EQ(summary.peakBacklog, peak);
    ASSERT_NEAR(summary.longestWaitSeconds, longest, 2);
  }
}

TEST(Traffic, MoreTasksNeverFailMoreNorKeepMessagesLonger) {
  Dice dice(41);
  for (int round = 0; round < 100; ++round) {
    Scenario scenario = randomTraffic(dice, round % 2 == 0);
    scenario.scaling.policies.clear();
    const Summary fewer = outcomeOf(scenario, nullptr, Detail::Activities)->run.summary;
    scenario.capacity.initial += dice.between(1, 30);
    const Summary more = outcomeOf(scenario, nullptr, Detail::Activities)->run.summary;
    ASSERT_LE(more.failedRequests, fewer.failedRequests);
    ASSERT_LE(more.longestWaitSeconds, fewer.longestWaitSeconds);
    ASSERT_EQ(readDocument(scenarioJson(scenario))->scenario.traffic, scenario.traffic);
  }
}

}  // namespace
}  // namespace scalecalc
