#pragma once

#include "engine/change/remedy.h"

namespace scalecalc::remedy {

// For a policy on a queue's depth over the count: an expression that reads the whole depth at a count of 0, where the
// division gives nothing. Empty if its metric is not made of those two.
std::string filledExpressionFor(const Policy& policy, const Scenario& scenario);

}  // namespace scalecalc::remedy
