#include "engine/files/terraform/project_files.h"

#include "engine/files/read/readers.h"
#include "engine/files/terraform/project.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {
namespace {

std::string_view withoutJsonEnding(std::string_view path) {
  return path.ends_with(".json") ? path.substr(0, path.size() - 5) : path;
}

bool hasVariablesName(const GivenFile& file) { return withoutJsonEnding(file.path).ends_with(".tfvars"); }

bool hasSourceName(const GivenFile& file) {
  const std::string_view path = withoutJsonEnding(file.path);
  return path.ends_with(".tf") || path.ends_with(".tofu");
}

bool isOverride(const GivenFile& file) {
  const std::string_view name = withoutJsonEnding(baseNameOf(file.path));
  const std::string_view stem = name.substr(0, name.rfind('.'));
  return hasSourceName(file) && (stem == "override" || stem.ends_with("_override"));
}

// OpenTofu reads main.tofu in place of main.tf.
bool isShadowed(const GivenFile& file, const GivenFiles& files) {
  const std::string path(withoutJsonEnding(file.path));
  return path.ends_with(".tf") &&
         files.find(path.substr(0, path.size() - 2) + "tofu" + file.path.substr(path.size())) != nullptr;
}

}  // namespace

bool isTerraformFile(const GivenFile& file) { return member(*file.json, "isTerraform") == true; }

bool loadsByItself(const GivenFile& file) {
  const std::string_view name = withoutJsonEnding(baseNameOf(file.path));
  return name == "terraform.tfvars" || name.ends_with(".auto.tfvars");
}

ProjectFiles::ProjectFiles(const GivenFiles& files, const ImportOptions& options, Imported& imported)
    : folders(files), options_(options), imported_(imported) {
  for (const bool overrides : {false, true}) {
    for (const GivenFile& file : files.all()) {
      const bool isInstalledList = baseNameOf(file.path) == "modules.json";
      if (isTerraformFile(file) && isOverride(file) == overrides && !isShadowed(file, files) && !isInstalledList)
        add(file);
    }
  }
}

const hcl::Block* ProjectFiles::syntaxOf(const GivenFile& file) const {
  const auto found = bodies_.find(&file);
  return found != bodies_.end() ? &found->second : nullptr;
}

void ProjectFiles::noteBroken(const GivenFile& file, const Text& reason) {
  FileReading reading(options_, file, imported_.nextReading());
  reading.fail("", reason);
  imported_.files[file.index] = closeReading(reading, imported_);
  if (hasVariablesName(file)) variableFiles.push_back(&file);
  if (hasSourceName(file)) folders.at(folderOf(file.path)).files.push_back(&file);
}

void ProjectFiles::add(const GivenFile& file) {
  auto text = file.text();
  if (!text) return noteBroken(file, faultOfFile(*file.json));
  const hcl::SourceFile& source = folders.keep(file.name, std::move(*text));
  auto* parse = hcl::parseNative;
  if (file.path.ends_with(".json"))
    parse = hasVariablesName(file) ? hcl::parseJsonVariables : hcl::parseJsonConfiguration;
  auto body = parse(source);
  if (!body) return noteBroken(file, msg::kBadHcl(body.error()));

  // Pasted text has no name to go by.
  const bool isTerragrunt = file.path.ends_with(".hcl");
  const bool holdsVariables = hasVariablesName(file) || (!hasSourceName(file) && !isTerragrunt && body->blocks.empty());
  if (holdsVariables) {
    variableFiles.push_back(&file);
    imported_.files[file.index].read = msg::kVariablesWithoutSource;
  }
  if (baseNameOf(file.path) == "terragrunt.hcl" && !file.isSupport) terragruntFiles.push_back(&file);
  if (holdsVariables || isTerragrunt) {
    bodies_.emplace(&file, std::move(*body));
    return;
  }
  TerraformFolder& folder = folders.at(folderOf(file.path));
  folder.files.push_back(&file);
  folder.add(std::move(*body), isOverride(file));
  imported_.files[file.index].quiet = true;
}

}  // namespace scalecalc
