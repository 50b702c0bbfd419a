#pragma once

#include "engine/base/request.h"

namespace scalecalc {

// Each takes its question as `settings` or as a `link`. With the format "link" it returns the question's settings.
Checked<Json> estimateCommand(Request& request);
Checked<Json> planCommand(Request& request);
// Every question's flags, for the command line's help.
Checked<Json> estimateFlagsCommand(Request& request);

}  // namespace scalecalc
