#pragma once

#include "engine/base/request.h"
#include "engine/base/result/description.h"

namespace scalecalc {

// Takes what a replay takes, and the "folder". Files that cannot be replayed give a row that says why, as does a
// "failure" of the host's to read them.
Checked<Json> fleetRowCommand(Request& request);
// Takes those "rows".
Checked<Json> fleetCommand(Request& request);

const Entries& fleetDescription();

}  // namespace scalecalc
