#pragma once

#include "engine/tune/tuning.h"

namespace scalecalc {

// What the safe and the balanced goal may change. Only the load that a search may see goes into it.
Remedies remediesFor(const Outcome& today, const TuneOptions& options, ZoneLookup zones);

// Lets the stress runs choose, in at most about that many runs. Sets the front and the finalists.
void searchUnderStress(Tuning& tuning, const Outcome& today, const TuneOptions& options, Count runs, ZoneLookup zones,
                       Progress progress);

}  // namespace scalecalc
