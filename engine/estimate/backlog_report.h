#pragma once

#include "engine/estimate/backlog.h"
#include "engine/report/report.h"

namespace scalecalc {

Report reportOf(const BacklogEstimate& result);
// What to know before applying its scheduled actions.
std::vector<Text> exportCautionsOf(const BacklogEstimate& result);

}  // namespace scalecalc
