#include "engine/files/patch/source.h"

#include "engine/files/cloudformation/templates.h"
#include "engine/files/read/readers.h"
#include "engine/files/terraform/project.h"

namespace scalecalc {
namespace {

// None counts as named, so that every environment is found and not only the one that was asked about. Any other file
// stays as text, which Terraform may read.
Json onlySourceAmong(const Json& files, const Attachments& attachments) {
  Json source = Json::array();
  const GivenFiles given(files, attachments);
  for (const GivenFile& file : given.all()) {
    Json kept = isTerraformFile(file) || isWholeTemplate(file)
                    ? *file.json
                    : Json{{"name", file.name}, {"text", member(*file.json, "text")}, {"isOnlyText", true}};
    put(kept, "inFolder", true);
    push(source, std::move(kept));
  }
  return source;
}

ImportOptions forEveryEnvironment(ImportOptions options) {
  options.purpose = ImportOptions::Purpose::Review;
  options.environment.clear();
  options.beforePlan = false;
  return options;
}

}  // namespace

Source::Source(const Json& files, ImportOptions options)
    : options_(forEveryEnvironment(std::move(options))),
      json_(onlySourceAmong(files, options_.attachments)),
      given_(json_, options_.attachments),
      asWritten_(readWith({})) {}

std::map<std::string, std::string> Source::textsUnder(const TextEdits& edits) const {
  std::map<std::string, std::string> texts;
  for (const TextEdit& edit : edits) {
    if (!texts.contains(edit.file)) texts[edit.file] = given_.find(edit.file)->text().value_or("");
  }
  return texts;
}

SourceReading Source::readWith(const TextEdits& edits) const {
  Json files = json_;
  for (const auto& [name, text] : textsUnder(edits)) {
    Json& file = files[given_.find(name)->index];
    const std::string patched = edited(name, text, edits);
    put(file, "text", patched);
    if (!file.contains("values")) continue;
    auto parsed = parseJson(patched);
    if (!parsed && options_.yamlAsJson) parsed = parseJson(options_.yamlAsJson(patched));
    put(file, "values", Json::array({parsed.value_or(Json())}));
  }
  SourceReading reading;
  ImportOptions options = options_;
  options.fingerprints = &reading.fingerprints;
  reading.imported = readFiles(files, options);
  return reading;
}

std::string Source::diffOf(const TextEdits& edits) const {
  std::string diff;
  for (const auto& [name, text] : textsUnder(edits)) {
    const std::string shown = textIn(*given_.find(name)->json, "nameInPatch");
    diff += unifiedDiff(name, text, edits, shown.empty() ? name : shown);
  }
  return diff;
}

}  // namespace scalecalc
