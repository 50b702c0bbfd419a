#pragma once

#include "engine/base/input/json.h"
#include "engine/replay/command/replay_page.h"

namespace scalecalc {

// Where an incident's minutes went, in order of time, from the worker's reply.
void drawAccountBar(const Account& spent);

}  // namespace scalecalc
