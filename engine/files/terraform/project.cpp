#include "engine/files/terraform/project.h"

#include <algorithm>

#include "engine/base/text/fingerprint.h"
#include "engine/base/text/shell_words.h"
#include "engine/files/read/readers.h"
#include "engine/files/terraform/roots.h"
#include "engine/files/terraform/source.h"
#include "engine/files/terraform/terragrunt.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {
namespace {

class Project {
 public:
  Project(const GivenFiles& files, const ImportOptions& options, Imported& imported)
      : files_(files), options_(options), imported_(imported), project_(files, options, imported) {}

  void read(const std::set<std::string>& plannedFolders) {
    const TerraformRoots found = rootsOf(project_, files_, options_);
    std::vector<Deployable> deployables;
    deployables.reserve(found.roots.size());
    for (const TerraformRoot& root : found.roots) deployables.push_back(deployableOf(root));
    const auto environments = environmentsOf(deployables, found.otherVariableFiles, options_.environmentSearch());
    for (const ValuesFile& each : found.otherVariableFiles) {
      if (!each.file->isNamed && project_.syntaxOf(*each.file) != nullptr)
        imported_.files[each.file->index].read = msg::kVariablesNotNamed;
    }

    for (std::size_t i = 0; i < found.roots.size(); ++i) {
      const TerraformRoot& root = found.roots[i];
      if (plannedFolders.contains(root.folder)) continue;
      countOtherModules(root.module.folder, root);
      if (!mayScale(root) && options_.fingerprints == nullptr) continue;
      for (const Environment& environment : environments[i]) {
        if (!environment.name.empty()) imported_.environments.insert(environment.name);
        if (options_.wants(environment)) readRoot(root, environment);
      }
    }
    if (!options_.isReview()) return;
    if (!otherModules_.empty()) imported_.coverage.assume(msg::kOtherModulesUnread(otherModules_.size()));
    if (!found.unusedModules.empty())
      imported_.coverage.assume(msg::kModulesNotCalled(found.unusedModules.size(), found.unusedModules.front()));
  }

 private:
  Deployable deployableOf(const TerraformRoot& root) {
    const TerraformFolder* folder = root.module.folder;
    return {.folder = root.folder,
            .declared = folder != nullptr ? folder->variables() : std::set<std::string>(),
            .mentions = [this, &root](const std::string& name) {
              std::set<const TerraformFolder*> seen;
              return mentions(root.module.folder, name, seen) ||
                     (root.unit != nullptr && name.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos);
            }};
  }

  // A name with no dot in it is a variable, which the root would declare.
  bool mentions(const TerraformFolder* folder, const std::string& name, std::set<const TerraformFolder*>& seen) {
    if (folder == nullptr || !name.contains('.') || !seen.insert(folder).second) return false;
    if (std::ranges::any_of(folder->sources, [&](const hcl::SourceFile* each) { return each->text.contains(name); }))
      return true;
    return std::ranges::any_of(folder->declarations, [&](const auto& each) {
      return each.second.type == "module" &&
             mentions(project_.folders.resolve(each.second, *folder).folder, name, seen);
    });
  }

  bool mayScale(const TerraformRoot& root) {
    if (root.module.folder == nullptr) return true;
    const ModuleContents contents = project_.folders.contentsOf(*root.module.folder);
    const bool hasNamedFile = std::ranges::any_of(root.module.folder->files, &GivenFile::isNamed);
    return contents.scaling || hasNamedFile ||
           (contents.remoteModules && project_.folders.wasInitialised(*root.module.folder));
  }

  void countOtherModules(const TerraformFolder* folder, const TerraformRoot& root) {
    if (folder == nullptr || project_.folders.wasInitialised(*root.module.folder) || !counted_.insert(folder).second)
      return;
    for (const auto& [name, block] : folder->declarations) {
      if (block.type != "module") continue;
      const CalledModule called = project_.folders.resolve(block, *folder);
      if (called.folder == nullptr && !called.isLocal && !speaksOfScaling(block))
        otherModules_.insert(block.literal("source"));
      countOtherModules(called.folder, root);
    }
  }

  // The file with the most to do with scaling speaks for its folder.
  static const GivenFile& mainFileOf(const TerraformFolder& folder) {
    std::map<std::string_view, std::pair<int, int>> weights;
    for (const auto& [name, block] : folder.declarations) {
      weights[block.span.file->path].first += name.contains("autoscaling_") ? 1 : 0;
      weights[block.span.file->path].second += block.type == "module" ? 1 : 0;
    }
    return *std::ranges::max(folder.files, {}, [&](const GivenFile* each) { return weights[each->name]; });
  }

  void noteHowToSettle(const TerraformRoot& root, FileReading& reading) const {
    reading.root = root.folder;
    const std::string there = root.folder.empty() ? "" : "cd " + shellWord(root.folder) + " && ";
    std::string flags;
    for (const GivenFile* each : reading.environment.files) {
      if (each->path.starts_with(root.folder))
        flags += " " + shellWord("-var-file=" + each->path.substr(root.folder.size()));
    }
    const std::string tool = root.unit != nullptr ? "terragrunt" : "terraform";
    reading.howToSettle =
        msg::kGivePlan(there + tool + " plan" + flags + " -out=tfplan && " + tool + " show -json tfplan > plan.json");
    reading.howToInstall =
        root.unit != nullptr ? reading.howToSettle : msg::kRunThenCheck(there + "terraform init -backend=false");
  }

