#pragma once

#include "engine/scenario/scenario.h"

// What a policy or a schedule can ever do to the count, whatever the load.
namespace scalecalc {

bool canAdd(const Policy& policy, const Limits& limits);
bool canRemove(const Policy& policy, const Limits& limits);
bool anyPolicyCanAdd(const Scenario& scenario);
bool anyPolicyCanRemove(const Scenario& scenario);

// Whether all its steps lie where its alarm is off.
bool stepsAreOnTheOffSide(const Policy& policy);

bool anyScheduleRaises(const Scenario& scenario);

}  // namespace scalecalc
