#pragma once

#include "engine/replay/fleet/fleet_row.h"
#include "engine/report/report.h"

namespace scalecalc {

// Every service's row, and their sums.
struct Ranking {
  explicit Ranking(std::vector<FleetRow> unsorted);

  std::vector<FleetRow> rows;  // The most to save first.
  // Of those that have a price.
  Micro bill = 0;
  Micro waste = 0;
  Micro saving = 0;
  Count priced = 0;
  Count withIncidents = 0;
};

// Its one table has a row for each of the fleet's, in order.
Report reportOf(const Ranking& fleet);

}  // namespace scalecalc
