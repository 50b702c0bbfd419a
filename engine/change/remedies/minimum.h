#pragma once

#include "engine/simulation/outcome/outcome.h"

namespace scalecalc::remedy {

// Those under today's that are worth trying and keep two running, lowest first.
std::vector<Count> lowerMinimumsFor(const Outcome& today);

}  // namespace scalecalc::remedy
