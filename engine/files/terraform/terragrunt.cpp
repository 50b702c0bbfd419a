#include "engine/files/terraform/terragrunt.h"

#include <algorithm>

#include "engine/files/hcl/functions.h"

namespace scalecalc {
namespace {

// Maps merge at every depth, lists are joined, and otherwise the child wins.
hcl::Value deeplyMerged(const hcl::Value& parent, const hcl::Value& child) {
  if (parent.hasItems() && child.hasItems()) {
    hcl::Value::Items items = parent.items();
    items.insert(items.end(), child.items().begin(), child.items().end());
    return hcl::Value::ofItems(hcl::Value::Kind::Tuple, std::move(items));
  }
  if (parent.isUnknown() && !child.isPrimitive()) return hcl::unknownFrom("merge", std::array{parent, child});
  if (!parent.hasEntries() || !child.hasEntries()) return child;
  hcl::Value::Entries entries = parent.entries();
  for (const auto& [key, entry] : child.entries()) entries[key] = deeplyMerged(entries[key], entry);
  return hcl::Value::ofEntries(hcl::Value::Kind::Object, std::move(entries));
}

std::string relativePath(const std::string& fromFolder, const std::string& toFolder) {
  std::string above = fromFolder;
  std::string path;
  for (; !toFolder.starts_with(above); above = *parentOf(above)) path += "../";
  path += toFolder.substr(above.size());
  return path.empty() ? "." : path.substr(0, path.size() - 1);
}

// One Terragrunt file, as a unit sees it. An included file's paths are those of the unit that includes it.
class TerragruntFile : public FileScope, public hcl::Referent {
 public:
  TerragruntFile(Evaluation& evaluation, const SyntaxOfFile& syntaxOf, const GivenFile& file,
                 const std::string& unitFolder, std::deque<TerragruntFile>& all)
      : FileScope(evaluation, unitFolder),
        syntaxOf_(syntaxOf),
        file_(file),
        body_(syntaxOf(file)),
        unitFolder_(unitFolder),
        all_(all) {}

  const GivenFile& file() const { return file_; }
  const std::string& address() const override { return file_.name; }
  hcl::Value members() override { return hcl::notEvaluated("a whole Terragrunt file"); }

  hcl::Value attribute(const std::string& name) override {
    if (body_ == nullptr) return hcl::notEvaluated(file_.name);
    if (name == "inputs") return memory_.recall(name, evaluation(), [&] { return inputs(); });
    if (name != "locals") return hcl::notEvaluated(name);
    hcl::Value::Entries locals;
    for (const hcl::Block* block : blocksOf("locals")) {
      for (const hcl::Attribute& local : block->attributes) {
        const hcl::Value value = lookUp("local", local.name);
        locals[local.name] = value.isError() ? hcl::notEvaluated("local." + local.name) : value;
      }
    }
    return hcl::Value::ofEntries(hcl::Value::Kind::Object, std::move(locals));
  }

  hcl::Value source() {
    if (body_ == nullptr) return hcl::notEvaluated(file_.name);
    hcl::Value found = settingIn("terraform", "source");
    for (const hcl::Block* block : includes()) {
      if (!found.isNull() || block->literal("merge_strategy") == "no_merge") continue;
      TerragruntFile* parent = includedBy(*block);
      found = parent != nullptr ? parent->source() : hcl::Value();
    }
    return found;
  }

  hcl::Value lookUp(const std::string& first, const std::string& second) override {
    if (first == "local")
      return memory_.recall("local." + second, evaluation(), [&] { return settingIn("locals", second); });
    if (first != "include") return given(first + "." + second, hcl::Unknown::Reason::Deployed);
    for (const hcl::Block* block : includes()) {
      if (!block->labels.empty() && block->labels.front() != second) continue;
      TerragruntFile* parent = includedBy(*block);
      if (parent != nullptr) return block->labels.empty() ? parent->attribute(second) : hcl::Value::ofReferent(*parent);
    }
    return hcl::notEvaluated("include." + second);
  }

