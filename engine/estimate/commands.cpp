#include "engine/estimate/commands.h"

#include "engine/estimate/backlog_report.h"
#include "engine/estimate/estimate_report.h"
#include "engine/estimate/group_report.h"
#include "engine/estimate/plan_report.h"
#include "engine/estimate/results.h"
#include "engine/estimate/settings.h"
#include "engine/report/writers.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

Checked<Settings> questionSettingsOf(const Json& request) {
  const Json& link = member(request, "link");
  return link.is_null() ? settingsFrom(member(request, "settings")) : settingsFrom(link).and_then(openLink);
}

template <QuestionKind Asked>
Checked<Asked> questionOf(Settings settings, const Request& request) {
  Asked question;
  const auto nowSeconds = wholeIn(request.json, "nowSeconds");
  const Seconds offsetSeconds = wholeIn(request.json, "viewerOffsetSeconds").value_or(0);
  const Instant now{nowSeconds.value_or(0) + offsetSeconds, offsetSeconds};
  const Inputs inputs = inputsOf(question);
  for (Setting& each : settings) {
    const Input* input = inputNamed(inputs, each.key);
    if (nowSeconds && input != nullptr && input->field().unit == Unit::TimeOfDay) each.value = withNow(each.value, now);
  }
  if (const std::vector<Problem> problems = applySettings(question, settings); !problems.empty())
    return std::unexpected(problems.front());
  if constexpr (std::same_as<Asked, PlanQuestion>) {
    if (nowSeconds) dateStart(question, now, request.zones);
  }
  return question;
}

template <QuestionKind Asked>
Checked<Json> answerQuestion(const Settings& settings, const Request& request) {
  const Checked<Asked> read = questionOf<Asked>(settings, request);
  if (!read) return std::unexpected(read.error());
  const Asked& question = *read;
  const auto answer = answerTo(question, {.zones = request.zones, .nowSeconds = wholeIn(request.json, "nowSeconds")});
  if (!answer) return std::unexpected(answer.error());

  const std::string format = textIn(request.json, "format");
  const Language language = languageOf(request.json);
  if (format == "link") return settingsJson(versionedLink(betweenMarks(settingsOf(question))));
  if (format == "rows") return rowsOf(*answer, language);
  if constexpr (requires { exportCautionsOf(*answer); }) {
    if (format == "export") {
      return exportedOf(*answer).transform([&](const Document& document) {
        return Json{{"scenario", documentJson(document)},
                    {"changes", true},
                    {"notes", textsJson(exportCautionsOf(*answer), language)}};
      });
    }
  }
  if (format == "export") return refuse("export", msg::kNoCountToSchedule);
  const Report report = reportOf(*answer);
  if (!format.empty()) return writeReport(report, request.json);
  return descriptionOf(std::type_identity<AnswerTo<Asked>>())
      .write({*answer, report, request.json}, {.language = language});
}

std::string valueHint(const Field& described) {
  std::vector<Text> keys;
  for (const Choice& choice : described.choices) keys.emplace_back(choice.key);
  if (!keys.empty()) return keys.size() > 4 ? "NAME" : joined(keys, "|").en;
  switch (described.unit) {
    case Unit::Switch: return "";
    case Unit::Duration: return "DURATION";
    case Unit::TimeOfDay: return "HH:MM";
    case Unit::Deadline: return "DURATION|HH:MM";
    case Unit::Date: return "DATE";
    case Unit::Words: return described.flag == "at" ? "TIME" : "NAME";
    case Unit::Dollars: return "USD";
    default: return "N";
  }
}

Json flagsJson(const Inputs& inputs, Language language) {
  Json flags = Json::array();
  for (const Input& input : inputs) {
    const Field& described = input.field();
    // The memory that is implied depends on the vCPUs.
    const bool hasDefault = !described.required && described.unit != Unit::Switch && described.flag != "memory";
    push(flags, {{"flag", described.flag},
                 {"label", Text(described.label).in(language)},
                 {"value", valueHint(described)},
                 {"default", hasDefault ? input.written() : ""}});
  }
  return flags;
}

}  // namespace

Checked<Json> estimateCommand(Request& request) {
  const auto settings = questionSettingsOf(request.json);
  return settings.and_then(platformOf).and_then([&](Platform platform) {
    if (platform == Platform::Ec2) return answerQuestion<GroupQuestion>(*settings, request);
    return asksAboutBacklog(*settings) ? answerQuestion<BacklogQuestion>(*settings, request)
                                       : answerQuestion<Question>(*settings, request);
  });
}

Checked<Json> planCommand(Request& request) {
  return questionSettingsOf(request.json).and_then([&](const Settings& settings) {
    return answerQuestion<PlanQuestion>(settings, request);
  });
}

Checked<Json> estimateFlagsCommand(Request& request) {
  Question service;
  GroupQuestion group;
  Json flags;
  put(flags, "ecs", flagsJson(inputsOf(service), languageOf(request.json)));
  BacklogQuestion backlog;
  put(flags, "backlog", flagsJson(ownInputsOf(backlog), languageOf(request.json)));
  put(flags, "ec2", flagsJson(inputsOf(group), languageOf(request.json)));
  for (const auto& [key, platform] : {std::pair{"plan", Platform::Ecs}, {"groupPlan", Platform::Ec2}}) {
    PlanQuestion plan{platform};
    put(flags, key, flagsJson(ownInputsOf(plan), languageOf(request.json)));
  }
  return flags;
}

}  // namespace scalecalc
