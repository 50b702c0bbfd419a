#pragma once

#include "engine/estimate/group_estimate.h"
#include "engine/simulation/outcome/spread.h"

namespace scalecalc {

// From the load's change.
struct EstimateSpread {
  Ranged firstStepSeconds;
  Ranged lastStepSeconds;
  Ranged endSeconds;
  Envelope running;
  // Of a load that grows, where they are known.
  std::optional<Ranged> overloadedSeconds;
  std::optional<Ranged> failedRequests;
};

// From the first action.
struct GroupSpread {
  Ranged cooldownStartSeconds;
  Ranged nextActionSeconds;
  Ranged intervalSeconds;
  Ranged endSeconds;
};

// Each needs an estimate that has steps.
EstimateSpread spreadOf(const Estimate& result);
GroupSpread spreadOf(const GroupEstimate& result);

}  // namespace scalecalc
