#pragma once

#include "engine/base/input/json.h"
#include "engine/base/input/link.h"

namespace scalecalc {

// Each takes the question as `settings` or as the pairs of a `link`.
// From `settings`, or from a `link`.
Checked<Settings> questionSettingsOf(const Json& request);

Checked<Json> estimateCommand(const Json& request);
Checked<Json> estimateLinkCommand(const Json& request);
// Every flag with its label, range and default, for --help.
Checked<Json> estimateFlagsCommand(const Json& request);

}  // namespace scalecalc
