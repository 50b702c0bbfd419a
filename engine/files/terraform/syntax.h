#pragma once

#include <map>

#include "engine/base/input/json.h"
#include "engine/base/input/problem.h"

// Terraform's source as shell/formats/hcl.ts parses it.
namespace scalecalc {

struct HclPlace {
  std::string file;
  Count line = 0;

  std::string said() const { return file + ":" + std::to_string(line); }
};

struct HclAttribute {
  std::string name;
  const Json* expression;
  HclPlace place;
};

struct HclBlock {
  std::string type;
  std::vector<std::string> labels;
  HclPlace place;
  std::vector<HclAttribute> attributes;
  std::vector<HclBlock> blocks;
  std::vector<std::string> skips;  // The rules that its comments silence.

  // Null if it has none.
  const HclAttribute* attribute(std::string_view name) const;
};

// A file's body. It points into the JSON.
HclBlock bodyOf(const Json& parsed, const std::string& file);

// The .tf files of one folder, which make one module.
struct TerraformFolder {
  std::string path;
  std::vector<std::size_t> files;
  // By what refers to them: var.x, local.x, module.x, output.x, or a resource's type and name.
  // A local is a block with the one attribute "value".
  std::map<std::string, HclBlock> declarations;
  std::vector<HclBlock> awsProviders;
  std::optional<Problem> problem;

  // An override file changes what was declared before it.
  void add(HclBlock body, bool overrides);
  const HclBlock* find(const std::string& name) const;
};
using TerraformFolders = std::map<std::string, TerraformFolder>;

// With no "." or "..", as far as they can be worked out.
std::string folderOf(std::string_view file);
std::string sourceOf(const HclBlock& call);
// The folder of a local module. Nothing for one from a registry or a repository.
std::optional<std::string> localFolderOf(const HclBlock& call, const TerraformFolder& caller);

}  // namespace scalecalc
