#include "engine/simulation/workload.h"

#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

// A task is healthy up to a load of 50 and saturated from 100.
TEST(Workload, DemandChangesAtEachBoundaryAndNotAMillionthSooner) {
  const Outcome outcome = play(shared("[0, 0], [1, 0.000001], [2, 50], [3, 50.000001], [4, 99.999999], [5, 100], "
                                      "[6, 100.000001], [7, 100], [8, 99.999999], [9, 50], [10, null], [11, 0]",
                                      ", 'ceiling': 100") +
                               policies(tracking()));
  using Row = std::array<Count, 3>;
  std::vector<Row> rows;
  rows.reserve(outcome.workload.demand.size());
  for (const Demand& each : outcome.workload.demand)
    rows.push_back({each.atSeconds, each.needed, each.leastUnsaturated});
  const std::vector<Row> expected{{0, 0, 0}, {1, 1, 1}, {3, 2, 1}, {5, 2, 2},         {6, 3, 2},
                                  {7, 2, 2}, {8, 2, 1}, {9, 1, 1}, {10, kMissing, 0}, {11, 0, 0}};
  EXPECT_EQ(rows, expected);
}

}  // namespace
}  // namespace scalecalc
