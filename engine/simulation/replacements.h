#pragma once

#include "engine/aws/policies/timers.h"
#include "engine/simulation/fleet.h"

namespace scalecalc {

// What the platform does on its own, whatever the scaler wants: it replaces the unhealthy, and rolls out deployments.
class Replacements {
 public:
  Replacements(const Scenario& scenario, const Timers& timers, Fleet& fleet);

  void beginDeployment(const Deployment& event);
  bool isUnderWay() const { return oldCount_ > 0 || fleet_.in(Stage::Unhealthy) > 0; }
  // Stops those whose turn it is. Returns how many members the fleet should have beyond the desired count.
  Count advance(Count desired, Seconds nowSeconds);
  // Those that run and take none of the load. ECS counts them as running all the same.
  Count runningBeside() const { return startsFirst_ ? fleet_.in(Stage::Overlapping) + fleet_.in(Stage::Unhealthy) : 0; }

 private:
  Count roomAbove(Count desired) const { return percentages_.mostOf(desired) - desired; }
  Count replaceUnhealthy(Count desired, Seconds nowSeconds);
  void rollOut(Count desired, Seconds nowSeconds);

  const DeploymentSettings& ofService_;
  const Timers& timers_;
  Fleet& fleet_;
  bool startsFirst_;
  DeploymentSettings percentages_;  // In force.
  Count oldCount_ = 0;              // Of the version that is being replaced.
};

}  // namespace scalecalc
