#pragma once

#include "engine/base/request.h"

namespace scalecalc {

Checked<Json> tuneCommand(Request& request);

}  // namespace scalecalc
