#include "engine/replay/against.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/simulation/outcome/load_test.h"
#include "engine/words/catalog/load_test.h"

namespace scalecalc {
namespace {

using RunMeasure = HeldAgainst::Measure;

// The requests if there are any, and otherwise the load of the first policy's metric.
const Series& leadingLoadOf(const Scenario& scenario, const Workload& workload) {
  if (scenario.traffic || scenario.scaling.policies.empty()) return workload.arrivals;
  return workload.loads[metricIndex(scenario, scenario.scaling.policies.front().metric)];
}

struct Rise {
  Seconds atSeconds;
  Micro base;
  Seconds highSeconds;  // How long the load then stays up.
};

// It is sought backwards from the peak, since a real run also rises from nothing to its base. `share` of the peak is a
// little above that base.
std::optional<Rise> riseOf(const Series& load, double share, Seconds endSeconds) {
  const auto peak = static_cast<double>(peakOf(load));
  const auto isAbove = [&](double part) {
    return [=](const Point& each) { return static_cast<double>(each.value) > part * peak; };
  };
  auto first = std::ranges::find_if(load, isAbove(std::max(share, 0.8)));
  if (first == load.end()) return std::nullopt;
  const auto last = std::find_if_not(first, load.end(), isAbove(share));
  while (first != load.begin() && isAbove(share)(first[-1])) --first;
  if (first == load.begin() || first[-1].value == kMissing) return std::nullopt;

  Rise rise{first->atSeconds, first[-1].value, (last != load.end() ? last->atSeconds : endSeconds) - first->atSeconds};
  // A minute that holds the rise reads between the two levels, by how much of it came after.
  if (first + 1 != load.end() && first[1].atSeconds - first->atSeconds <= kMinute && first[1].value > first->value)
    rise.atSeconds +=
        mulDivRound(first[1].atSeconds - first->atSeconds, first[1].value - first->value, first[1].value - rise.base);
  return rise;
}

// A run's counts around its rise, predicted or real.
struct CountsAround {
  const Series& desired;
  const Series& serving;
  Range seconds;
  Seconds riseSeconds;

