#include "engine/replay/doubts.h"

#include "engine/base/arithmetic.h"
#include "engine/simulation/outcome/outcome.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {

namespace {

bool saturates(const Series& serving, const Outcome& model) {
  Cursor servingAt(serving);
  return std::ranges::any_of(model.workload.demand, [&](const Demand& each) {
    return each.leastUnsaturated > 0 && servingAt.at(each.atSeconds).value <= each.leastUnsaturated;
  });
}

}  // namespace

Series sinceStartOf(const Scenario& scenario, const Series& recorded) {
  const Seconds zeroSeconds = startOf(scenario)->epochSeconds();
  Series steps;
  for (std::size_t i = indexAt(recorded, zeroSeconds); i < recorded.size(); ++i)
    steps.push_back({steps.empty() ? 0 : recorded[i].atSeconds - zeroSeconds, recorded[i].value});
  return steps;
}

void noteDoubts(Replay& replay, const ReplayOptions& options, ZoneLookup zones) {
  Scenario& scenario = replay.document->scenario;
  if (!scenario.service) return;
  RealService service = *scenario.service;
  const bool lacksArrivals =
      scenario.traffic && scenario.traffic->isQueue() && replay.service.series(kSentRole) == nullptr;
  service.loadIsGuessed = lacksArrivals || (replay.counts.steady && !options.values.contains("count"));

  service.hasLatencyGoal = replay.latencyGoal && replay.latencyGoal->healthyCpu;

  const bool hasLoad = replay.counts.known && !scenario.metrics.empty();
  if (const auto model = hasLoad ? outcomeOf(scenario, zones, Detail::Activities) : refuse("", {})) {
    const Series serving = sinceStartOf(scenario, replay.counts.serving);
    const std::int64_t actual = taskSecondsOf(serving, scenario.durationSeconds);
    // Like with like: a recorded count does not show the seconds for which a task starts or stops.
    const std::int64_t modelled = taskSecondsOf(model->run.serving, scenario.durationSeconds);
    if (actual > 0 && modelled > 0)
      service.billedPercent =
          std::clamp<Micro>(mulDivRound(10'000, actual, modelled) * (kOne / 100), 1, kMostBilledPercent);
    service.loadWasHidden = !scenario.traffic && saturates(serving, *model);
    if (service.modelDrifts()) replay.coverage.assume(msg::kModelDrifts(mulDivRound(100, modelled, actual)));
  }
  scenario.service = {std::make_shared<const RealService>(std::move(service))};
}

}  // namespace scalecalc
