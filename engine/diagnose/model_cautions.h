#pragma once

#include "engine/simulation/agenda.h"

namespace scalecalc {

// Where the model is known to differ from the service or from its own first release.
std::vector<Text> modelCautionsOf(const Scenario& scenario, const Agenda& agenda = {});

}  // namespace scalecalc
