#pragma once

#include "engine/base/request.h"

namespace scalecalc {

Checked<Json> simulateCommand(Request& request);
// Runs the scenario `times` times and returns the last summary, so that a host can time the simulator alone.
Checked<Json> repeatCommand(Request& request);
// The document as a file holds it: checked, without its defaults, and with the price in use. With `shared`, as a link
// holds it.
Checked<Json> scenarioCommand(Request& request);

}  // namespace scalecalc
