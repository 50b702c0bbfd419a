#pragma once

#include <deque>
#include <set>

#include "engine/base/input/problem.h"
#include "engine/files/hcl/syntax.h"
#include "engine/files/read/given_files.h"
#include "engine/files/read/scaling_words.h"

namespace scalecalc {

// The Terraform files of one folder, which make one module.
struct TerraformFolder {
  std::string path;
  std::vector<const GivenFile*> files;
  // By what refers to them: var.x, local.x, module.x, output.x, data.type.name, or a resource's type and name.
  // A local is a block with the one attribute "value".
  std::map<std::string, hcl::Block, std::less<>> declarations;
  std::vector<hcl::Block> awsProviders;
  std::vector<const hcl::SourceFile*> sources;
  bool hasBackend = false;
  std::optional<Problem> problem;

  // An override file changes what was declared before it.
  void add(hcl::Block body, bool overrides);
  const hcl::Block* find(std::string_view name) const;
  std::set<std::string> variables() const;
};

// What a module has, with all those that it calls.
struct ModuleContents {
  bool scaling = false;         // Or a module that is not read and may have.
  bool partsOfScaling = false;  // Such as alarms and ECS services.
  bool remoteModules = false;
};

// Where a module call leads.
struct CalledModule {
  const TerraformFolder* folder = nullptr;  // Null if it is not among the files.
  bool isLocal = false;
  Count registryVersion = 0;  // The major one, if `folder` is our own account of a registry module.
};

// Every module among the files, and the registry modules that are known without them.
class TerraformFolders {
 public:
  explicit TerraformFolders(const GivenFiles& files) : files_(files) {}

  // It stays where it is for as long as this lives.
  const hcl::SourceFile& keep(std::string path, std::string text) {
    return sources_.emplace_back(std::move(path), std::move(text));
  }
  TerraformFolder& at(const std::string& path);
  const std::map<std::string, TerraformFolder>& all() const { return folders_; }
  const TerraformFolder* find(const std::string& path) const;

  // `key` is the names of the calls from the root, joined by dots, by which `terraform init` lists what it installed.
  CalledModule resolve(const hcl::Block& call, const TerraformFolder& caller, const TerraformFolder* root = nullptr,
                       const std::string& key = {});
  CalledModule fromRegistry(const std::string& source, const std::string& version);
  bool wasInitialised(const TerraformFolder& root) const;
  ModuleContents contentsOf(const TerraformFolder& folder, int depth = 0);

 private:
  const TerraformFolder* installedFor(const hcl::Block& call, const TerraformFolder& root, const std::string& key);

  const GivenFiles& files_;
  std::deque<hcl::SourceFile> sources_;
  std::map<std::string, TerraformFolder> folders_;
  std::map<std::string, TerraformFolder> builtIn_;
  std::map<const TerraformFolder*, Json> installed_;
  std::map<const TerraformFolder*, ModuleContents> contents_;
};

bool isLocalSource(std::string_view source);
bool speaksOfScaling(const hcl::Block& call);

}  // namespace scalecalc
