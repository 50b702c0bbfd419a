#pragma once

#include "engine/simulation/run.h"
#include "engine/simulation/workload.h"

namespace scalecalc {

// Measures the serving count against the demand. Surplus is what lies above both the need and `minimum`.
Summary summaryOf(const Run& run, const Workload& workload, const Series& minimum, Seconds durationSeconds);

}  // namespace scalecalc
