#pragma once

#include "engine/estimate/group_estimate.h"
#include "engine/report/report.h"

namespace scalecalc {

Report reportOf(const GroupEstimate& result);
Text spanName(SpanKind kind);

}  // namespace scalecalc
