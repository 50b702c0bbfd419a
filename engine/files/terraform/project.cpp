#include "engine/files/terraform/project.h"

#include <algorithm>

#include "engine/base/text/shell_words.h"
#include "engine/files/read/readers.h"
#include "engine/files/terraform/source.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

// In the order in which Terraform loads them, so that a later one wins.
enum class VariablesRank { Plain, Automatic, Named };

struct VariablesFile {
  VariablesRank rank;
  std::string name;
  std::size_t index;
  auto operator<=>(const VariablesFile&) const = default;
};

bool holdsVariables(const Json& file) {
  const std::string name = textIn(file, "name");
  const Json& body = member(file, "hcl");
  return name.contains(".tfvars") || (!name.ends_with(".tf") && member(body, "blocks").empty());
}

class Project {
 public:
  Project(const Json& files, const ImportOptions& options, Imported& imported)
      : files_(files), options_(options), imported_(imported) {}

  void read() {
    for (const bool overrides : {false, true}) {
      for (std::size_t i = 0; i < files_.size(); ++i) {
        if (isTerraformFile(files_[i]) && nameOf(i).ends_with("override.tf") == overrides) add(i, overrides);
      }
    }
    std::ranges::sort(variables_);
    for (const auto& [path, folder] : folders_) roots_.insert(path);
    for (const auto& [path, folder] : folders_) {
      for (const auto& [name, block] : folder.declarations) {
        const auto called = block.type == "module" ? localFolderOf(block, folder) : std::nullopt;
        if (called && called != path) roots_.erase(*called);
      }
    }
    for (const std::string& path : roots_) readRoot(folders_[path]);
  }

 private:
  std::string nameOf(std::size_t index) const { return textIn(files_[index], "name"); }
  bool isInFolder(std::size_t index) const { return member(files_[index], "inFolder") == true; }

  void add(std::size_t index, bool overrides) {
    const std::string name = nameOf(index);
    FileNote& note = imported_.files[index];
    if (!holdsVariables(files_[index])) {
      TerraformFolder& folder = folders_[folderOf(name)];
      folder.path = folderOf(name);
      folder.files.push_back(index);
      folder.add(bodyOf(member(files_[index], "hcl"), name), overrides);
      note = {name, msg::kNoScalingIn, false, true};
      return;
    }
    const std::string base = name.substr(name.find_last_of("/\\") + 1);
    const VariablesRank rank =
        base.starts_with("terraform.tfvars") && (base.ends_with("tfvars") || base.ends_with(".json"))
            ? VariablesRank::Plain
            : (base.contains(".auto.tfvars") ? VariablesRank::Automatic : VariablesRank::Named);
    const bool loads = rank != VariablesRank::Named || !isInFolder(index);
    note = {name, loads ? msg::kVariablesWithoutSource : msg::kVariablesNotNamed, false, loads && isInFolder(index)};
    if (loads) variables_.push_back({rank, name, index});
  }

  // A file applies to the root beside it. One that was named, and has none, applies to all.
  std::vector<HclAttribute> variablesOf(const TerraformFolder& root, std::vector<std::size_t>& loaded) const {
    std::vector<HclAttribute> assigned;
    for (const auto& [rank, name, index] : variables_) {
      if (folderOf(name) != root.path && (isInFolder(index) || roots_.contains(folderOf(name)))) continue;
      const HclBlock body = bodyOf(member(files_[index], "hcl"), name);
      assigned.insert(assigned.end(), body.attributes.begin(), body.attributes.end());
      loaded.push_back(index);
    }
    return assigned;
  }

  // The file with the most to do with scaling speaks for its folder.
  std::size_t mainFileOf(const TerraformFolder& root) const {
    return std::ranges::max(root.files, {}, [&](std::size_t index) {
      const Json& blocks = member(member(files_[index], "hcl"), "blocks");
      return std::pair(
          std::ranges::count_if(
              blocks, [](const Json& block) { return printJson(member(block, "labels")).contains("autoscaling_"); }),
          std::ranges::count_if(blocks, [](const Json& block) { return member(block, "type") == "module"; }));
    });
  }

  void noteModulesOf(const TerraformFolder& caller) {
    for (const auto& [name, block] : caller.declarations) {
      const auto path = block.type == "module" ? localFolderOf(block, caller) : std::nullopt;
      const auto called = path ? folders_.find(*path) : folders_.end();
      if (called == folders_.end() || imported_.files[called->second.files.front()].used) continue;
      const std::size_t main = mainFileOf(called->second);
      for (const std::size_t index : called->second.files)
        imported_.files[index] = {nameOf(index), msg::kHeldModule, true, isInFolder(index) && index != main};
      noteModulesOf(called->second);
    }
  }

  void readRoot(const TerraformFolder& root) {
    const std::size_t main = mainFileOf(root);
    FileReading reading(options_, nameOf(main), main);
    reading.howToSettle = msg::kTerraformShow(root.path.empty() ? "" : "cd " + shellWord(root.path) + " && ");
    std::vector<std::size_t> variableFiles;
    readTerraformRoot(root, folders_, variablesOf(root, variableFiles),
                      roots_.size() > 1 ? imported_.nameFromPath(root.path) : "", reading);
    const FileNote note = closeReading(files_[main], reading, imported_);
    for (const std::size_t index : root.files)
      imported_.files[index] = {nameOf(index), msg::kReadWith(reading.baseName()), note.used,
                                isInFolder(index) || !note.used};
    imported_.files[main] = note;
    for (const std::size_t index : variableFiles) {
      if (!imported_.files[index].used)
        imported_.files[index] = {nameOf(index), msg::kHeldVariables, note.used, !note.used};
    }
    if (note.used) noteModulesOf(root);
  }

  const Json& files_;
  const ImportOptions& options_;
  Imported& imported_;
  TerraformFolders folders_;
  std::vector<VariablesFile> variables_;
  std::set<std::string> roots_;
};

}  // namespace

bool isTerraformFile(const Json& file) { return file.contains("hcl"); }

void readTerraformProject(const Json& files, const ImportOptions& options, Imported& imported) {
  if (files.is_array()) Project(files, options, imported).read();
}

}  // namespace scalecalc