  std::optional<hcl::Value> call(const std::string& function, std::span<const hcl::Value> arguments) override {
    if (function == "get_terragrunt_dir" || function == "get_original_terragrunt_dir") return absolutePath(unitFolder_);
    if (function == "get_parent_terragrunt_dir") return absolutePath(includeFolder());
    if (function == "path_relative_to_include") return hcl::Value::ofString(relativePath(includeFolder(), unitFolder_));
    if (function == "path_relative_from_include")
      return hcl::Value::ofString(relativePath(unitFolder_, includeFolder()));
    if (function == "get_repo_root") return absolutePath(repositoryRoot());
    if (function == "get_path_to_repo_root") return hcl::Value::ofString(relativePath(unitFolder_, repositoryRoot()));
    if (!arguments.empty() && !arguments.front().is(hcl::Value::Kind::String))
      return FileScope::call(function, arguments);
    const std::string first = arguments.empty() ? "terragrunt.hcl" : arguments.front().text();
    if (function == "find_in_parent_folders") return foundAbove(first);
    // Its default holds only where the pipeline does not set it, which the files cannot show.
    if (function == "get_env") return given(first, hcl::Unknown::Reason::NotGiven);
    if (function == "read_tfvars_file") return variablesIn(first);
    if (function != "read_terragrunt_config") return FileScope::call(function, arguments);
    TerragruntFile* other = opened(first, folderOf(pathFrom(first)));
    return other != nullptr ? hcl::Value::ofReferent(*other) : hcl::notEvaluated("read_terragrunt_config()");
  }

 private:
  std::vector<const hcl::Block*> blocksOf(std::string_view type) const {
    std::vector<const hcl::Block*> blocks;
    for (const hcl::Block& each : body_->blocks) {
      if (each.type == type) blocks.push_back(&each);
    }
    return blocks;
  }
  // Includes go only one level deep.
  std::vector<const hcl::Block*> includes() const {
    return isIncluded_ ? std::vector<const hcl::Block*>() : blocksOf("include");
  }

  hcl::Value settingIn(std::string_view type, std::string_view name) {
    for (const hcl::Block* block : blocksOf(type)) {
      if (const hcl::Attribute* setting = block->attribute(name)) return hcl::evaluate(setting->value, *this);
    }
    return {};
  }

  TerragruntFile* opened(const std::string& written, const std::string& unitFolder) {
    constexpr std::size_t kMostFilesOfUnit = 200;
    const GivenFile* found = evaluation().files.find(pathFrom(written));
    if (found == nullptr || all_.size() > kMostFilesOfUnit) return nullptr;
    return &all_.emplace_back(evaluation(), syntaxOf_, *found, unitFolder, all_);
  }

  TerragruntFile* includedBy(const hcl::Block& include) {
    const auto [known, isFirst] = included_.try_emplace(&include);
    if (const hcl::Attribute* path = isFirst ? include.attribute("path") : nullptr) {
      const hcl::Value written = hcl::evaluate(path->value, *this);
      known->second = written.is(hcl::Value::Kind::String) ? opened(written.text(), unitFolder_) : nullptr;
      if (known->second != nullptr) known->second->isIncluded_ = true;
    }
    return known->second;
  }

  std::string includeFolder() {
    TerragruntFile* parent = includes().empty() ? nullptr : includedBy(*includes().front());
    return folderOf((parent != nullptr ? parent : this)->file_.path);
  }

  // The host does not hand over .git, so it is taken to be the folder that holds all the files.
  std::string repositoryRoot() {
    budget().spend(std::ssize(evaluation().files.all()) / 16);
    std::string root = unitFolder_;
    for (const GivenFile& each : evaluation().files.all()) {
      while (!each.path.starts_with(root)) root = *parentOf(root);
    }
    return root;
  }

