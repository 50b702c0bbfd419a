#pragma once

#include "engine/files/terraform/instances.h"

namespace scalecalc {

// Reads the scaling of a root module, and of all that it calls, into the evaluation's reading.
void readTerraformRoot(const CalledModule& root, const RootInputs& inputs, Evaluation& evaluation);

}  // namespace scalecalc
