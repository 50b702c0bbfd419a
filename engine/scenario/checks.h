#pragma once

#include "engine/base/input/problem.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// What no single field can check. Schedule expressions and zones are checked when they are laid out in time.
Checked<void> checkScenario(const Scenario& scenario);

// Says of each limit that changes which recurring schedule will set it again.
std::vector<Text> limitsThatSchedulesUndo(const Scenario& before, const Scenario& after);

}  // namespace scalecalc