  hcl::Value foundAbove(const std::string& name) const {
    constexpr int kMostFoldersUp = 30;
    std::string folder = unitFolder_;
    for (int up = 0; up < kMostFoldersUp; ++up) {
      folder = normalPath(folder.append("../"));
      if (evaluation().files.find(folder + name) != nullptr) return absolutePath(normalPath(folder + name));
    }
    return hcl::notEvaluated("find_in_parent_folders(\"" + name + "\")");
  }

  hcl::Value variablesIn(const std::string& written) {
    const GivenFile* found = evaluation().files.find(pathFrom(written));
    const hcl::Block* body = found != nullptr ? syntaxOf_(*found) : nullptr;
    if (body == nullptr) return hcl::notEvaluated("read_tfvars_file()");
    hcl::Value::Entries values;
    for (const hcl::Attribute& each : body->attributes) values[each.name] = hcl::evaluate(each.value, *this);
    return hcl::resultOf("jsonencode", std::array{hcl::Value::ofEntries(hcl::Value::Kind::Object, std::move(values))},
                         *this);
  }

  hcl::Value inputs() {
    hcl::Value merged = hcl::Value::ofEntries(hcl::Value::Kind::Object, {});
    if (const hcl::Attribute* own = body_->attribute("inputs")) merged = hcl::evaluate(own->value, *this);
    // A later include wins over an earlier one, and the file itself over all.
    std::vector<const hcl::Block*> parents = includes();
    std::ranges::reverse(parents);
    for (const hcl::Block* block : parents) {
      const std::string strategy = block->literal("merge_strategy");
      if (strategy == "no_merge") continue;
      TerragruntFile* parent = includedBy(*block);
      const hcl::Value beneath =
          parent != nullptr ? parent->attribute("inputs") : hcl::notEvaluated("an include that is not among the files");
      merged = strategy == "deep" ? deeplyMerged(beneath, merged)
                                  : hcl::resultOf("merge", std::array{beneath, merged}, *this);
    }
    return merged;
  }

  const SyntaxOfFile& syntaxOf_;
  const GivenFile& file_;
  const hcl::Block* body_;
  std::string unitFolder_;
  bool isIncluded_ = false;
  std::deque<TerragruntFile>& all_;
  std::map<const hcl::Block*, TerragruntFile*> included_;
  Memory memory_;
};

// A value that outlives the unit's files must not refer to one.
hcl::Value withoutReferences(const hcl::Value& value) {
  if (value.isWhollyKnown()) return value;
  if (value.is(hcl::Value::Kind::Reference)) return value.referent().members();
  if (value.hasItems()) {
    hcl::Value::Items items;
    std::ranges::transform(value.items(), std::back_inserter(items), withoutReferences);
    return hcl::Value::ofItems(value.kind(), std::move(items)).placedAs(value);
  }
  hcl::Value::Entries entries = value.isUnknown() ? value.unknown().knownEntries : value.entries();
  for (auto& [key, entry] : entries) entry = withoutReferences(entry);
  if (!value.isUnknown()) return hcl::Value::ofEntries(value.kind(), std::move(entries)).placedAs(value);
  hcl::Unknown unknown = value.unknown();
  unknown.mentions.clear();
  unknown.knownEntries = std::move(entries);
  return hcl::Value::ofUnknown(std::move(unknown)).placedAs(value);
}

}  // namespace

TerragruntUnit terragruntUnitOf(const GivenFile& file, const SyntaxOfFile& syntaxOf, Evaluation& evaluation) {
  std::deque<TerragruntFile> all;
  TerragruntFile& own = all.emplace_back(evaluation, syntaxOf, file, folderOf(file.path), all);
  TerragruntUnit unit{.source = withoutReferences(own.source()),
                      .folder = folderOf(file.path),
                      .inputs = withoutReferences(own.attribute("inputs"))};
  if (unit.source.is(hcl::Value::Kind::String)) unit.folder = own.pathFrom(unit.source.text() + "/");
  for (const TerragruntFile& each : all) {
    if (&each != &own) unit.included.push_back(&each.file());
  }
  return unit;
}

}  // namespace scalecalc
