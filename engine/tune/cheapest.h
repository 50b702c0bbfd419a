#pragma once

#include "engine/tune/tuning.h"

namespace scalecalc {

// Looks for the cheapest fit to the load as given, among at most that many candidates. Sets the front and the
// finalists.
void searchCheapest(Tuning& tuning, Bench& bench, const TuneOptions& options, Count candidates, Progress progress);

}  // namespace scalecalc
