#pragma once

#include "engine/tune/search.h"
#include "web/ui/ui.h"

namespace scalecalc {

// Cost against shortfall. Returns the candidate that was picked.
const Candidate* drawFront(Ui& ui, Stack& stack, const Tuning& tuning, const Scenario& today);

}  // namespace scalecalc
