#pragma once

#include "engine/api/request.h"

namespace scalecalc {

Checked<Json> simulateCommand(Request& request);
// The document as a link or file holds it: checked, without its defaults, and with the price in use.
Checked<Json> scenarioCommand(Request& request);

}  // namespace scalecalc
