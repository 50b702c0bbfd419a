#pragma once

#include "engine/api/request.h"

namespace scalecalc {

Checked<Json> tuneCommand(Request& request);

}  // namespace scalecalc
