#pragma once

#include "engine/simulation/agenda.h"
#include "engine/simulation/run.h"
#include "engine/simulation/workload.h"

namespace scalecalc {

// `Chart` has the timeline's series but, of its decisions, only those that are activities or notices.
enum class Detail { Activities, Chart, Timeline };

struct RunOptions {
  Detail detail = Detail::Activities;
  // In a comparison, the baseline's minimum, so that raising one's own cannot hide a surplus.
  const Series* minimum = nullptr;
};

// The scenario must have passed `checkScenario`.
Run simulate(const Scenario& scenario, const Workload& workload, const Agenda& agenda, const RunOptions& options = {});

}  // namespace scalecalc
