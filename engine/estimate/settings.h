#pragma once

#include "engine/aws/model.h"
#include "engine/base/input/link.h"

namespace scalecalc {

// ECS, unless the settings say otherwise.
Checked<Platform> platformOf(const Settings& settings);
// Applies every good setting, and returns a problem for each bad one. Keys are flags or JSON keys, in any case.
std::vector<Problem> applySettings(const Inputs& inputs, const Settings& settings, Platform platform);
Settings givenSettings(const Inputs& inputs);

}  // namespace scalecalc
