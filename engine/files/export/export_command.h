#pragma once

#include "engine/base/request.h"

namespace scalecalc {

// A scenario's settings as `format`: terraform, cloudformation or cli. With `changes`, only what differs from its
// service, or else from `before`, or else from its pinned scenario.
Checked<Json> exportCommand(Request& request);

}  // namespace scalecalc
