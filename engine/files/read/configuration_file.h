#pragma once

#include "engine/base/input/problem.h"
#include "engine/files/read/environments.h"

// A team's defaults, from .scalecalc.yml.
namespace scalecalc {

Json configurationSchema();
// Refuses what the schema does not allow, an unknown key too. Null is a file with nothing in it.
Checked<void> checkConfiguration(const Json& configuration);
// The region of a request's `configuration`, or else its `defaultRegion` if that has prices. Otherwise it is empty.
Checked<Json> usualRegionCommand(const Json& request);
// It must have been checked.
std::vector<DeclaredEnvironment> declaredEnvironmentsOf(const Json& configuration);

}  // namespace scalecalc
