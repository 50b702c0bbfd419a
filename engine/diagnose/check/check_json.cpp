#include "engine/diagnose/check/check_json.h"

#include "engine/base/request.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/check/check_report.h"
#include "engine/report/report_json.h"

namespace scalecalc {

namespace {

Json behaviourJson(const ServiceBehaviour& behaviour) {
  const auto secondsJson = [](std::optional<Seconds> seconds) { return seconds ? Json(*seconds) : Json(); };
  return {{"absorbsTimes", behaviour.absorbsTimes ? amountJson(*behaviour.absorbsTimes) : Json()},
          {"scaleOutSeconds", secondsJson(behaviour.scaleOutSeconds)},
          {"scaleInSeconds", secondsJson(behaviour.scaleInSeconds)}};
}

Json wordsOrNull(const std::string& words) { return words.empty() ? Json() : Json(words); }

Json checkedJson(const CheckedService& service, Language language, const Linker& linkOf) {
  constexpr const char* kStatuses[] = {"", "unchanged", "changed", "added"};
  Json json{{"name", service.name()},
            {"behaviour", behaviourJson(service.now->subject.behaviour)},
            {"before", service.before != nullptr ? behaviourJson(service.before->subject.behaviour) : Json()},
            {"status", wordsOrNull(kStatuses[static_cast<int>(service.change)])},
            {"change", wordsOrNull(changeOf(service).in(language))},
            {"findings", Json::array()},
            {"unchecked", Json::array()},
            {"warnings", textsJson(assumedOf(service), language)},
            {"link", wordsOrNull(linkOf(service.shown()))}};
  for (const auto& [rule, breach, place] : service.findings)
    push(json["findings"], {{"rule", rule->id},
                            {"severity", nameOf(rule->severity)},
                            {"message", breach.message.in(language)},
                            {"fix", breach.fix.in(language)},
                            {"file", wordsOrNull(place.file)},
                            {"line", place.line > 0 ? Json(place.line) : Json()},
                            {"link", wordsOrNull(linkOf(service.shown(breach.probe)))}});
  for (const RuleResult& each : service.unchecked)
    push(json["unchecked"], {{"rule", each.rule->id}, {"reason", each.breach.doubt.in(language)}});
  return json;
}

Json documentOrNull(const std::optional<Document>& document) { return document ? documentJson(*document) : Json(); }

}  // namespace

Json surveyJson(const Survey& survey, Language language, const Linker& linkOf) {
  const Report report = reportOf(survey);
  Json json{{"answer", report.headline.in(language)},
            {"fails", survey.fails()},
            {"services", Json::array()},
            {"removed", survey.removed},
            {"warnings", textsJson(report.cautions, language)}};
  for (const CheckedService& each : survey.services) push(json["services"], checkedJson(each, language, linkOf));
  for (const Rule* each : rule::all())
    push(json["rules"],
         {{"id", each->id}, {"severity", nameOf(each->severity)}, {"title", Text(each->title).in(language)}});
  return json;
}

Json surveyPageJson(const Survey& survey, const CheckedService& chosen) {
  Report report = reportOf(survey);
  report.subject = labelOf(chosen, survey);
  report.tables = {servicesTable(survey, true)};
  report.cautions = uncheckedOf(chosen);
  const auto markdownIn = [&](Language language) {
    return surveyMarkdown(survey, language, [](const std::optional<Document>&) { return std::string(); });
  };
  Json json{{"report", reportJson(report)},
            {"chosen", &chosen - survey.services.data()},
            {"markdown", Json::array({markdownIn(Language::English), markdownIn(Language::Japanese)})}};
  if (chosen.change == CheckedService::Change::Changed) put(json, "compared", documentOrNull(chosen.shown()));
  for (const CheckedService& each : survey.services) push(json["names"], each.now->service.recorded.name);
  for (const auto& [rule, breach, place] : chosen.findings)
    push(json["findings"], {{"severity", static_cast<int>(rule->severity)},
                            {"badge", textJson(severityName(rule->severity))},
                            {"place", std::string(rule->id) + " · " + placeText(place)},
                            {"message", textJson(breach.message)},
                            {"fix", textJson(breach.fix)},
                            {"document", documentOrNull(chosen.shown(breach.probe))}});
  return json;
}

}  // namespace scalecalc
