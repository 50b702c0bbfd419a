#pragma once

#include "engine/estimate/plan.h"

// A plan's scheduled actions, as AWS takes them.
namespace scalecalc {

// Left between a step of the plan and what it prepares for.
inline constexpr Seconds kPlanSpareSeconds = 5 * kMinute;

struct PlanAction {
  Seconds atSeconds;
  Schedule schedule;
};

struct ActionOptions {
  Repeat repeat = Repeat::Once;
  bool sheds = false;  // The maximum dips as the minimum goes back, and follows it a few minutes later.
  std::optional<Seconds> restoreMaximumSeconds;
};

// at(2026-11-12T20:00:00)
std::string oneOffAt(Seconds localSeconds);

// One that raises the minimum, one that restores it, and one for the maximum if that moved. None if the minimum is
// enough already.
std::vector<PlanAction> actionsOf(const Plan& plan, const ActionOptions& options);

}  // namespace scalecalc
