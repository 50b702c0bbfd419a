#include "engine/files/terraform/file_scope.h"

#include <algorithm>

#include "engine/files/hcl/conversion.h"
#include "engine/files/hcl/pattern.h"

namespace scalecalc {
namespace {

constexpr std::string_view kPlaceOfFiles = "/FILL_IN_folder/";

// It knows * and **, and nothing else.
std::optional<hcl::Pattern> patternOfGlob(std::string_view glob) {
  if (glob.find_first_of("?[{\\") != std::string_view::npos) return std::nullopt;
  std::string source = "^";
  for (std::size_t i = 0; i < glob.size(); ++i) {
    if (glob.substr(i).starts_with("**")) {
      const bool takesSlash = glob.substr(i).starts_with("**/");
      source += takesSlash ? "(?:.*/)?" : ".*";
      i += takesSlash ? 2 : 1;
    } else if (glob[i] == '*') {
      source += "[^/]*";
    } else {
      source += std::ispunct(glob[i] & 0x7F) != 0 ? std::string{'\\', glob[i]} : std::string{glob[i]};
    }
  }
  return hcl::Pattern::of(source + "$");
}

Json unresolvedJsonOf(const hcl::Unknown& unknown) {
  using enum hcl::Unknown::Reason;
  const bool canBeGiven = unknown.reason == NotGiven || unknown.reason == Deployed;
  Json json = unresolved(canBeGiven ? unknown.subject : "", unknown.text);
  put(json, "known", unknown.knownText);
  if (unknown.reason == Deployed) put(json, "deployed", true);
  if (canBeGiven) return json;
  const std::string what = unknown.reason == Error ? "an expression that fails" : unknown.subject;
  put(json, "cause", unknown.place.isUsers() ? what + " (" + unknown.place.said() + ")" : what);
  return json;
}

}  // namespace

hcl::Value Memory::recall(const std::string& key, Evaluation& evaluation, const std::function<hcl::Value()>& work) {
  const auto [entry, isFirst] = kept_.try_emplace(key);
  Kept& kept = entry->second;
  if (isFirst) {
    std::set<std::string> outer = std::exchange(evaluation.defaultsUsed, {});
    kept.value = work();
    kept.defaultsUsed = std::exchange(evaluation.defaultsUsed, std::move(outer));
  }
  evaluation.budget.spend(std::ssize(kept.defaultsUsed));
  evaluation.defaultsUsed.insert(kept.defaultsUsed.begin(), kept.defaultsUsed.end());
  return kept.value ? *kept.value : hcl::notEvaluated("a value that refers to itself");
}

hcl::Value FileScope::given(const std::string& subject, hcl::Unknown::Reason reason) {
  for (const std::string& key : {subject, "var." + subject}) {
    const auto typed = evaluation_.reading.givenValue(key);
    if (!typed) continue;
    const Json parsed = parseJson(*typed).value_or(Json());
    return parsed.is_null() ? hcl::Value::ofString(*typed) : hcl::valueOfJson(parsed);
  }
  return hcl::unknownSubject(reason, subject);
}

void FileScope::noteChoices(const hcl::Unknown& key, const hcl::Value::Entries& among) {
  constexpr std::size_t kMostChoices = 12;
  std::set<std::string>& choices = evaluation_.reading.choices[key.subject];
  if (!choices.empty() || among.size() > kMostChoices) return;
  for (const auto& [choice, entry] : among) choices.insert(choice);
}

void FileScope::noteCutFrom(const hcl::Value& whole, const hcl::Value& part) {
  FileReading& reading = evaluation_.reading;
  if (whole.is(hcl::Value::Kind::String) && reading.holdsSensitive(whole.text()))
    reading.noteSensitive(recordJsonOf(part));
}

hcl::Value FileScope::aside(const std::function<hcl::Value()>& work) {
  std::set<std::string> outer = std::exchange(evaluation_.defaultsUsed, {});
  hcl::Value value = work();
  evaluation_.defaultsUsed = std::move(outer);
  return value;
}

hcl::Value FileScope::absolutePath(std::string path) {
  path.insert(0, kPlaceOfFiles);
  if (path.ends_with('/')) path.pop_back();
  return hcl::Value::ofString(std::move(path));
}

std::string FileScope::pathFrom(const std::string& written) const {
  if ((written + "/").starts_with(kPlaceOfFiles))
    return normalPath(written.substr(std::min(written.size(), kPlaceOfFiles.size())));
  return normalPath(written.starts_with('/') ? written : workingFolder_ + written);
}

hcl::Value FileScope::filledTemplate(const GivenFile& file, const std::string& text, const hcl::Value& variables) {
  if (!variables.hasEntries()) return hcl::unknownFrom("templatefile()", {&variables, 1});
  const auto parsed = hcl::parseTemplate(text, {.file = &evaluation_.folders.keep(file.name, "")});
  if (!parsed) return hcl::error();
  std::deque<hcl::Binding> bindings;
  for (const auto& [name, value] : variables.entries())
    bindings.push_back({.name = name, .value = value, .outer = bindings.empty() ? nullptr : &bindings.back()});
  return hcl::evaluate(*parsed, *this, bindings.empty() ? nullptr : &bindings.back());
}

// Only settings and templates are kept of a folder, so a pattern that could match anything else is not answered.
hcl::Value FileScope::filesMatching(const std::string& folder, const std::string& pattern) {
  const auto matcher = patternOfGlob(pattern);
  if (!matcher || !(pattern.ends_with(".json") || pattern.ends_with(".yaml") || pattern.ends_with(".yml")))
    return hcl::notEvaluated("fileset()");
  evaluation_.budget.spend(std::ssize(evaluation_.files.all()));
  hcl::Value::Items names;
  for (const GivenFile& file : evaluation_.files.all()) {
    if (file.isSupport || !file.path.starts_with(folder)) continue;
    const std::string name = file.path.substr(folder.size());
    const auto matches = matcher->matchesIn(name);
    if (!matches) return hcl::notEvaluated("fileset()");
    if (!matches->empty()) names.push_back(hcl::Value::ofString(name));
  }
  // The folder may well lie outside what was given.
  return names.empty() ? hcl::notEvaluated("fileset()") : hcl::Value::ofItems(hcl::Value::Kind::Set, std::move(names));
}

hcl::Value FileScope::withFile(const std::string& function, const std::string& written,
                               std::span<const hcl::Value> more) {
  const GivenFile* file = evaluation_.files.find(pathFrom(written));
  auto text = file != nullptr && !file->isSupport ? file->text() : std::nullopt;
  // It may exist all the same, outside the given paths or among the files that are never read.
  if (!text) return hcl::notEvaluated(function + "(\"" + std::string(baseNameOf(written)) + "\")");
  evaluation_.filesRead.insert(file);
  if (function == "fileexists") return hcl::Value::ofBool(true);
  evaluation_.budget.spend(std::ssize(*text) / 64);
  if (function == "file") return hcl::Value::ofString(std::move(*text));
  return more.empty() ? hcl::error() : filledTemplate(*file, *text, more.front());
}

std::optional<hcl::Value> FileScope::call(const std::string& function, std::span<const hcl::Value> arguments) {
  if (arguments.empty()) return std::nullopt;
  const hcl::Value& first = arguments.front();
  if (function == "sensitive") {
    evaluation_.reading.noteSensitive(recordJsonOf(first));
    return first;
  }
  if (!first.is(hcl::Value::Kind::String)) return std::nullopt;
  if (function == "file" || function == "fileexists" || function == "templatefile")
    return withFile(function, first.text(), arguments.subspan(1));
  if (function == "abspath") return absolutePath(pathFrom(first.text()));
  if (function == "fileset" && arguments.back().is(hcl::Value::Kind::String))
    return filesMatching(pathFrom(first.text() + "/"), arguments.back().text());
  const YamlReader& yamlAsJson = evaluation_.reading.options.yamlAsJson;
  if (function != "yamldecode" || !yamlAsJson) return std::nullopt;
  evaluation_.budget.spend(std::ssize(first.text()) / 4);
  const auto parsed = parseJson(yamlAsJson(first.text()));
  if (!parsed) return std::nullopt;
  hcl::Value decoded = hcl::valueOfJson(*parsed);
  noteCutFrom(first, decoded);
  return decoded;
}

Json recordJsonOf(const hcl::Value& value) {
  if (value.isUnknown()) return unresolvedJsonOf(value.unknown());
  if (value.is(hcl::Value::Kind::Reference))
    return recordJsonOf(hcl::unknownSubject(hcl::Unknown::Reason::Deployed, value.referent().address()));
  // A setting holds no more than millionths, so 70 × 1.1 must read 77 and not a hair more.
  if (value.is(hcl::Value::Kind::Number) && value.number().isRounded) return amountJson(microOf(value.number().value));
  if (value.hasItems()) {
    Json items = Json::array();
    for (const hcl::Value& item : value.items()) push(items, recordJsonOf(item));
    return items;
  }
  if (!value.hasEntries()) return hcl::jsonOfValue(value);
  Json::object_t members;
  for (const auto& [key, entry] : value.entries()) {
    // No key of a user's may pass for the mark of an unresolved value.
    if (key != kUnresolved) members.push_back({key, recordJsonOf(entry)});
  }
  return members;
}

}  // namespace scalecalc
