#pragma once

#include "engine/base/request.h"

namespace scalecalc {

// With the format "page" it never refuses files, but returns what is needed to mend them.
Checked<Json> replayCommand(Request& request);

}  // namespace scalecalc
