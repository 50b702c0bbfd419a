#pragma once

#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

// The scenario for some minutes of a run. It starts with the count and the limits that the run had then, and with its
// backlog if the run has a timeline.
Scenario partOf(const Outcome& whole, const Range& seconds);

}  // namespace scalecalc
