#pragma once

#include "engine/scenario/scenario.h"

namespace scalecalc {

// Whether the policy would scale out from a count of 0 while work is waiting.
bool canWake(const Policy& policy, const Scenario& scenario);
// The first policy that would scale out, if none of them can at a count of 0. Otherwise null.
const Policy* policyAsleepAtZero(const Scenario& scenario);

}  // namespace scalecalc
