#include "engine/simulation/summary.h"

#include <tuple>
#include <utility>

namespace scalecalc {

void addCounts(Run& run) {
  Summary& summary = run.summary;
  summary.peakCount = peakOf(run.desired);
  summary.finalCount = run.desired.back().value;
  for (const Decision& activity : run.activities)
    ++(activity.to > activity.from ? summary.scaleOuts : summary.scaleIns);
}

// On copies, which the compiler can keep in registers.
void CapacityTotals::addUntil(Seconds endSeconds) {
  Summary summary = run_->summary;
  summary.seconds = endSeconds;
  auto [servingAt, demandAt, minimumAt] = std::tuple(serving_, demand_, minimum_);
  for (Seconds at = std::exchange(atSeconds_, endSeconds); at < endSeconds;) {
    const Count serving = servingAt.at(at).value;
    const Demand& demand = demandAt.at(at);
    const Count least = minimumAt.at(at).value;
    // Where the load is not known, neither is the surplus.
    const Count enough = demand.needed == kMissing ? serving : std::max(demand.needed, least);
    const Seconds span =
        std::min({servingAt.nextSeconds(), demandAt.nextSeconds(), minimumAt.nextSeconds(), endSeconds}) - at;
    summary.peakNeeded = std::max(summary.peakNeeded, demand.needed);
    summary.surplusTaskSeconds += std::max<Count>(serving - enough, 0) * span;
    summary.heldByMinimumTaskSeconds += heldByMinimum(serving, demand.needed, least) * span;
    summary.shortfallTaskSeconds += std::max<Count>(demand.needed - serving, 0) * span;
    if (serving < demand.leastUnsaturated) summary.saturatedSeconds += span;
    if (isClearlyMore(demand.needed, serving)) summary.shortSeconds += span;
    if (isClearlyMore(serving, enough)) summary.oversizedSeconds += span;
    at += span;
  }
  std::tie(run_->summary, serving_, demand_, minimum_) = std::tie(summary, servingAt, demandAt, minimumAt);
}

}  // namespace scalecalc