  std::optional<Seconds> sinceRise(Seconds atSeconds) const {
    return atSeconds < seconds.high ? std::optional(atSeconds - riseSeconds) : std::nullopt;
  }
  Count peak() const {
    Count most = valueAt(desired, seconds.low);
    for (const Point& point : pointsWithin(desired, seconds)) most = std::max(most, point.value);
    return most;
  }
  // `enough` serve the peak, and `rest` is where the prediction ends.
  std::optional<std::int64_t> of(RunMeasure measure, Count enough, Count rest) const {
    const Count before = valueAt(desired, seconds.low);
    if (measure == RunMeasure::Peak) return peak();
    if (measure == RunMeasure::FirstScaleOut)
      return sinceRise(firstWhere(desired, seconds.low, [&](Count each) { return each > before; }));
    if (measure == RunMeasure::CatchUp)
      return sinceRise(firstWhere(serving, riseSeconds, [&](Count each) { return each >= enough; }));
    if (peak() <= rest) return std::nullopt;
    const Seconds peakSeconds = firstWhere(desired, seconds.low, [most = peak()](Count each) { return each >= most; });
    return sinceRise(firstWhere(desired, peakSeconds, [&](Count each) { return each <= rest; }));
  }
};

// A k6 script holds a short level for longer, so the real load may be that of the script.
Checked<Outcome> nearerTo(Seconds realHighSeconds, Outcome written, double share, ZoneLookup zones,
                          Coverage& coverage) {
  const auto test = loadTestOf(written);
  if (!test || test->levelsHeldLonger == 0) return written;
  auto tested = outcomeOf(underLoadTest(written.scenario, *test), zones, Detail::Activities);
  const auto distanceOf = [&](const Outcome& each) {
    const auto rise = riseOf(each.workload.arrivals, share, each.scenario.durationSeconds);
    return rise ? std::abs(rise->highSeconds - realHighSeconds) : kNever;
  };
  if (!tested || distanceOf(written) <= distanceOf(*tested)) return written;
  coverage.assume(msg::kComparedAsTested);
  return tested;
}

std::optional<Ranged> predictionOf(const Outcome& predicted,
                                   const std::function<std::optional<std::int64_t>(const Run&)>& measure) {
  std::optional<Ranged> ranged = measure(predicted.run).transform([](std::int64_t usual) { return Ranged(usual); });
  if (!ranged) return ranged;
  ranged->admit(ranged->usual());
  forEachVariedRun(predicted, {}, [&](const Run& run, const Variation& variation) {
    if (const auto value = measure(run)) ranged->admit(*value, variation);
  });
  return ranged;
}

// What has not happened is a miss only if the files go on past the range.
std::optional<bool> fallsInRange(const HeldAgainst& held, Seconds observedSeconds, Seconds predictedSeconds) {
  if (held.predicted && held.actual) return held.predicted->range()->including(*held.actual) == held.predicted->range();
  if (held.measure == RunMeasure::FailedRequests) return std::nullopt;
  if (held.actual) return *held.actual < predictedSeconds ? std::optional(false) : std::nullopt;
  if (!held.predicted) return std::nullopt;
  return observedSeconds > held.predicted->range()->high ? std::optional(false) : std::nullopt;
}

void noteOtherLoad(const Series& real, const Rise& realRise, const Series& predicted, const Rise& rise,
                   Coverage& coverage) {
  if (realRise.base == 0 || rise.base == 0) return;
  const Micro realTimes = mulDivRound(kOne, peakOf(real), realRise.base);
  const Micro times = mulDivRound(kOne, peakOf(predicted), rise.base);
  if (5 * std::abs(realTimes - times) > times)
    coverage.assume(msg::kOtherLoadRan(decimal(realTimes, 1), decimal(times, 1)));
}

}  // namespace

Checked<Against> againstOf(const Scenario& prediction, const Replay& replay, const Symptoms& symptoms,
                           ZoneLookup zones) {
  auto predicted = outcomeOf(prediction, zones, Detail::Activities);
  if (!predicted) return refuse("against", predicted.error().told());
  const Series writtenLoad = leadingLoadOf(prediction, predicted->workload);
  if (peakOf(writtenLoad) <= valueAt(writtenLoad, 0)) return refuse("against", msg::kScenarioHasNoRise);
  const double baseShare =
      static_cast<double>(std::max<Micro>(writtenLoad.front().value, 0)) / static_cast<double>(peakOf(writtenLoad));
  const double share = baseShare + (1 - baseShare) / 10;

  if (!replay.document || !replay.counts.known) return refuse("against", msg::kFilesHaveNoRise);
  const Scenario& real = replay.document->scenario;
  const Workload realWorkload = workloadOf(real);
  const Series& realLoad = leadingLoadOf(real, realWorkload);
  const auto realRise = riseOf(realLoad, share, real.durationSeconds);
  if (!realRise) return refuse("against", msg::kFilesHaveNoRise);

  const Seconds zeroSeconds = startOf(real)->epochSeconds();
  Against against{.riseSeconds = zeroSeconds + realRise->atSeconds};
  predicted = nearerTo(realRise->highSeconds, std::move(*predicted), share, zones, against.coverage);
  const Seconds lengthSeconds = predicted->scenario.durationSeconds;
  const Series& load = leadingLoadOf(predicted->scenario, predicted->workload);
  const auto rise = riseOf(load, share, lengthSeconds);
  if (!rise) return refuse("against", msg::kScenarioHasNoRise);
  noteOtherLoad(realLoad, *realRise, load, *rise, against.coverage);

  const Range window{std::max(against.riseSeconds - rise->atSeconds, zeroSeconds), zeroSeconds + real.durationSeconds};
  // Unless the scenario moves before its rise too, what the real count did before then is no part of the test.
  const bool movesFirst =
      !predicted->run.activities.empty() && predicted->run.activities.front().atSeconds < rise->atSeconds;
  const Range counted{movesFirst ? window.low : against.riseSeconds, window.high};
  const CountsAround recorded{replay.counts.desired, replay.counts.serving, counted, against.riseSeconds};
  if (const Count first = valueAt(recorded.desired, counted.low); first != prediction.capacity.initial)
    against.coverage.assume(msg::kOtherCountRan(first, prediction.capacity.initial));
  const Summary& summary = predicted->run.summary;
  const Count enough = std::min(summary.peakNeeded, summary.peakCount);
  for (const RunMeasure measure : {RunMeasure::FirstScaleOut, RunMeasure::Peak, RunMeasure::CatchUp,
                                   RunMeasure::FailedRequests, RunMeasure::WayDown}) {
    const bool countsFailures = measure == RunMeasure::FailedRequests;
    if (countsFailures && !hasRequests(prediction)) continue;
    HeldAgainst& held = against.measures.emplace_back(
        measure, predictionOf(*predicted, [&](const Run& run) {
          return countsFailures ? run.summary.failedRequests
                                : CountsAround{run.desired, run.serving, {0, lengthSeconds}, rise->atSeconds}.of(
                                      measure, enough, summary.finalCount);
        }));
    if (!countsFailures) held.actual = recorded.of(measure, enough, summary.finalCount);
    if (countsFailures && symptoms.errors)
      held.actual = sumWithin(*symptoms.errors, {window.low, against.riseSeconds + lengthSeconds - rise->atSeconds});
    held.inRange = fallsInRange(held, window.high - against.riseSeconds, lengthSeconds - rise->atSeconds);
  }
  return against;
}

}  // namespace scalecalc
