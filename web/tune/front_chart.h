#pragma once

#include "engine/tune/tuning.h"
#include "web/chart/canvas.h"

namespace scalecalc {

// Cost against shortfall. Returns the candidate that was picked.
const Candidate* drawFront(const Tuning& tuning, const Scenario& today);

}  // namespace scalecalc
