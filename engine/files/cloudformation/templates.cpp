#include "engine/files/cloudformation/templates.h"

#include <algorithm>
#include <ranges>

#include "engine/files/cloudformation/template.h"
#include "engine/files/read/readers.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {
namespace {

using Parameters = std::map<std::string, std::string>;

const Json& onlyValueOf(const GivenFile& file) {
  const Json& values = member(*file.json, "values");
  return values.size() == 1 ? values.front() : member(Json(), "");
}

// As the AWS CLI takes them, a list of ParameterKey and ParameterValue; or as CodePipeline does, under "Parameters".
Parameters parametersIn(const GivenFile& file) {
  const Json& json = onlyValueOf(file);
  const Json& listed = json.is_array() ? json : member(json, "Parameters");
  Parameters parameters;
  if (json.contains("Resources") || !listed.is_structured()) return parameters;
  for (auto each = listed.begin(); each != listed.end(); ++each) {
    if (listed.is_object() && !each->is_structured()) parameters[each.key()] = typedText(*each);
    if (each->contains("ParameterKey") && each->contains("ParameterValue"))
      parameters[textIn(*each, "ParameterKey")] = typedText(member(*each, "ParameterValue"));
  }
  return parameters;
}

// All of the settings but their names, which differ between any two environments.
std::string figuresIn(const Json& json) {
  if (!json.is_structured()) return json.is_string() ? "" : printJson(json) + ",";
  std::string figures;
  for (const Json& part : json) figures += figuresIn(part);
  return figures + ";";
}

std::string figuresOf(const Imported& imported) {
  std::string figures;
  const auto add = [&](const RecordedResource& each) {
    figures += each.settled ? figuresIn(each.resource.request) : "?";
  };
  for (const RecordedService& service : imported.services) std::ranges::for_each(service.resources, add);
  std::ranges::for_each(imported.alarms, add);
  return figures;
}

class Templates {
 public:
  Templates(const GivenFiles& files, const ImportOptions& options, Imported& imported)
      : files_(files), options_(options), imported_(imported) {}

  void read() {
    const std::vector<const GivenFile*> outermost = outermostTemplates();
    std::vector<Deployable> deployables;
    for (const GivenFile* file : outermost) {
      Deployable& deployable = deployables.emplace_back(folderOf(file->path));
      for (const auto& each : member(templateOf(*file), "Parameters").items()) deployable.declared.insert(each.key());
      deployable.mentions = [file](const std::string& name) {
        return name.starts_with("AWS::") && printJson(templateOf(*file)).contains(name);
      };
    }
    std::vector<ValuesFile> parameterFiles;
    for (const GivenFile& file : files_.all()) {
      std::vector<std::string> names;
      for (const auto& [name, value] : parametersIn(file)) names.push_back(name);
      if (!names.empty()) parameterFiles.push_back({.file = &file, .names = names, .mustAllBeDeclared = true});
    }
    const auto environments = environmentsOf(deployables, parameterFiles, options_.environmentSearch());
    for (std::size_t i = 0; i < outermost.size(); ++i) {
      for (const Environment& found : environments[i]) {
        for (const Environment& each : byAllowedValues(*outermost[i], withValuesOfFiles(found)))
          readIn(each, *outermost[i]);
      }
    }
  }

 private:
  static const Json& templateOf(const GivenFile& file) { return templateIn(onlyValueOf(file)); }

  std::vector<const GivenFile*> outermostTemplates() {
    std::vector<const GivenFile*> templates;
    std::set<const GivenFile*> nested;
    for (const GivenFile& file : files_.all()) {
      if (templateOf(file).is_null()) continue;
      if (!file.isSupport) templates.push_back(&file);
      for (const Json& resource : member(templateOf(file), "Resources")) {
        const GivenFile* inner = isNestedStack(resource) ? nestedFileOf(resource, file, files_) : nullptr;
        if (inner != nullptr && inner != &file && nested.insert(inner).second)
          imported_.files[inner->index] = {
              .name = inner->name, .read = msg::kHeldNestedStack, .quiet = !inner->isNamed};
      }
    }
    std::erase_if(templates, [&](const GivenFile* each) { return nested.contains(each); });
    return templates;
  }

