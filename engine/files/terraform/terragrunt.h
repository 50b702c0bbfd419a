#pragma once

#include "engine/files/terraform/file_scope.h"

namespace scalecalc {

// What one terragrunt.hcl deploys, with all that it includes.
struct TerragruntUnit {
  hcl::Value source;   // Null if it has none, in which case its own folder is the module.
  std::string folder;  // Of that module, if it is local.
  hcl::Value inputs;
  std::vector<const GivenFile*> included;
};

// Gives a file's syntax, or null if it is broken.
using SyntaxOfFile = std::function<const hcl::Block*(const GivenFile&)>;

TerragruntUnit terragruntUnitOf(const GivenFile& file, const SyntaxOfFile& syntaxOf, Evaluation& evaluation);

}  // namespace scalecalc
