#pragma once

#include "engine/input/json.h"

namespace scalecalc {

// Each takes the question as `settings` or as the pairs of a `link`.
Checked<Json> estimateCommand(const Json& request);
Checked<Json> estimateLinkCommand(const Json& request);
// Every flag with its label, range and default, for --help.
Checked<Json> estimateFlagsCommand(const Json& request);

}  // namespace scalecalc
