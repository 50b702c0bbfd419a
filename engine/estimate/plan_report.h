#pragma once

#include "engine/estimate/plan.h"
#include "engine/report/report.h"

namespace scalecalc {

// Its tables are the scheduled actions and then the cases. With `nowSeconds`, it says if the plan comes too late.
Report reportOf(const Plan& plan, std::optional<Seconds> nowSeconds);

// What must be known before its export is applied.
std::vector<Text> exportCautionsOf(const Plan& plan);

}  // namespace scalecalc
