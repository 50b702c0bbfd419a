#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

Spread spreadOfPlaying(const std::string& members) {
  Outcome outcome = play(members);
  addRanges(outcome);
  return outcome.spread;
}

// Ten tasks read 80 from 600 s on, so the high alarm has its three datapoints at 780 s.
std::string riseAt600(const std::string& ofMetric = "") {
  return shared("[0, 500], [600, 800]", ofMetric) + policies(tracking());
}

TEST(Ranges, AMetricWithNoLagOfItsOwnHasItsPlatforms) {
  const Ranged first = *spreadOfPlaying(riseAt600()).firstScaleOutSeconds;
  EXPECT_EQ(first.usual(), 780 + 150);
  EXPECT_EQ(first.range(), (Range{780 + 90, 780 + 210}));
  EXPECT_EQ(first.chiefDoubt(), Doubt::Lag);
  EXPECT_EQ(spreadOfPlaying("'platform': 'ec2'," + riseAt600()).firstScaleOutSeconds->range(), (Range{780, 780 + 60}));
}

TEST(Ranges, AMetricsLagBeatsTheModelsAndAGivenOneKeepsHalfAMinute) {
  const std::string model = "'model': {'alarmLagSeconds': 200},";
  EXPECT_EQ(spreadOfPlaying(model + riseAt600()).firstScaleOutSeconds->range(), (Range{950, 1'010}));
  EXPECT_EQ(spreadOfPlaying(model + riseAt600(", 'lagSeconds': 20")).firstScaleOutSeconds->range(), (Range{780, 830}));
  const Ranged queue =
      *spreadOfPlaying(riseAt600(", 'lagSeconds': 110, 'lagRangeSeconds': [60, '3m']")).firstScaleOutSeconds;
  EXPECT_EQ(queue.usual(), 890);
  EXPECT_EQ(queue.range(), (Range{840, 960}));
}

TEST(Ranges, SaturationLastsFromTheSoonestRunToTheLatest) {
  // Ten tasks cannot carry 1,200, and the first jump to 20 can. It runs 180 s, the lag and the start after the rise.
  const std::string members = shared("[0, 500], [600, 1200]", ", 'ceiling': 100") + policies(tracking());
  const Spread spread = spreadOfPlaying(members);
  EXPECT_EQ(spread.saturatedSeconds.usual(), 180 + 150 + 60);
  EXPECT_EQ(spread.saturatedSeconds.range(), (Range{180 + 90 + 30, 180 + 210 + 90}));
  EXPECT_EQ(valueAt(spread.serving.fewest, 1'000), 10);
  EXPECT_EQ(valueAt(spread.serving.most, 1'000), 20);
  // A start time that was given is exact.
  EXPECT_EQ(spreadOfPlaying("'capacity': {'startSeconds': 45}," + members).saturatedSeconds.range(),
            (Range{180 + 90 + 45, 180 + 210 + 45}));
}

TEST(Ranges, AScheduleMayRunLate) {
  const std::string schedule =
      "'start': '2026-01-05T00:00Z', 'schedules': [{'schedule': 'at(2026-01-05T00:10:00)', 'min': 20}]";
  const Spread spread = spreadOfPlaying(schedule);
  EXPECT_EQ(spread.firstScaleOutSeconds->range(), (Range{600, 660}));
  EXPECT_EQ(spread.firstScaleOutSeconds->chiefDoubt(), Doubt::ScheduleDelay);
  EXPECT_EQ(spread.peakCount.range(), (Range{20, 20}));
  EXPECT_FALSE(spread.firstScaleInSeconds);
  EXPECT_EQ(spreadOfPlaying("'platform': 'ec2'," + schedule).firstScaleOutSeconds->range(), (Range{600, 720}));
}

TEST(Ranges, ABadRangeOfTheLagIsRefusedAtItsPlace) {
  for (const char* range : {"[90]", "[210, 90]", "90"})
    EXPECT_EQ(documentWith(riseAt600(std::string(", 'lagRangeSeconds': ") + range)).error().place,
              "metrics[0].lagRangeSeconds");
  EXPECT_EQ(documentWith(riseAt600(", 'lagRangeSeconds': [0, -1]")).error().place, "metrics[0].lagRangeSeconds[1]");
}

TEST(Ranges, TheLagFollowsTheSource) {
  const auto lagOfMetric = [](Metric metric, Platform platform = Platform::Ecs) {
    giveSourceLag(metric, platform);
    return metric.lagSeconds ? std::to_string(*metric.lagSeconds) + " " + printJson(rangeJson(*metric.lagRangeSeconds))
                             : "none";
  };
  EXPECT_EQ(lagOfMetric({.name = "cpu"}), "150 [90,210]");
  EXPECT_EQ(lagOfMetric({.name = "cpu"}, Platform::Ec2), "30 [0,60]");
  EXPECT_EQ(lagOfMetric({.name = "requests"}, Platform::Ec2), "150 [90,210]");
  EXPECT_EQ(lagOfMetric({.name = "cpu", .periodSeconds = 20}), "25 [0,45]");
  EXPECT_EQ(lagOfMetric({.source = {"AWS/SQS", "ApproximateNumberOfMessagesVisible"}}), "110 [60,180]");
  EXPECT_EQ(lagOfMetric({.source = {"Shop", "BusyWorkers"}}), "45 [15,120]");
  EXPECT_EQ(lagOfMetric({.source = {"AWS/RDS", "CPUUtilization"}}), "none");
  EXPECT_EQ(lagOfMetric({.name = "typed"}), "none");
}

}  // namespace
}  // namespace scalecalc
