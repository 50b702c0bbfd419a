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

// Whole parts of a size. A load mostly stays within the same part from one point to the next, which spares a division.
class Parts {
 public:
  explicit Parts(Micro size) : size_(size) {}
  Count in(Micro amount) {
    if (amount < from_ || amount - from_ >= size_) {
      parts_ = amount / size_;
      from_ = parts_ * size_;
    }
    return parts_;
  }

 private:
  Micro size_;
  Micro from_ = 0;
  Count parts_ = 0;
};

std::vector<Demand> demandOf(const Metric& metric, const Series& load, std::optional<Micro> perTask) {
  std::vector<Demand> demand{{}};
  const Micro fullLoad = metric.ceiling ? *metric.ceiling - metric.baseline : 0;
  const bool shared = metric.kind == MetricKind::Shared;
  Parts healthy(perTask.value_or(1));
  Parts full(std::max<Micro>(fullLoad, 1));
  for (const Point& point : load) {
    Count needed = perTask ? point.value : kMissing;
    if (needed > 0) needed = std::min(healthy.in(point.value - 1) + 1, kMostNeeded);
    Count unsaturated = 0;
    if (point.value > 0 && fullLoad > 0)
      unsaturated = shared ? full.in(point.value) + 1 : (point.value >= fullLoad ? kMostNeeded : 0);
    if (needed != demand.back().needed || unsaturated != demand.back().leastUnsaturated)
      holdDemand(demand, {&point == load.data() ? 0 : point.atSeconds, needed, unsaturated});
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
