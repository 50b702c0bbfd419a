#pragma once

#include "engine/api/request.h"

namespace scalecalc {

Checked<Json> tuneCommand(Request& request);
// A scenario's configuration as `format`: terraform, cloudformation or cli.
Checked<Json> exportCommand(Request& request);

}  // namespace scalecalc
