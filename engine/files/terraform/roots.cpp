#include "engine/files/terraform/roots.h"

#include <algorithm>

#include "engine/files/terraform/terragrunt.h"

namespace scalecalc {
namespace {

bool isRemoteSource(const std::string& source) {
  return source.contains("::") || source.contains("://") || source.starts_with("git@") ||
         source.starts_with("github.com/");
}

std::vector<TerraformRoot> unitsOf(ProjectFiles& project, const GivenFiles& files, const ImportOptions& options) {
  std::vector<TerraformRoot> units;
  std::set<const GivenFile*> included;
  for (const GivenFile* file : project.terragruntFiles) {
    FileReading reading(options, *file, 0);
    Evaluation evaluation{.reading = reading, .files = files, .folders = project.folders};
    const TerragruntUnit unit =
        terragruntUnitOf(*file, [&](const GivenFile& each) { return project.syntaxOf(each); }, evaluation);
    included.insert(unit.included.begin(), unit.included.end());
    CalledModule module;
    const bool isKnown = unit.source.is(hcl::Value::Kind::String);
    if (isKnown && isRemoteSource(unit.source.text()))
      module = project.folders.fromRegistry(unit.source.text(), "");
    else if (isKnown || unit.source.isNull())
      module = {.folder = project.folders.find(unit.folder), .isLocal = true};
    if (module.folder != nullptr || !unit.source.isNull())
      units.push_back({.module = module, .unit = file, .folder = folderOf(file->path)});
  }
  std::erase_if(units, [&](const TerraformRoot& each) { return included.contains(each.unit); });
  return units;
}

std::set<const TerraformFolder*> calledFolders(TerraformFolders& folders) {
  std::set<const TerraformFolder*> called;
  for (const auto& [path, folder] : folders.all()) {
    for (const auto& [name, block] : folder.declarations) {
      if (block.type != "module" || !isLocalSource(block.literal("source"))) continue;
      if (const TerraformFolder* inner = folders.resolve(block, folder).folder; inner != &folder) called.insert(inner);
    }
  }

  return called;
}

std::vector<std::string> namesIn(const hcl::Block* body) {
  std::vector<std::string> names;
  for (std::size_t i = 0; body != nullptr && i < body->attributes.size(); ++i)
    names.push_back(body->attributes[i].name);
  return names;
}

// One that sets nothing which its folder declares is meant for another root, and is run with -var-file or copied there.
bool isAutomaticIn(const TerraformFolder* folder, const GivenFile& file, const ProjectFiles& project) {
  if (folder == nullptr || !loadsByItself(file)) return false;
  const hcl::Block* body = project.syntaxOf(file);
  // With no variable at all, the file that declares them was not given.
  return body == nullptr || folder->variables().empty() ||
         std::ranges::any_of(namesIn(body),
                             [&](const std::string& name) { return folder->find("var." + name) != nullptr; });
}

// A folder may hold only the variables that its neighbours link to.
bool deploysAnything(const TerraformFolder& folder) {
  return std::ranges::any_of(folder.files, &GivenFile::isNamed) ||
         std::ranges::any_of(folder.declarations, [](const auto& each) {
           return each.second.type == "resource" || each.second.type == "module";
         });
}

bool liesAmongModules(const TerraformFolder& folder) {
  return ("/" + folder.path).contains("/modules/") && folder.awsProviders.empty();
}

}  // namespace

TerraformRoots rootsOf(ProjectFiles& project, const GivenFiles& files, const ImportOptions& options) {
  TerraformRoots found{.roots = unitsOf(project, files, options)};
  std::map<std::string, const TerraformFolder*> modulesOfUnits;
  std::set<const TerraformFolder*> ofUnits;
  for (const TerraformRoot& unit : found.roots) {
    modulesOfUnits[unit.folder] = unit.module.folder;
    ofUnits.insert(unit.module.folder);
  }
  const std::set<const TerraformFolder*> called = calledFolders(project.folders);

  std::map<std::string, std::vector<const GivenFile*>> automatic;
  for (const GivenFile* file : project.variableFiles) {
    const std::string folder = folderOf(file->path);
    const TerraformFolder* module =
        modulesOfUnits.contains(folder) ? modulesOfUnits[folder] : project.folders.find(folder);
    if (isAutomaticIn(module, *file, project))
      automatic[folder].push_back(file);
    else if (!file->isSupport)
      found.otherVariableFiles.push_back({.file = file, .names = namesIn(project.syntaxOf(*file))});
  }
  for (auto& [folder, list] : automatic)
    std::ranges::sort(list, {}, [](const GivenFile* each) {
      return std::pair(each->path.contains(".auto."), std::string_view(each->path));
    });

  std::vector<const TerraformFolder*> loose;
  for (const auto& [path, folder] : project.folders.all()) {
    const bool isOwn =
        !("/" + path).contains("/.terraform/") && !std::ranges::all_of(folder.files, &GivenFile::isSupport);
    const bool isOfUnit = ofUnits.contains(&folder);
    const bool hasOwnValues = automatic.contains(path) || folder.hasBackend;
    if (!isOwn || isOfUnit || !deploysAnything(folder) || (called.contains(&folder) && !hasOwnValues)) continue;
    if (!hasOwnValues && liesAmongModules(folder) && std::ranges::none_of(folder.files, &GivenFile::isNamed))
      loose.push_back(&folder);
    else
      found.roots.push_back({.module = {.folder = &folder}, .folder = path});
  }
  // A module that nothing calls is not deployed from here. If there is nothing else, it is what the user means.
  const bool hasOtherRoots = !found.roots.empty();
  for (const TerraformFolder* folder : loose) {
    if (!hasOtherRoots) found.roots.push_back({.module = {.folder = folder}, .folder = folder->path});
    if (hasOtherRoots && project.folders.contentsOf(*folder).scaling) found.unusedModules.push_back(folder->path);
  }
  for (TerraformRoot& root : found.roots) root.automaticFiles = automatic[root.folder];
  return found;
}

}  // namespace scalecalc
