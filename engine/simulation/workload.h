#pragma once

#include "engine/scenario/scenario.h"

namespace scalecalc {

// What the load asks of the fleet, from a time on.
struct Demand {
  Seconds atSeconds = 0;
  Count needed = 0;            // The least count that keeps every shared metric healthy, or kMissing.
  Count leastUnsaturated = 0;  // With fewer, some metric is at its ceiling.
};

// The side of a scenario that no scaling setting changes, so that a search works it out once.
struct Workload {
  Series arrivals;  // Of the traffic, a second.
  // By metric. For one that reads the traffic, the load that would give the same with no queue and no retries.
  std::vector<Series> loads;
  std::vector<Demand> demand;
  bool knowsNeed = false;  // Whether any metric says what is needed.
};
Workload workloadOf(const Scenario& scenario);

// Nothing if no count can bring the metric down to a healthy level, or it has none.
std::optional<Micro> healthyLoadPerTask(const Scenario& scenario, const Metric& metric);
Series neededOf(const std::vector<Demand>& demand);
std::vector<Demand> greaterOf(const std::vector<Demand>& first, const std::vector<Demand>& second);

}  // namespace scalecalc
