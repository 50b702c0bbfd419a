#pragma once

#include "engine/estimate/estimate.h"
#include "engine/report/report.h"

namespace scalecalc {

Table phasesTable(const Estimate& result);
Table stepsTable(const Estimate& result);
Table bandsTable(const Estimate& result);
// The last row is the sum of the others.
Table delayTable(const Estimate& result);

}  // namespace scalecalc
