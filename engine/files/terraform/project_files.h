#pragma once

#include "engine/files/read/record.h"
#include "engine/files/terraform/folders.h"

namespace scalecalc {

// The Terraform files among those given, parsed and sorted by what they are.
class ProjectFiles {
 public:
  // A file whose syntax is broken gets its note here.
  ProjectFiles(const GivenFiles& files, const ImportOptions& options, Imported& imported);

  // Of a file of variables or of Terragrunt. Null if it is broken.
  const hcl::Block* syntaxOf(const GivenFile& file) const;

  TerraformFolders folders;
  std::vector<const GivenFile*> variableFiles;
  std::vector<const GivenFile*> terragruntFiles;  // Those called terragrunt.hcl.

 private:
  void add(const GivenFile& file);
  void noteBroken(const GivenFile& file, const Text& reason);

  const ImportOptions& options_;
  Imported& imported_;
  std::map<const GivenFile*, hcl::Block> bodies_;
};

// Whether Terraform loads it by itself, if it lies in a root: terraform.tfvars and *.auto.tfvars.
bool loadsByItself(const GivenFile& file);

}  // namespace scalecalc
