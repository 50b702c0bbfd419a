#pragma once

#include "engine/files/terraform/modules.h"

namespace scalecalc {

// Reads the scaling of a root module and of the local modules that it calls.
// `namePrefix` tells its services of unknown name from those of other roots.
void readTerraformRoot(const TerraformFolder& root, const TerraformFolders& folders,
                       std::vector<HclAttribute> variables, const std::string& namePrefix, FileReading& reading);

}  // namespace scalecalc
