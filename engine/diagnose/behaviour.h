#pragma once

#include "engine/diagnose/service_behaviour.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// Only the scenario's settings count, and not its load or its schedules.
// `loadCount` must not be above the minimum, which 0 stands for.
ServiceBehaviour behaviourOf(const Scenario& settings, Count loadCount = 0);

}  // namespace scalecalc
