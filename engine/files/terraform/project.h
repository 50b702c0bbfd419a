#pragma once

#include "engine/files/read/record.h"

namespace scalecalc {

// Source or variables, which are read with the rest of their folder.
bool isTerraformFile(const Json& file);
// Reads every root module among the files, and fills in their notes.
void readTerraformProject(const Json& files, const ImportOptions& options, Imported& imported);

}  // namespace scalecalc
