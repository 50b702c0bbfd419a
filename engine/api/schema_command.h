#pragma once

#include "engine/base/input/json.h"

namespace scalecalc {

// The scenario's JSON Schema. With `forTypes` it also describes the estimates' questions and the names in results,
// and has hints for the TypeScript that is generated from it.
Checked<Json> schemaCommand(const Json& request);

}  // namespace scalecalc
