#include "engine/simulation/workload.h"

#include "engine/core/arithmetic.h"
#include "engine/simulation/shapes.h"

namespace scalecalc {
namespace {

// Far past any fleet, and small enough that its task-seconds can be summed.
constexpr Count kMostNeeded = 1'000'000'000;

void holdDemand(std::vector<Demand>& demand, const Demand& next) {
  if (!demand.empty() && demand.back().atSeconds == next.atSeconds) demand.pop_back();
  if (demand.empty() || demand.back().needed != next.needed || demand.back().leastUnsaturated != next.leastUnsaturated)
    demand.push_back(next);
}

std::vector<Demand> demandOf(const Metric& metric, const Series& load, std::optional<Micro> perTask) {
  std::vector<Demand> demand{{}};
  const Micro fullLoad = metric.ceiling ? *metric.ceiling - metric.baseline : 0;
  const bool shared = metric.kind == MetricKind::Shared;
  for (auto point = load.begin(); point != load.end();) {
    const Micro value = point->value;
    Demand next{point == load.begin() ? 0 : point->atSeconds, perTask ? value : kMissing};
    // The loads that ask the same as this one. Most points stay within them, and are passed over without a division.
    Micro least = std::min<Micro>(value, 1);
    Micro most = value > 0 ? std::numeric_limits<Micro>::max() : value;
    if (value > 0 && perTask) {
      const Count needed = ceilDiv(value, *perTask);
      next.needed = std::min(needed, kMostNeeded);
      most = needed * *perTask;
      least = most - *perTask + 1;
    }
    if (value > 0 && fullLoad > 0) {
      const Count full = value / fullLoad;
      next.leastUnsaturated = shared ? full + 1 : (full > 0 ? kMostNeeded : 0);
      least = std::max(least, full * fullLoad);
      most = std::min(most, (full + 1) * fullLoad - 1);
    }
    holdDemand(demand, next);
    point =
        std::find_if(point + 1, load.end(), [&](const Point& each) { return each.value < least || each.value > most; });
  }
  return demand;
}

std::vector<Demand> greaterOf(const std::vector<Demand>& first, const std::vector<Demand>& second) {
  std::vector<Demand> both;
  Cursor a(first);
  Cursor b(second);
  for (Seconds at = 0; at != kNever; at = std::min(a.nextSeconds(), b.nextSeconds())) {
    const Demand& one = a.at(at);
    const Demand& other = b.at(at);
    holdDemand(both, {at, std::max(one.needed, other.needed), std::max(one.leastUnsaturated, other.leastUnsaturated)});
  }
  return both;
}

}  // namespace

std::optional<Micro> healthyLoadPerTask(const Scenario& scenario, const Metric& metric) {
  const auto level = metric.kind == MetricKind::Shared ? healthyLevel(scenario, metric) : std::nullopt;
  return level > metric.baseline ? std::optional(*level - metric.baseline) : std::nullopt;
}

Workload workloadOf(const Scenario& scenario) {
  Workload workload;
  for (const Metric& metric : scenario.metrics) {
    workload.loads.push_back(metric.shape ? pointsOf(*metric.shape, scenario.durationSeconds) : metric.points);
    const auto perTask = healthyLoadPerTask(scenario, metric);
    workload.hasYardstick = workload.hasYardstick || perTask;
    std::vector<Demand> own = demandOf(metric, workload.loads.back(), perTask);
    workload.demand = workload.demand.empty() ? std::move(own) : greaterOf(workload.demand, own);
  }
  if (workload.demand.empty()) workload.demand.emplace_back();
  // With no yardstick at all nothing is needed, and the surplus is what lies above the minimum.
  for (Demand& each : workload.demand) each.needed = workload.hasYardstick ? each.needed : 0;
  return workload;
}

Series neededOf(const Workload& workload) {
  Series needed;
  for (const Demand& demand : workload.demand) hold(needed, demand.atSeconds, demand.needed);
  return needed;
}

}  // namespace scalecalc
