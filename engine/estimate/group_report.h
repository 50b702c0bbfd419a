#pragma once

#include "engine/estimate/group_answer.h"
#include "engine/report/report.h"

namespace scalecalc {

Report reportOf(const GroupAnswer& answer);
Text spanName(SpanKind kind);

}  // namespace scalecalc
