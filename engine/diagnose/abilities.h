#pragma once

#include "engine/scenario/scenario.h"

// What a policy or a schedule can ever do to the count, whatever the load.
namespace scalecalc {

// From 0 to its metric's ceiling. A sum over a longer period has none.
Range readingsOf(const Policy& policy, const Scenario& scenario);
Reach reachOf(const Policy& policy, const Scenario& scenario);
// Whether it could add one to a count of 0.
bool canAddFromZero(const Policy& policy, const Scenario& scenario);
bool anyPolicyCanAdd(const Scenario& scenario);
bool anyPolicyCanRemove(const Scenario& scenario);
// Whether all its steps lie where its alarm is off.
bool stepsAreOnTheOffSide(const Policy& policy);

bool anyScheduleRaises(const Scenario& scenario);

}  // namespace scalecalc
