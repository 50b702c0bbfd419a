#pragma once

#include "engine/estimate/estimate.h"
#include "engine/estimate/group_estimate.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// The load changes this long after a scenario made from an estimate starts.
inline constexpr Seconds kLeadInSeconds = 10 * kMinute;

// The same question for the simulator.
Scenario scenarioOf(const Estimate& result);
Scenario scenarioOf(const GroupEstimate& result);

}  // namespace scalecalc
