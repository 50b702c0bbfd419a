#pragma once

#include "engine/base/request.h"

namespace scalecalc {

// The edits of a replayed `scenario`, as a diff of the source among the request's `files`.
Checked<Json> patchCommand(Request& request);

}  // namespace scalecalc
