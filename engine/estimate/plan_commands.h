#pragma once

#include "engine/base/request.h"

namespace scalecalc {

// Its formats are those of a report, "rows", "link" and "export".
Checked<Json> planCommand(Request& request);

}  // namespace scalecalc
