#pragma once

#include "engine/replay/loads.h"

namespace scalecalc {

// Gives each expression that has no series of its own the one that its operands' series make, if all are there.
void evaluateExpressions(ReplayedService& service, const RecordedCounts& counts);

}  // namespace scalecalc
