#pragma once

#include "engine/api/request.h"

namespace scalecalc {

Checked<Json> simulateCommand(Request& request);
// Runs the scenario `times` times and returns the last summary, so that a host can time the simulator alone.
Checked<Json> repeatCommand(Request& request);
// The document as a link or file holds it: checked, without its defaults, and with the price in use.
Checked<Json> scenarioCommand(Request& request);

}  // namespace scalecalc
