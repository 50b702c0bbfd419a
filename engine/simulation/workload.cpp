#include "engine/simulation/workload.h"

#include "engine/base/arithmetic.h"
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

Series ownLoadOf(const Metric& metric, Seconds durationSeconds) {
  return metric.shape ? pointsOf(*metric.shape, durationSeconds) : metric.points;
}

Series loadOf(const Scenario& scenario, const Metric& metric, const Series& arrivals) {
  if (metric.hasOwnLoad()) return ownLoadOf(metric, scenario.durationSeconds);
  if (!scenario.traffic || metric.reads == Reads::RunningCount) return {{0, 0}};
  const double perArrival = metric.reads == Reads::Cpu ? static_cast<double>(*metric.ceiling - metric.baseline) / kOne /
                                                             scenario.traffic->ratePerTask()
                                                       : kMinute;
  Series load = arrivals;
  for (Point& point : load) {
    if (point.value > 0)
      point.value = static_cast<Micro>(std::min(static_cast<double>(point.value) * perArrival, 1.0 * kMostAmount));
  }
  return load;
}

// What it takes to keep up with the arrivals, with nothing to spare.
std::vector<Demand> demandOf(const Traffic& traffic, const Series& arrivals) {
  const Micro perTask =
      traffic.isQueue() ? std::min(mulDivCeil(traffic.concurrency, kOne * kOne, traffic.secondsPerMessage), kMostAmount)
                        : traffic.perTaskPerSecond;
  return demandOf({.ceiling = perTask}, arrivals, perTask);
}

}  // namespace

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

std::optional<Micro> healthyLoadPerTask(const Scenario& scenario, const Metric& metric) {
  const auto level = metric.kind == MetricKind::Shared ? healthyLevel(scenario, metric) : std::nullopt;
  return level > metric.baseline ? std::optional(*level - metric.baseline) : std::nullopt;
}

Workload workloadOf(const Scenario& scenario) {
  Workload workload{.knowsNeed = scenario.traffic.has_value()};
  if (scenario.traffic) workload.arrivals = ownLoadOf(scenario.traffic->arrivals, scenario.durationSeconds);
  const auto add = [&](std::vector<Demand> own) {
    workload.demand = workload.demand.empty() ? std::move(own) : greaterOf(workload.demand, own);
  };
  bool cpuSaysAll = false;
  for (const Metric& metric : scenario.metrics) {
    workload.loads.push_back(loadOf(scenario, metric, workload.arrivals));
    if (!metric.hasOwnLoad() && metric.kind == MetricKind::Fixed) continue;
    const auto perTask = healthyLoadPerTask(scenario, metric);
    workload.knowsNeed = workload.knowsNeed || perTask;
    cpuSaysAll = cpuSaysAll || (metric.reads == Reads::Cpu && perTask && *perTask <= *metric.ceiling - metric.baseline);
    add(demandOf(metric, workload.loads.back(), perTask));
  }
  if (scenario.traffic && !cpuSaysAll) add(demandOf(*scenario.traffic, workload.arrivals));
  if (workload.demand.empty()) workload.demand.emplace_back();
  // With no yardstick at all nothing is needed, and the surplus is what lies above the minimum.
  for (Demand& each : workload.demand) each.needed = workload.knowsNeed ? each.needed : 0;
  return workload;
}

Series neededOf(const std::vector<Demand>& demand) {
  Series needed;
  for (const Demand& each : demand) hold(needed, each.atSeconds, each.needed);
  return needed;
}

}  // namespace scalecalc
