#include "engine/diagnose/check/check_command.h"

#include <algorithm>

#include "engine/base/text/format.h"
#include "engine/diagnose/check/check_report.h"
#include "engine/diagnose/check/check_result.h"
#include "engine/diagnose/check/check_writers.h"
#include "engine/diagnose/check/fixes.h"
#include "engine/diagnose/rules.h"
#include "engine/files/read/read_request.h"
#include "engine/files/read/readers.h"
#include "engine/report/writers.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/patch.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {

namespace {

// It is bad input if a file that was named cannot be read, or is past a limit.
Checked<void> refuseBroken(const Imported& imported) {
  const auto broken = std::ranges::find_if(imported.files, &FileNote::broken);
  return broken != imported.files.end() ? refuse(broken->name, broken->read) : Checked<void>();
}

void warnOfTheUnused(Check& check, const Imported& imported, const Json& request) {
  for (const Json& path : member(request, "paths")) {
    const std::string name = scalarText(path);
    const auto speaksFor = [&](const FileNote& file) {
      return (name == "." || file.name == name || file.name.starts_with(name + "/")) &&
             (file.used || (!file.quiet && file.read != msg::kNoScalingIn));
    };
    if (!check.services.empty() && std::ranges::none_of(imported.files, speaksFor))
      check.coverage.assume(msg::kNoScalingAt(name));
  }
  const Json& values = member(request, "values");
  for (auto each = values.begin(); values.is_object() && each != values.end(); ++each) {
    const auto asks = [&](const CheckedService& service) {
      return std::ranges::contains(service.now->service.questions, each.key(), &OpenQuestion::key);
    };
    if (!imported.settable.contains(each.key()) && std::ranges::none_of(check.services, asks))
      check.coverage.assume(msg::kValueNotUsed(excerpt(each.key())));
  }
}

bool isNamedValuesFile(const Json& file) {
  return member(file, "inFolder") != true && textIn(file, "name").contains(".tfvars");
}

std::ptrdiff_t stepsInCommonAtEnd(const std::string& one, const std::string& other) {
  const std::string first = "/" + normalPath(one);
  const std::string second = "/" + normalPath(other);
  return std::count(first.rbegin(), std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first,
                    '/');
}

// Files of variables that were named apply on both sides of a change: each as it was before, if that is among the
// files.
Json filesBefore(const Json& request) {
  Json before = member(request, "before");
  if (!before.is_array() || std::ranges::any_of(before, isNamedValuesFile)) return before;
  for (const Json& named : member(request, "files")) {
    if (!isNamedValuesFile(named)) continue;
    const auto likeness = [&](const Json& each) {
      return stepsInCommonAtEnd(textIn(each, "name"), textIn(named, "name"));
    };
    const auto counterpart = std::ranges::max_element(before, {}, likeness);
    Json file = named;
    if (counterpart != before.end() && likeness(*counterpart) > 0) {
      file = *counterpart;
      before.erase(counterpart);
    }
    file.erase("inFolder");
    push(before, std::move(file));
  }
  return before;
}

// A link has been masked already, and code scanning finds a file only by its real path.
void makeFitToShare(Json& json) {
  if (json.is_string()) json = sharedLine(scalarText(json));
  for (auto item = json.begin(); json.is_structured() && item != json.end(); ++item) {
    if (json.is_array() || (item.key() != "link" && item.key() != "file")) makeFitToShare(*item);
  }
}

Json fixesJson(const Fixes& fixes, Language language) {
  std::vector<Text> notes = fixes.notes;
  if (notes.empty() && fixes.texts.empty()) notes.emplace_back(msg::kNothingToMend);
  Json files = Json::array();
  for (const auto& [name, text] : fixes.texts)
    push(files, {{"name", name}, {"text", text}, {"note", msg::kFixWrote(name).in(language)}});
  return {{"diff", fixes.diff}, {"files", files}, {"notes", textsJson(notes, language)}};
}

}  // namespace

Checked<Check> checkOf(const Request& request, const Imported& imported, ImportOptions importing) {
  auto options = checkOptionsOf(request);
  if (!options) return std::unexpected(options.error());
  options->onlyPlansCompare = importing.beforePlan = !request.json.contains("before");
  if (importing.beforePlan && !imported.hasPlan) return checkOf(imported, nullptr, *options);
  const auto before = std::make_shared<Imported>(
      readFiles(importing.beforePlan ? member(request.json, "files") : filesBefore(request.json), importing));
  if (const auto whole = refuseBroken(*before); !whole && !importing.beforePlan) return std::unexpected(whole.error());
  Check check = checkOf(imported, before.get(), *options);
  check.importedBefore = before;
  return check;
}

Checked<Json> checkCommand(Request& request) {
  auto importing = importOptionsOf(request);
  if (!importing) return std::unexpected(importing.error());
  importing->purpose = ImportOptions::Purpose::Review;
  const Imported imported = readFiles(member(request.json, "files"), *importing);
  auto check = refuseBroken(imported).and_then([&] { return checkEnvironment(imported, *importing); }).and_then([&] {
    return checkOf(request, imported, *importing);
  });
  if (!check) return std::unexpected(check.error());
  warnOfTheUnused(*check, imported, request.json);

  const Linker linkOf = [&](const std::optional<Document>& document) {
    return document && request.host.linkOf ? request.host.linkOf(printJson(sharedDocumentOf(documentJson(*document))))
                                           : "";
  };
  const std::string format = textIn(request.json, "format");
  const Language language = languageOf(request.json);
  const Fixes fixes = fixesOf(*check, member(request.json, "files"), *importing,
                              format == "patch" ? Fixes::Extent::All : Fixes::Extent::Safe);
  if (format == "patch" || format == "fix") return fixesJson(fixes, language);

  const auto brief = [&] {
    return reportBrief(reportOf(*check), language,
                       check->services.empty() ? "" : linkOf(check->services.front().shown()));
  };
  if (!format.empty())
    return Json{{"verdict", nameOf(check->verdict())},
                {"text", format == "brief" ? brief()
                                           : (format == "text" ? checkText : checkMarkdown)(*check, language, linkOf)}};
  const Report report = reportOf(*check);
  Json json =
      checkDescription().write({.check = *check,
                                .report = report,
                                .linkOf = linkOf,
                                .brief = member(request.json, "brief") == true ? std::optional(brief()) : std::nullopt},
                               {.language = language});
  if (member(request.json, "shared") == true) makeFitToShare(json);

  return json;
}

}  // namespace scalecalc
