#pragma once

#include "engine/scenario/scenario.h"
#include "engine/simulation/workload.h"

namespace scalecalc {

// From a time on, the count that a predictive policy holds.
struct Floor {
  Seconds atSeconds = 0;
  Count count = 0;
  int policy = -1;
};

// The policy's own if it has AWS's. Otherwise each hour has the greatest need of that hour of the day before.
Series forecastOf(const Policy& policy, const Scenario& scenario, const Workload& workload);
// The part of a forecast that bears on those seconds, timed from their start.
Series forecastWithin(const Series& forecast, const Range& seconds);
// The highest of the policies that scale, oldest first. Empty if none does.
std::vector<Floor> floorsOf(const Scenario& scenario, const Workload& workload);

}  // namespace scalecalc
