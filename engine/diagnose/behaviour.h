#pragma once

#include "engine/diagnose/service_behaviour.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// Only the scenario's settings count, and not its load or its schedules.
ServiceBehaviour behaviourOf(const Scenario& settings);

}  // namespace scalecalc
