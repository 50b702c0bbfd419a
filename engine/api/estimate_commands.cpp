#include "engine/api/estimate_commands.h"

#include "engine/api/request.h"
#include "engine/report/estimate_report.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

constexpr std::string_view kEndingNames[] = {
    "reachedGoal", "atMinimum", "atMaximum", "betweenThresholds", "oneFewerWouldPassTarget", "ceilingNotAboveTarget"};

Checked<Question> questionFrom(const Json& request) {
  const Json& link = member(request, "link");
  const auto settings =
      link.is_null() ? settingsFrom(member(request, "settings")) : settingsFrom(link).and_then(openLink);
  return settings.and_then(readQuestion);
}

Json stepsJson(const Estimate& result) {
  Json steps = Json::array();
  for (const Step& step : result.steps)
    push(steps, {{"from", step.from}, {"to", step.to}, {"atSeconds", step.atSeconds}});
  return steps;
}

Json scaleInJson(const Estimate& result) {
  Json phases = Json::array();
  for (const Phase& phase : phasesOf(result)) {
    push(phases, {{"from", phase.from}, {"to", phase.to}, {"stepSize", phase.stepSize}, {"steps", phase.steps}});
  }
  const auto price = priceOf(result.question.pricing);
  return {{"steps", stepsJson(result)},
          {"phases", phases},
          {"intervalSeconds", result.intervalSeconds},
          {"totalSeconds", result.totalSeconds},
          {"alarmWaitSeconds", result.alarmWaitSeconds},
          {"alarmLagSeconds", result.model.alarmLagSeconds},
          {"surplusTaskSeconds", result.surplusTaskSeconds},
          {"surplusCostUsd", price ? amountJson(costOf(result.surplusTaskSeconds, *price)) : Json()}};
}

Json scaleOutJson(const Estimate& result) {
  return {{"steps", stepsJson(result)},
          {"intervalSeconds", result.intervalSeconds},
          {"totalSeconds", result.totalSeconds},
          {"alarmWaitSeconds", result.alarmWaitSeconds},
          {"alarmLagSeconds", result.model.alarmLagSeconds},
          {"startSeconds", result.timing.startSeconds},
          {"shortfallTaskSeconds", result.shortfallTaskSeconds}};
}

Json estimateJson(const Estimate& result, Language language) {
  const Report report = reportOf(result);
  Json json;
  if (result.direction == Direction::In) put(json, "scaleIn", scaleInJson(result));
  if (result.direction == Direction::Out) put(json, "scaleOut", scaleOutJson(result));
  put(json, "finalCount", result.finalCount);
  put(json, "reason", kEndingNames[static_cast<int>(result.ending)]);
  put(json, "answer", sentences({report.sentence(), sentences(report.findings)}).in(language));
  put(json, "warnings", textsJson(report.cautions, language));
  put(json, "price", priceJson(priceOf(result.question.pricing)));
  return json;
}

Json stepRows(const Estimate& result) {
  Json rows = Json::array({Json::array({"step", "from", "to", "atSeconds", "metric"})});
  for (const Step& step : result.steps)
    push(rows, {rows.size(), step.from, step.to, step.atSeconds, amountJson(step.metric)});
  return rows;
}

std::string valueHint(const Field& described) {
  std::vector<Text> keys;
  for (const Choice& choice : described.choices) keys.emplace_back(choice.key);
  if (!keys.empty()) return keys.size() > 4 ? "NAME" : joined(keys, "|").en;
  switch (described.unit) {
    case Unit::Switch: return "";
    case Unit::Duration: return "DURATION";
    case Unit::TimeOfDay: return "HH:MM";
    case Unit::Date: return "DATE";
    case Unit::Dollars: return "USD";
    default: return "N";
  }
}

}  // namespace

Checked<Json> estimateCommand(const Json& request) {
  const auto question = questionFrom(request);
  if (!question) return std::unexpected(question.error());
  const Estimate result = estimate(*question);
  const std::string format = scalarText(member(request, "format"));
  if (format.empty()) return estimateJson(result, languageOf(request));
  if (format == "rows") return stepRows(result);
  Report report = reportOf(result);
  if (const auto shorter = withShorterCooldown(result)) report.figures.push_back(figureOf(*shorter));
  return writeReport(report, request);
}

Checked<Json> estimateLinkCommand(const Json& request) {
  return questionFrom(request).transform(
      [](const Question& question) { return settingsJson(versionedLink(settingsOf(question))); });
}

Checked<Json> estimateFlagsCommand(const Json& request) {
  Question question;
  Json flags = Json::array();
  for (const Input& input : inputsOf(question)) {
    const Field& described = input.field();
    const bool hasDefault = !described.required && described.unit != Unit::Switch;
    push(flags, {{"flag", described.flag},
                 {"key", described.key},
                 {"label", Text(described.label).in(languageOf(request))},
                 {"value", valueHint(described)},
                 {"default", hasDefault ? input.written() : ""}});
  }
  return flags;
}

}  // namespace scalecalc
