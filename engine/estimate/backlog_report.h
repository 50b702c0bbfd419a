#pragma once

#include "engine/estimate/backlog.h"
#include "engine/report/report.h"

namespace scalecalc {

Report reportOf(const BacklogEstimate& result);

}  // namespace scalecalc