  static void leaveUnitUnread(const TerragruntUnit& unit, FileReading& reading) {
    std::vector<std::string> inputs;
    for (const auto& [name, value] : unit.inputs.hasEntries() ? unit.inputs.entries() : hcl::Value::Entries())
      inputs.push_back(name);
    const std::string source = withoutCredentials(markedText(recordJsonOf(unit.source)));
    const bool isRemote = source.contains(':') || source.starts_with("github.com/");
    if (isRemote && unit.inputs.hasEntries() && !speaksOfScaling(source, inputs))
      return reading.failAsStray(msg::kNoScalingIn);
    const Diagnostic unread{
        .message = msg::kUnitSourceUnread(reading.name, source),
        .fix = {reading.howToSettle},
        .id = unread::kModule,
        .place = {.file = reading.name, .fingerprint = fingerprintOf(source + unit.inputs.identity())}};
    reading.imported.coverage.leaveUnread(unread);
    reading.isUnread = true;
    reading.fail("", unread.withAdvice());
  }

  void evaluateRoot(const TerraformRoot& root, const std::vector<const GivenFile*>& variableFiles,
                    FileReading& reading) {
    Evaluation evaluation{.reading = reading, .files = files_, .folders = project_.folders};
    RootInputs inputs;
    if (root.unit != nullptr) {
      const TerragruntUnit unit =
          terragruntUnitOf(*root.unit, [&](const GivenFile& each) { return project_.syntaxOf(each); }, evaluation);
      if (root.module.folder == nullptr) return leaveUnitUnread(unit, reading);
      inputs.beneath = unit.inputs;
    }
    for (const GivenFile* file : variableFiles) {
      const hcl::Block* body = project_.syntaxOf(*file);
      // A file that cannot be read may set any of them, over what came before it.
      if (body == nullptr) inputs = {.beneath = hcl::notEvaluated(file->name)};
      for (std::size_t i = 0; body != nullptr && i < body->attributes.size(); ++i)
        inputs.assigned.push_back(&body->attributes[i]);
    }
    readTerraformRoot(root.module, inputs, evaluation);
    for (const GivenFile* file : evaluation.filesRead) {
      if (!imported_.files[file->index].used)
        imported_.files[file->index] = {.name = file->name, .read = msg::kHeldData, .quiet = !file->isNamed};
    }
  }

  void readRoot(const TerraformRoot& root, const Environment& environment) {
    const GivenFile& main = root.unit != nullptr ? *root.unit : mainFileOf(*root.module.folder);
    FileReading reading(options_, main, imported_.nextReading(), environment);
    noteHowToSettle(root, reading);
    std::vector<const GivenFile*> variableFiles = root.automaticFiles;
    variableFiles.insert(variableFiles.end(), environment.files.begin(), environment.files.end());
    evaluateRoot(root, variableFiles, reading);
    if (reading.problem && !reading.isStray && !reading.isUnread && !reading.isPastLimit && !main.isNamed)
      leaveRootUnread(reading);

    const FileNote note = closeReading(reading, imported_);
    if (FileNote& kept = imported_.files[main.index]; (!kept.used && !kept.broken) || note.broken) kept = note;
    if (!note.used) return;
    for (const GivenFile* file : variableFiles) {
      if (project_.syntaxOf(*file) != nullptr)
        imported_.files[file->index] = {.name = file->name, .read = msg::kHeldVariables};
    }
    noteFilesOf(root.module.folder, msg::kReadWith(reading.baseName()));
  }

  // Its main file need not speak of scaling, as that may all be in a module.
  static void leaveRootUnread(FileReading& reading) {
    const Text told = reading.problem->told();
    reading.imported.coverage.leaveUnread(
        {.message = told,
         .fix = {msg::kMendOrExclude},
         .id = unread::kFile,
         .place = {.file = reading.name, .fingerprint = fingerprintOf(reading.problem->place)}});
    reading.isUnread = true;
  }

  void noteFilesOf(const TerraformFolder* folder, const Text& read) {
    if (folder == nullptr || !noted_.insert(folder).second) return;
    for (const GivenFile* file : folder->files) {
      FileNote& note = imported_.files[file->index];
      if (!note.used && note.quiet) note = {.name = file->name, .read = read, .quiet = !file->isNamed};
    }
    for (const auto& [name, block] : folder->declarations) {
      if (block.type == "module") noteFilesOf(project_.folders.resolve(block, *folder).folder, msg::kHeldModule);
    }
  }

  const GivenFiles& files_;
  const ImportOptions& options_;
  Imported& imported_;
  ProjectFiles project_;
  std::set<const TerraformFolder*> counted_;
  std::set<const TerraformFolder*> noted_;
  std::set<std::string> otherModules_;  // The sources of remote ones that do not speak of scaling.
};

}  // namespace

void readTerraformProject(const GivenFiles& files, const std::set<std::string>& plannedFolders,
                          const ImportOptions& options, Imported& imported) {
  Project(files, options, imported).read(plannedFolders);
}

}  // namespace scalecalc
