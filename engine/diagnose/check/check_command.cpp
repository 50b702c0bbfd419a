#include "engine/diagnose/check/check_command.h"

#include <algorithm>

#include "engine/diagnose/check/check_json.h"
#include "engine/files/read/read_request.h"
#include "engine/diagnose/rules.h"
#include "engine/files/read/readers.h"
#include "engine/diagnose/check/check_report.h"
#include "engine/report/writers.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/units.h"
#include "engine/base/text/format.h"

namespace scalecalc {

namespace {

Checked<SurveyOptions> surveyOptionsOf(const Request& request) {
  SurveyOptions options{.zones = request.zones};
  const std::string failOn = plainText(textIn(request.json, "failOn"));
  if (failOn == "warning")
    options.failOn = Severity::Warning;
  else if (failOn == "never")
    options.failOn.reset();
  else if (!failOn.empty() && failOn != "error")
    return refuse("failOn", msg::kNotAChoice(excerpt(failOn), "error, warning, never"));

  std::vector<std::string_view> ids;
  for (const Rule* each : rule::all()) ids.push_back(each->id);
  for (const Json& skip : member(request.json, "skip")) {
    const auto id = std::ranges::find(ids, plainText(scalarText(skip)));
    if (id == ids.end())
      return refuse("skip", msg::kNotAChoice(excerpt(scalarText(skip)), listed({ids.begin(), ids.end()})));
    options.skips.insert(*id);
  }
  return options;
}

// A check that passed over a template that it could not read would pass anything.
Checked<void> refuseBroken(const Imported& imported) {
  const auto broken = std::ranges::find_if(imported.files, &FileNote::broken);
  return broken != imported.files.end() ? refuse(broken->name, broken->read) : Checked<void>();
}

void warnOfTheUnused(Survey& survey, const Imported& imported, const Json& request) {
  for (const FileNote& file : imported.files) {
    if (!file.used && !file.quiet && file.read != msg::kNoScalingIn)
      survey.warnings.push_back(msg::kLabelled(file.name, file.read));
  }
  for (const Json& path : member(request, "paths")) {
    const std::string name = scalarText(path);
    const auto speaksFor = [&](const FileNote& file) {
      return (name == "." || file.name == name || file.name.starts_with(name + "/")) &&
             (file.used || (!file.quiet && file.read != msg::kNoScalingIn));
    };
    if (!survey.services.empty() && std::ranges::none_of(imported.files, speaksFor))
      survey.warnings.push_back(msg::kNoScalingAt(name));
  }
  const Json& values = member(request, "values");
  for (auto each = values.begin(); values.is_object() && each != values.end(); ++each) {
    const auto asks = [&](const CheckedService& service) {
      return std::ranges::contains(service.now->service.questions, each.key(), &OpenQuestion::key);
    };
    if (!imported.settable.contains(each.key()) && std::ranges::none_of(survey.services, asks))
      survey.warnings.push_back(msg::kValueNotUsed(excerpt(each.key())));
  }
}

// A link has been masked already, and code scanning finds a file only by its real path.
void makeFitToShare(Json& json) {
  if (json.is_string()) json = sharedLine(scalarText(json));
  for (auto item = json.begin(); json.is_structured() && item != json.end(); ++item) {
    if (json.is_array() || (item.key() != "link" && item.key() != "file")) makeFitToShare(*item);
  }
}

}  // namespace

Checked<Survey> surveyOf(const Request& request, const Imported& imported, ImportOptions importing) {
  auto options = surveyOptionsOf(request);
  if (!options) return std::unexpected(options.error());
  options->onlyPlansCompare = importing.beforePlan = !request.json.contains("before");
  if (importing.beforePlan && !imported.hasPlan) return surveyOf(imported, nullptr, *options);
  const Imported before = readFiles(member(request.json, importing.beforePlan ? "files" : "before"), importing);
  if (const auto whole = refuseBroken(before); !whole && !importing.beforePlan) return std::unexpected(whole.error());
  return surveyOf(imported, &before, *options);
}

Checked<Json> checkCommand(Request& request) {
  const auto importing = importOptionsOf(request);
  if (!importing) return std::unexpected(importing.error());
  const Imported imported = readFiles(member(request.json, "files"), *importing);
  auto survey = refuseBroken(imported).and_then([&] { return surveyOf(request, imported, *importing); });
  if (!survey) return std::unexpected(survey.error());
  warnOfTheUnused(*survey, imported, request.json);

  const Linker linkOf = [&](const std::optional<Document>& document) {
    return document && request.host.linkOf ? request.host.linkOf(printJson(sharedDocumentOf(documentJson(*document))))
                                           : "";
  };
  const std::string format = textIn(request.json, "format");
  const Language language = languageOf(request.json);
  const auto brief = [&] {
    return reportBrief(reportOf(*survey), language,
                       survey->services.empty() ? "" : linkOf(survey->services.front().shown()));
  };
  if (!format.empty())
    return Json{
        {"fails", survey->fails()},
        {"text",
         format == "brief" ? brief() : (format == "text" ? surveyText : surveyMarkdown)(*survey, language, linkOf)}};
  Json json = surveyJson(*survey, language, linkOf);
  if (member(request.json, "shared") == true) makeFitToShare(json);
  if (member(request.json, "brief") == true) put(json, "brief", brief());
  return json;
}

}  // namespace scalecalc
