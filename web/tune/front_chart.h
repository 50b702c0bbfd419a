#pragma once

#include "engine/tune/tune_page.h"
#include "web/chart/canvas.h"

namespace scalecalc {

// Cost against shortfall. Returns the candidate that was picked.
const Candidate* drawFront(const TunePage& found, const Scenario& today);

}  // namespace scalecalc
