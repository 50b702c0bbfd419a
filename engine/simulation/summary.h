#pragma once

#include "engine/simulation/run.h"
#include "engine/simulation/workload.h"

namespace scalecalc {

// Target tracking always trails a little, so only a gap of more than four to five is remarked on.
[[gnu::always_inline]] constexpr bool isClearlyMore(Count count, Count other) { return 4 * count > 5 * other; }

// Measures the serving count against the demand. Surplus is what lies above both the need and `minimum`.
void addCapacityTotals(Run& run, const Workload& workload, const Series& minimum, Seconds durationSeconds);

}  // namespace scalecalc
