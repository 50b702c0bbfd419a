#include "engine/simulation/simulator.h"

#include <cassert>

#include "engine/simulation/control_loop.h"
#include "engine/simulation/summary.h"
#include "engine/simulation/traffic_totals.h"

namespace scalecalc {
namespace {

// How often a run that may end early is looked at.
constexpr Seconds kStrideSeconds = 3 * kHour;

bool hasShownEnough(const Run& run, const RunOptions& options) {
  if (options.mostHarm && options.mostHarm->isPassedBy(run.summary)) return true;
  return options.highestCount && run.desired.back().value >= *options.highestCount;
}

}  // namespace

Run simulate(const Scenario& scenario, const Workload& workload, const Agenda& agenda, const RunOptions& options) {
  assert(workload.loads.size() == scenario.metrics.size() && scenario.scaling.policies.size() <= kMostPolicies);
  assert(std::ranges::is_sorted(agenda, {}, &AgendaItem::atSeconds));
  Run run;
  const bool explains = options.detail == Detail::Timeline;
  if (options.detail != Detail::Activities) run.timeline.emplace();
  if (explains) run.timeline->decisions.reserve(scenario.durationSeconds / kMinute + 1 + agenda.size());
  run.activities.reserve(std::min<Seconds>(scenario.durationSeconds / (6 * kMinute), 8'192));
  ControlLoop loop(scenario, workload, run, explains);
  const Series& minimum = options.minimum != nullptr ? *options.minimum : run.minimum;
  const Seconds endSeconds = scenario.durationSeconds;
  CapacityTotals capacity(run, workload.demand, minimum);
  if (loop.queue() != nullptr) {
    // What a queue asks is known only at the end.
    loop.playUntil(endSeconds, agenda);
    addQueueTotals(run, *loop.queue(), workload, endSeconds);
    CapacityTotals(run, run.demandOf(workload), minimum).addUntil(endSeconds);
  } else {
    auto requests = scenario.traffic.transform([&](const Traffic&) { return RequestTotals(run, scenario, workload); });
    for (Seconds at = 0; at < endSeconds && !hasShownEnough(run, options);) {
      at = options.mostHarm || options.highestCount ? std::min(at + kStrideSeconds, endSeconds) : endSeconds;
      loop.playUntil(at, agenda);
      capacity.addUntil(at);
      if (requests) requests->addUntil(at);
    }
  }
  run.summary.taskSeconds = loop.finish();
  addCounts(run);
  assert(run.summary.surplusTaskSeconds <= run.summary.taskSeconds);
  return run;
}

}  // namespace scalecalc
