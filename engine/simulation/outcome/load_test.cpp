#include "engine/simulation/outcome/load_test.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/load_test.h"

namespace scalecalc {
namespace {

struct DraftLevel {
  Micro firstPerSecond;
  double requests = 0;
  Seconds seconds = 0;
  bool isSlope = false;  // It is made of datapoints, or of the minutes of a ramp.
};

// Rates within a twentieth of each other are one level, at their mean.
std::vector<DraftLevel> draftLevelsOf(const Series& arrivals, Seconds durationSeconds) {
  std::vector<DraftLevel> levels;
  for (std::size_t i = 0; i < arrivals.size() && arrivals[i].atSeconds < durationSeconds; ++i) {
    const Micro perSecond = std::max<Micro>(arrivals[i].value, 0);
    const Seconds seconds =
        std::min(i + 1 < arrivals.size() ? arrivals[i + 1].atSeconds : kNever, durationSeconds) - arrivals[i].atSeconds;
    if (seconds == 0) continue;
    if (levels.empty() || 20 * std::abs(perSecond - levels.back().firstPerSecond) > levels.back().firstPerSecond)
      levels.push_back({.firstPerSecond = perSecond, .isSlope = true});
    DraftLevel& level = levels.back();
    level.requests += static_cast<double>(perSecond) / kOne * static_cast<double>(seconds);
    level.seconds += seconds;
    level.isSlope = level.isSlope && seconds <= kMinute;
  }
  return levels;
}

// From a change of the load until the slowest alarm on that side has acted, with a period to spare.
Seconds secondsToAct(const Scenario& scenario, bool onRise) {
  Seconds most = 0;
  for (const Policy& policy : scenario.scaling.policies) {
    const Metric& metric = metricOf(scenario, policy);
    for (const PolicyAlarm& alarm : alarmsOf(policy, modelFor(scenario, metric))) {
      if (alarm.enabled && alarm.settings.isHigh() == onRise)
        most = std::max(most, (alarm.settings.evaluationPeriods + 1) * alarm.settings.periodSeconds +
                                  lagOf(scenario, metric).rangeSeconds.high);
    }
  }
  return roundUpTo(most, kMinute);
}

}  // namespace

Seconds LoadTest::seconds() const {
  Seconds sum = 0;
  for (const Level& level : levels) sum += level.seconds;
  return sum;
}

Count LoadTest::requests() const {
  Count sum = 0;
  for (const Level& level : levels) sum += level.perMinute * level.seconds;
  return sum / kMinute;
}

Checked<LoadTest> loadTestOf(const Outcome& outcome) {
  const Scenario& scenario = outcome.scenario;
  if (!hasRequests(scenario) || peakOf(outcome.workload.arrivals) == 0) return refuse("", msg::kLoadTestNeedsRequests);
  const Seconds riseSeconds = secondsToAct(scenario, true);
  const Seconds fallSeconds = secondsToAct(scenario, false);
  std::vector<DraftLevel> drafts = draftLevelsOf(outcome.workload.arrivals, scenario.durationSeconds);
  const DraftLevel* highest = &*std::ranges::max_element(drafts, {}, &DraftLevel::firstPerSecond);

  LoadTest test;
  for (const DraftLevel& draft : drafts) {
    LoadTest::Level level{std::llround(draft.requests * kMinute / static_cast<double>(draft.seconds)), draft.seconds};
    // The first level is the rest before the test, and the schedules are timed by it.
    const bool isHeld = !test.levels.empty() && (!draft.isSlope || &draft == highest);
    const Seconds leastSeconds =
        !isHeld ? 0 : (level.perMinute > test.levels.back().perMinute ? riseSeconds : fallSeconds);
    // Once the count has come to rest, more of the last level shows nothing.
    if (&draft == &drafts.back() && !test.levels.empty() && !outcome.run.activities.empty()) {
      const Seconds restSeconds = scenario.durationSeconds - outcome.run.activities.back().atSeconds;
      level.seconds =
          std::clamp<Seconds>(roundUpTo(std::max<Seconds>(level.seconds - restSeconds, 0) + fallSeconds, kMinute),
                              std::min(level.seconds, leastSeconds), level.seconds);
    }
    test.levelsHeldLonger += level.seconds < leastSeconds ? 1 : 0;
    level.seconds = std::max(level.seconds, leastSeconds);
    test.levels.push_back(level);
  }
  if (test.seconds() > kLongestLoadTestSeconds)
    return refuse("", msg::kLoadTestTooLong(duration(test.seconds()), duration(kLongestLoadTestSeconds)));
  return test;
}

Scenario underLoadTest(Scenario scenario, const LoadTest& test) {
  Metric& arrivals = scenario.traffic->arrivals;
  arrivals.shape.reset();
  arrivals.points.clear();
  Seconds atSeconds = 0;
  for (const auto& [perMinute, seconds] : test.levels)
    arrivals.points.push_back({std::exchange(atSeconds, atSeconds + seconds), perMinute * kOne / kMinute});
  scenario.durationSeconds = std::max(scenario.durationSeconds, atSeconds);
  return scenario;
}

}  // namespace scalecalc