  static Environment withValuesOfFiles(Environment environment) {
    Parameters values = std::move(environment.values);
    for (const GivenFile* file : environment.files | std::views::reverse) values.merge(parametersIn(*file));
    environment.values = std::move(values);
    return environment;
  }

  FileReading trialIn(const Environment& environment, const GivenFile& file) const {
    FileReading reading(options_, file, 0, environment);
    readTemplate(templateOf(file), &files_, reading);
    return reading;
  }

  // The parameters whose allowed values could be environments: first those that have no default, which must be given.
  static std::vector<std::string> parametersToVary(const FileReading& plain, const Json& declared) {
    constexpr std::size_t kMostValues = 12;
    constexpr std::size_t kMostParameters = 8;
    std::vector<std::string> names;
    for (const auto& [name, choices] : plain.choices) {
      const Json& parameter = member(declared, name);
      // A switch with a default is an option that this deployment has not taken.
      const bool isSwitch = parameter.contains("Default") && (choices.contains("true") || choices.contains("True"));
      if (parameter.contains("AllowedValues") && choices.size() <= kMostValues && !isSwitch) names.push_back(name);
    }
    std::ranges::stable_partition(names,
                                  [&](const std::string& name) { return !member(declared, name).contains("Default"); });
    names.resize(std::min(names.size(), kMostParameters));
    return names;
  }

  // One for each allowed value of the first parameter that decides the scaling. With none, it is the one that was
  // given.
  std::vector<Environment> byAllowedValues(const GivenFile& file, const Environment& given) const {
    if (!given.name.empty() || !options_.environmentSearch().guesses) return {given};
    const FileReading plain = trialIn(given, file);
    for (const std::string& name : parametersToVary(plain, member(templateOf(file), "Parameters"))) {
      std::vector<Environment> environments;
      std::set<std::string> outcomes{figuresOf(plain.imported)};
      for (const std::string& value : plain.choices.at(name)) {
        const bool speaksForItself = !value.empty() && std::isalpha(value[0] & 0x7F) != 0 &&
                                     plainText(value) != "true" && plainText(value) != "false";
        environments.push_back(
            {.name = speaksForItself ? value : (name + "=").append(value), .values = {{name, value}}});
        outcomes.insert(figuresOf(trialIn(environments.back(), file).imported));
      }
      if (outcomes.size() > 1) return environments;
    }
    return {given};
  }

  void readIn(const Environment& environment, const GivenFile& file) {
    FileReading reading(options_, file, imported_.nextReading(), environment);
    reading.failsByResource = options_.isReview() && !file.isNamed;
    readTemplate(templateOf(file), &files_, reading);
    reading.failsByResource = false;
    if (reading.held.empty() && !reading.problem) explainLackOfServices(reading);
    if (!environment.name.empty() && !reading.isStray) imported_.environments.insert(environment.name);
    if (!options_.wants(environment)) return;

    const FileNote note = closeReading(reading, imported_);
    if (FileNote& kept = imported_.files[file.index]; (!kept.used && !kept.broken) || note.broken) kept = note;
    for (const GivenFile* each : environment.files)
      imported_.files[each->index] = {.name = each->name, .read = msg::kHeldParameters};
  }

  const GivenFiles& files_;
  const ImportOptions& options_;
  Imported& imported_;
};

}  // namespace

bool isWholeTemplate(const GivenFile& file) {
  return !templateIn(onlyValueOf(file)).is_null() || !parametersIn(file).empty();
}

void readTemplates(const GivenFiles& files, const ImportOptions& options, Imported& imported) {
  Templates(files, options, imported).read();
}

}  // namespace scalecalc
