#include "engine/simulation/summary.h"

namespace scalecalc {

void addCapacityTotals(Run& run, const Workload& workload, const Series& minimum, Seconds durationSeconds) {
  Summary summary = run.summary;
  summary.peakCount = peakOf(run.desired);
  summary.finalCount = run.desired.back().value;
  for (const Decision& activity : run.activities)
    ++(activity.to > activity.from ? summary.scaleOuts : summary.scaleIns);
  Cursor servingAt(run.serving);
  Cursor demandAt(run.demandOf(workload));
  Cursor minimumAt(minimum);
  for (Seconds at = 0; at < durationSeconds;) {
    const Count serving = servingAt.at(at).value;
    const Demand& demand = demandAt.at(at);
    const Count least = minimumAt.at(at).value;
    // Where the load is not known, neither is the surplus.
    const Count enough = demand.needed == kMissing ? serving : std::max(demand.needed, least);
    const Seconds span =
        std::min({servingAt.nextSeconds(), demandAt.nextSeconds(), minimumAt.nextSeconds(), durationSeconds}) - at;
    summary.peakNeeded = std::max(summary.peakNeeded, demand.needed);
    summary.surplusTaskSeconds += std::max<Count>(serving - enough, 0) * span;
    summary.shortfallTaskSeconds += std::max<Count>(demand.needed - serving, 0) * span;
    if (serving < demand.leastUnsaturated) summary.saturatedSeconds += span;
    if (isClearlyMore(demand.needed, serving)) summary.shortSeconds += span;
    if (isClearlyMore(serving, enough)) summary.oversizedSeconds += span;
    at += span;
  }
  run.summary = summary;
}

}  // namespace scalecalc
