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
  std::vector<Demand> demand;
  const Micro fullLoad = metric.ceiling ? *metric.ceiling - metric.baseline : 0;
  for (const Point& point : load) {
    Demand next{demand.empty() ? 0 : point.atSeconds};
    if (point.value > 0 && perTask) next.needed = std::min(ceilDiv(point.value, *perTask), kMostNeeded);
    if (point.value > 0 && fullLoad > 0) {
      const bool shared = metric.kind == MetricKind::Shared;
      next.leastUnsaturated = shared ? point.value / fullLoad + 1 : (point.value >= fullLoad ? kMostNeeded : 0);
    }
    holdDemand(demand, next);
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
  return workload;
}

Series neededOf(const Workload& workload) {
  Series needed;
  for (const Demand& demand : workload.demand) hold(needed, demand.atSeconds, demand.needed);
  return needed;
}

}  // namespace scalecalc
