#pragma once

#include "engine/base/request.h"

namespace scalecalc {

// The TypeScript declarations of every result.
Checked<Json> resultTypesCommand(Request& request);

}  // namespace scalecalc
