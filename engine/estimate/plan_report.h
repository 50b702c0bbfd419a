#pragma once

#include "engine/estimate/plan.h"
#include "engine/report/report.h"

namespace scalecalc {

// Its tables are "actions" and "cases".
Report reportOf(const Plan& plan);

// What must be known before its export is applied.
std::vector<Text> exportCautionsOf(const Plan& plan);

}  // namespace scalecalc
