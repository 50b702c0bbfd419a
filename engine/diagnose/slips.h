#pragma once

#include "engine/simulation/agenda.h"

namespace scalecalc {

// What is valid in a scenario and yet unlikely to be what its writer meant.
std::vector<Text> slipsOf(const Scenario& scenario, const Agenda& agenda);

}  // namespace scalecalc
