#include "engine/files/terraform/folders.h"

#include <algorithm>

#include "engine/base/input/typed.h"
#include "engine/files/terraform/registry.h"
#include "engine/files/terraform/resources.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {
namespace {

constexpr std::string_view kInstalledList = ".terraform/modules/modules.json";
constexpr int kDeepestModules = 100;

std::string nameOfDeclaration(const hcl::Block& block) {
  const std::vector<std::string>& labels = block.labels;
  if (labels.size() == 2 && block.type == "resource") return labels[0] + "." + labels[1];
  if (labels.size() == 2 && block.type == "data") return "data." + labels[0] + "." + labels[1];
  if (labels.size() != 1) return {};
  if (block.type == "variable") return "var." + labels[0];
  return block.type == "module" || block.type == "output" || block.type == "local" ? block.type + "." + labels[0] : "";
}

const std::string& settingOf(const hcl::Block& inner) {
  return inner.type == "dynamic" && !inner.labels.empty() ? inner.labels.front() : inner.type;
}

void layOver(hcl::Block& base, hcl::Block over) {
  const auto isOverridden = [&](const std::string& name) {
    return over.attribute(name) != nullptr || std::ranges::contains(over.blocks, name, settingOf);
  };
  std::erase_if(base.attributes, [&](const hcl::Attribute& each) { return isOverridden(each.name); });
  std::erase_if(base.blocks, [&](const hcl::Block& each) { return isOverridden(settingOf(each)); });
  std::ranges::move(over.attributes, std::back_inserter(base.attributes));
  std::ranges::move(over.blocks, std::back_inserter(base.blocks));
}

bool namesBackend(const hcl::Block& settings) {
  return std::ranges::any_of(std::array{"backend", "cloud"}, [&](const char* name) {
    return settings.attribute(name) != nullptr || std::ranges::contains(settings.blocks, name, &hcl::Block::type);
  });
}

}  // namespace

void TerraformFolder::add(hcl::Block body, bool overrides) {
  sources.push_back(body.span.file);
  std::vector<hcl::Block> declared;
  for (hcl::Block& block : body.blocks) {
    hasBackend = hasBackend || (block.type == "terraform" && namesBackend(block));
    if (block.type == "provider" && block.labels == std::vector<std::string>{"aws"}) {
      awsProviders.push_back(std::move(block));
    } else if (block.type != "locals") {
      declared.push_back(std::move(block));
    } else {
      for (hcl::Attribute& local : block.attributes) {
        declared.push_back({.type = "local", .labels = {std::exchange(local.name, "value")}, .span = local.span});
        declared.back().attributes.push_back(std::move(local));
      }
    }
  }
  for (hcl::Block& block : declared) {
    const std::string name = nameOfDeclaration(block);
    const auto known = declarations.find(name);
    if (known == declarations.end() && !name.empty())
      declarations.emplace(name, std::move(block));
    else if (known != declarations.end() && overrides)
      layOver(known->second, std::move(block));
    else if (known != declarations.end() && !problem)
      problem = {name, msg::kDeclaredTwice(known->second.span.said(), block.span.said())};
  }
}

const hcl::Block* TerraformFolder::find(std::string_view name) const {
  const auto found = declarations.find(name);
  return found != declarations.end() ? &found->second : nullptr;
}

std::set<std::string> TerraformFolder::variables() const {
  std::set<std::string> names;
  for (const auto& [name, block] : declarations) {
    if (block.type == "variable") names.insert(block.labels.front());
  }
  return names;
}

TerraformFolder& TerraformFolders::at(const std::string& path) {
  return folders_.try_emplace(path, path).first->second;
}

const TerraformFolder* TerraformFolders::find(const std::string& path) const {
  const auto found = folders_.find(path);
  return found != folders_.end() ? &found->second : nullptr;
}

bool TerraformFolders::wasInitialised(const TerraformFolder& root) const {
  return files_.find(root.path + std::string(kInstalledList)) != nullptr;
}

const TerraformFolder* TerraformFolders::installedFor(const hcl::Block& call, const TerraformFolder& root,
                                                      const std::string& key) {
  const auto [known, isFirst] = installed_.try_emplace(&root);
  if (const GivenFile* list = isFirst ? files_.find(root.path + std::string(kInstalledList)) : nullptr)
    known->second = parseJson(list->text().value_or("")).value_or(Json());
  for (const Json& entry : member(known->second, "Modules")) {
    if (textIn(entry, "Key") != key) continue;
    // What was installed for an earlier source or version is no longer what would be deployed.
    if (!isSameRelease(call.literal("source"), call.literal("version"), textIn(entry, "Source"),
                       textIn(entry, "Version")))
      return nullptr;
    return find(normalPath(root.path + textIn(entry, "Dir") + "/"));
  }
  return nullptr;
}

CalledModule TerraformFolders::fromRegistry(const std::string& source, const std::string& version) {
  const auto known = knownModuleOf(source, version);
  if (!known) return {};
  const auto [entry, isFirst] = builtIn_.try_emplace(std::string(known->name));
  if (isFirst) {
    hcl::SourceFile& file = sources_.emplace_back(std::string(known->name), std::string(known->text));
    file.isBuiltIn = true;
    entry->second.add(*hcl::parseNative(file), false);
  }
  return {.folder = &entry->second, .registryVersion = known->majorVersion};
}

CalledModule TerraformFolders::resolve(const hcl::Block& call, const TerraformFolder& caller,
                                       const TerraformFolder* root, const std::string& key) {
  const std::string source = call.literal("source");
  if (isLocalSource(source)) return {.folder = find(normalPath(caller.path + source + "/")), .isLocal = true};
  if (const TerraformFolder* installed = root != nullptr ? installedFor(call, *root, key) : nullptr)
    return {.folder = installed};
  return fromRegistry(source, call.literal("version"));
}

ModuleContents TerraformFolders::contentsOf(const TerraformFolder& folder, int depth) {
  if (depth > kDeepestModules) return {.scaling = true};
  // A module that calls itself finds nothing more the second time.
  const auto [known, isFirst] = contents_.try_emplace(&folder);
  ModuleContents& contents = known->second;
  if (!isFirst) return contents;
  for (const auto& [name, block] : folder.declarations) {
    if (block.type == "resource") {
      contents.scaling = contents.scaling ||
                         (isScalingResource(block.labels.front()) && block.labels.front().contains("autoscaling_"));
      contents.partsOfScaling = contents.partsOfScaling || isScalingResource(block.labels.front());
    }
    if (block.type != "module") continue;
    const CalledModule called = resolve(block, folder);
    const ModuleContents inner = called.folder != nullptr
                                     ? contentsOf(*called.folder, depth + 1)
                                     : ModuleContents{.scaling = called.isLocal || speaksOfScaling(block)};
    contents.scaling = contents.scaling || inner.scaling;
    contents.partsOfScaling = contents.partsOfScaling || inner.partsOfScaling;
    contents.remoteModules = contents.remoteModules || inner.remoteModules || !called.isLocal;
  }
  return contents;
}

bool isLocalSource(std::string_view source) {
  return source.starts_with("./") || source.starts_with("../") || source == ".." || source == ".";
}

bool speaksOfScaling(const hcl::Block& call) {
  std::vector<std::string> inputs;
  inputs.reserve(call.attributes.size());
  for (const hcl::Attribute& each : call.attributes) inputs.push_back(each.name);
  return speaksOfScaling(call.literal("source"), inputs);
}

}  // namespace scalecalc
