#pragma once

#include "engine/base/input/json.h"

namespace scalecalc {

// Where an incident's minutes went, in order of time, from the worker's reply.
void drawAccountBar(const Json& found);

}  // namespace scalecalc
