#pragma once

#include "engine/simulation/run.h"
#include "engine/simulation/workload.h"

namespace scalecalc {

// In the order that they are told.
enum class FindingKind {
  CannotWake,
  TooFewToWake,
  QueueAsleep,
  LaunchesAbandoned,
  TracksRawDepth,
  RetriesOvershoot,
  MaximumReached,
  PolicyBlocksScaleIn,
  PoliciesFight,
  KeepsSwinging,
  StuckAboveMinimum,
  HeldByDeployment,
  HeldBySuspension,
  HeldByCooldown,
  MetricIgnoresCount,
  ZeroCooldown,
};
std::string_view nameOf(FindingKind kind);

// Something about the settings that a review would want pointed out, with where the timeline shows it.
struct Finding {
  FindingKind kind;
  Decision example;  // Its reason names the policy.
  // The longest unbroken stretch, which is empty if the settings alone are the evidence.
  Seconds fromSeconds = 0;
  Seconds toSeconds = 0;
  Seconds totalSeconds = 0;
  int otherPolicy = -1;
  Count times = 0;
  // The ends of a swing.
  Count lowest = 0;
  Count highest = 0;
};

// Without a timeline, only those that the settings and the activities show.
std::vector<Finding> findingsOf(const Scenario& scenario, const Workload& workload, const Run& run);

}  // namespace scalecalc
