#pragma once

#include "engine/files/read/record.h"

namespace scalecalc {

// Terraform's and OpenTofu's source and variables, Terragrunt's files, and what `terraform init` wrote.
bool isTerraformFile(const GivenFile& file);

// Finds what the files deploy, and reads each root once for each of its environments. A root is left out if a plan lies
// in its folder, since that says more.
void readTerraformProject(const GivenFiles& files, const std::set<std::string>& plannedFolders,
                          const ImportOptions& options, Imported& imported);

}  // namespace scalecalc
