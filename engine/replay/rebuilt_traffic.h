#pragma once

#include "engine/replay/replay.h"

namespace scalecalc {

// Gives a scenario whose metrics have their recorded loads the replay's traffic, and has those read it that can.
// A metric keeps its expression if its operands can all be had, and is left with its recorded load if not.
void takeTraffic(Replay& replay, Scenario& scenario, Seconds zeroSeconds);

}  // namespace scalecalc
