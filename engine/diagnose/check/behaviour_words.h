#pragma once

#include "engine/diagnose/service_behaviour.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// A sentence for each part that is known.
Text behaviourText(const ServiceBehaviour& behaviour, const Scenario& settings);

}  // namespace scalecalc
