#pragma once

#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

// Saves the run's requests as a k6 script. It draws nothing for a run with no requests.
void drawLoadTestButton(const Outcome& outcome, bool disabled);

}  // namespace scalecalc
