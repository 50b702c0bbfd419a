#pragma once

#include "engine/simulation/agenda.h"
#include "engine/simulation/run.h"
#include "engine/simulation/workload.h"

namespace scalecalc {

// `Chart` has the timeline's series but, of its decisions, only those that are activities or notices.
enum class Detail { Activities, Chart, Timeline };

// A run that passes any of these has lost, and may stop there with its summary so far.
struct MostHarm {
  Count failedRequests = kNever;
  Seconds saturatedSeconds = kNever;
  std::int64_t shortfallTaskSeconds = kNever;

  bool isPassedBy(const Summary& summary) const {
    return summary.failedRequests > failedRequests || summary.saturatedSeconds > saturatedSeconds ||
           summary.shortfallTaskSeconds > shortfallTaskSeconds;
  }
};

struct RunOptions {
  Detail detail = Detail::Activities;
  // In a comparison, the baseline's minimum, so that raising one's own cannot hide a surplus.
  const Series* minimum = nullptr;
  std::optional<MostHarm> mostHarm;
  // The run may end once the desired count has come to this, for a caller that only wants the peak.
  std::optional<Count> highestCount;
};

// The scenario must have passed `checkScenario`.
Run simulate(const Scenario& scenario, const Workload& workload, const Agenda& agenda, const RunOptions& options = {});

}  // namespace scalecalc
