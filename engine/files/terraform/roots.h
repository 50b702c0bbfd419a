#pragma once

#include "engine/files/terraform/project_files.h"

namespace scalecalc {

// Something that is deployed on its own: a root module, or a Terragrunt unit.
struct TerraformRoot {
  CalledModule module;  // It has no folder if it is a unit whose source is not among the files.
  const GivenFile* unit = nullptr;
  std::string folder;                            // Where Terraform or Terragrunt is run.
  std::vector<const GivenFile*> automaticFiles;  // Of variables, in the order in which they load.
};

struct TerraformRoots {
  std::vector<TerraformRoot> roots;
  std::vector<ValuesFile> otherVariableFiles;
  std::vector<std::string> unusedModules;  // The folders of those that scale, and that nothing here calls.
};

TerraformRoots rootsOf(ProjectFiles& project, const GivenFiles& files, const ImportOptions& options);

}  // namespace scalecalc
