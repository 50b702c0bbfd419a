#pragma once

#include "engine/simulation/run.h"
#include "engine/simulation/workload.h"

namespace scalecalc {

// Target tracking always trails a little, so only a gap of more than four to five is remarked on.
[[gnu::always_inline]] constexpr bool isClearlyMore(Count count, Count other) { return 4 * count > 5 * other; }

// With fewer, the loss of one task is an outage.
inline constexpr Count kLeastCarefulCount = 2;

// Those that run only because the minimum says so.
[[gnu::always_inline]] constexpr Count heldByMinimum(Count serving, Count needed, Count minimum) {
  return needed == kMissing ? 0 : std::max<Count>(std::min(serving, minimum) - std::max(needed, kLeastCarefulCount), 0);
}

// Measures the serving count against the demand, while the run goes on or after it. Surplus is what lies above both
// the need and `minimum`.
class CapacityTotals {
 public:
  CapacityTotals(Run& run, const std::vector<Demand>& demand, const Series& minimum)
      : run_(&run), serving_(run.serving), demand_(demand), minimum_(minimum) {}

  void addUntil(Seconds endSeconds);

 private:
  Run* run_;
  Cursor<Point> serving_;
  Cursor<Demand> demand_;
  Cursor<Point> minimum_;
  Seconds atSeconds_ = 0;
};

// Its peak, its end and the number of its activities.
void addCounts(Run& run);

}  // namespace scalecalc
