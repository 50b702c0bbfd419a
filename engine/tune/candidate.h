#pragma once

#include "engine/change/change.h"
#include "engine/change/costing.h"
#include "engine/simulation/run.h"

namespace scalecalc {

// Some changes, and how the service does with them.
struct Candidate {
  Changes changes;
  Summary summary;
  std::vector<Summary> stressed;  // In the order of the tuning's `stresses`, if it has been through them.
  std::optional<Cost> cost;       // Not of those on the front.
};

// The cheapest for each shortfall, cheapest first.
std::vector<Candidate> frontOf(std::vector<Candidate> candidates);

}  // namespace scalecalc
