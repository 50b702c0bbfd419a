#include "engine/estimate/estimate_commands.h"

#include "engine/base/request.h"
#include "engine/base/text/format.h"
#include "engine/estimate/backlog_report.h"
#include "engine/estimate/estimate_report.h"
#include "engine/estimate/estimate_spread.h"
#include "engine/estimate/group_report.h"
#include "engine/estimate/overload.h"
#include "engine/estimate/plan_question.h"
#include "engine/report/writers.h"
#include "engine/simulation/outcome/activity_rows.h"
#include "engine/simulation/outcome/summary_result.h"

namespace scalecalc {
namespace {

constexpr std::string_view kEndingNames[] = {
    "reachedGoal", "atMinimum", "atMaximum", "betweenThresholds", "oneFewerWouldPassTarget", "ceilingNotAboveTarget"};

Json stepsJson(const std::vector<Step>& taken) {
  Json steps = Json::array();
  for (const Step& step : taken) push(steps, {{"from", step.from}, {"to", step.to}, {"atSeconds", step.atSeconds}});
  return steps;
}

Json rangesJson(const Estimate& result) {
  const EstimateSpread spread = spreadOf(result);
  Json json{{"firstStepSeconds", rangeJson(spread.firstStepSeconds)}, {"endSeconds", rangeJson(spread.endSeconds)}};
  if (spread.failedRequests) put(json, "failedRequests", rangeJson(spread.failedRequests));
  return json;
}

Json rangesJson(const GroupEstimate& result) {
  const GroupSpread spread = spreadOf(result);
  return {{"firstStepSeconds", rangeJson(Range())},
          {"nextActionSeconds", rangeJson(spread.nextActionSeconds)},
          {"endSeconds", rangeJson(spread.endSeconds)}};
}

Json scaleInJson(const Estimate& result) {
  Json phases = Json::array();
  for (const Phase& phase : phasesOf(result)) {
    push(phases, {{"from", phase.from}, {"to", phase.to}, {"stepSize", phase.stepSize}, {"steps", phase.steps}});
  }
  const auto price = priceOf(result.question.pricing);
  return {{"steps", stepsJson(result.steps)},
          {"phases", phases},
          {"intervalSeconds", result.intervalSeconds},
          {"totalSeconds", result.totalSeconds},
          {"range", rangesJson(result)},
          {"alarmWaitSeconds", result.alarmWaitSeconds},
          {"alarmLagSeconds", result.model.alarmLagSeconds},
          {"surplusTaskSeconds", result.surplusTaskSeconds},
          {"surplusCostUsd", price ? amountJson(costOf(result.surplusTaskSeconds, *price)) : Json()}};
}

Json scaleOutJson(const Estimate& result) {
  Json json{{"steps", stepsJson(result.steps)},
            {"intervalSeconds", result.intervalSeconds},
            {"totalSeconds", result.totalSeconds},
            {"range", rangesJson(result)},
            {"alarmWaitSeconds", result.alarmWaitSeconds},
            {"alarmLagSeconds", result.model.alarmLagSeconds},
            {"startSeconds", result.timing.startSeconds},
            {"shortfallTaskSeconds", result.shortfallTaskSeconds}};
  const auto overload = overloadOf(result);
  if (!overload) return json;
  put(json, "overloadedSeconds", overload->seconds ? Json(*overload->seconds) : Json());
  put(json, "failedRequests", overload->failedRequests ? Json(*overload->failedRequests) : Json());
  put(json, "spareTasksToAvoid", std::max<Count>(overload->enough - result.question.tasks, 0));
  return json;
}

Json estimateJson(const Estimate& result, const Json& request) {
  const Language language = languageOf(request);
  const Report report = reportOf(result);
  Json json;
  if (result.direction == Direction::In) put(json, "scaleIn", scaleInJson(result));
  if (result.direction == Direction::Out) put(json, "scaleOut", scaleOutJson(result));
  put(json, "finalCount", result.finalCount);
  put(json, "reason", kEndingNames[static_cast<int>(result.ending)]);
  put(json, "answer", sentences({report.sentence(), sentences(report.findings)}).in(language));
  put(json, "warnings", textsJson(report.cautions, language));
  put(json, "price", priceJson(priceOf(result.question.pricing)));
  addBriefIfAsked(json, report, request);
  return json;
}

Json stepRows(const std::vector<Step>& taken) {
  Json rows = Json::array({Json::array({"step", "from", "to", "atSeconds", "metric"})});
  for (const Step& step : taken)
    push(rows,
         {rows.size(), step.from, step.to, step.atSeconds, step.metric == kMissing ? Json() : amountJson(step.metric)});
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
    case Unit::Deadline: return "DURATION|HH:MM";
    case Unit::Date: return "DATE";
    case Unit::Words: return described.flag == "at" ? "TIME" : "NAME";
    case Unit::Dollars: return "USD";
    default: return "N";
  }
}

Json cycleJson(const GroupEstimate& result) {
  constexpr std::string_view kSpanNames[] = {"launch",           "Pending:Wait", "InService", "draining",
                                             "Terminating:Wait", "shutdown",     "cooldown",  "alarmWait"};
  constexpr std::string_view kTriggerNames[] = {"inService", "terminated", "hookEnd", "drainEnd", "drainStart"};
  Json spans = Json::array();
  for (const Span& span : result.spans)
    push(spans, {{"name", kSpanNames[static_cast<int>(span.kind)]},
                 {"fromSeconds", span.fromSeconds},
                 {"toSeconds", span.toSeconds}});
  return {{"steps", stepsJson(result.steps)},
          {"intervalSeconds", result.intervalSeconds},
          {"totalSeconds", result.totalSeconds},
          {"range", rangesJson(result)},
          {"nextActionSeconds", result.nextActionSeconds},
          {"cooldown",
           {{"seconds", result.cooldownSeconds},
            {"source", result.question.policyCooldownSeconds ? "policy" : "default"},
            {"startsAt", kTriggerNames[static_cast<int>(result.cooldownStart.trigger)]},
            {"startsAfterSeconds", result.cooldownStart.afterSeconds}}},
          {"spans", spans}};
}

Json answerGroup(const GroupQuestion& question, const Json& request) {
  const GroupEstimate result = estimate(question);
  const Report report = reportOf(result);
  const std::string format = scalarText(member(request, "format"));
  if (format == "rows") return stepRows(result.steps);
  if (!format.empty()) return writeReport(report, request);
  Json json;
  if (result.direction != Direction::None)
    put(json, result.direction == Direction::In ? "scaleIn" : "scaleOut", cycleJson(result));
  put(json, "finalCount", question.to);
  put(json, "reason", kEndingNames[static_cast<int>(Ending::ReachedGoal)]);
  put(json, "answer",
      sentences({report.sentence(), report.working, sentences(report.findings)}).in(languageOf(request)));
  put(json, "warnings", textsJson(report.cautions, languageOf(request)));
  addBriefIfAsked(json, report, request);
  return json;
}

Json answerService(const Question& question, const Json& request) {
  const Estimate result = estimate(question);
  const std::string format = scalarText(member(request, "format"));
  if (format.empty()) return estimateJson(result, request);
  if (format == "rows") return stepRows(result.steps);
  return writeReport(reportOf(result), request);
}

Json answerBacklog(const BacklogQuestion& question, const Json& request) {
  const BacklogEstimate result = estimate(question);
  const Report report = reportOf(result);
  const std::string format = scalarText(member(request, "format"));
  if (format == "rows") return activityRows(result.outcome, Narrator(result.outcome.scenario), languageOf(request));
  if (!format.empty()) return writeReport(report, request);
  Json queue;
  put(queue, "drainedAtSeconds", result.drainedAtSeconds ? Json(result.drainedAtSeconds->usual()) : Json());
  put(queue["range"], "drainedAtSeconds", rangeJson(result.drainedAtSeconds));
  put(queue, "peakCount", result.outcome.run.summary.peakCount);
  put(queue, "tasksToClearInTime", result.tasksToClearInTime ? Json(*result.tasksToClearInTime) : Json());
  Json json;
  put(json, "queue", std::move(queue));
  put(json, "answer", sentences({report.sentence(), report.working, report.advice}).in(languageOf(request)));
  put(json, "warnings", textsJson(report.cautions, languageOf(request)));
  addBriefIfAsked(json, report, request);
  return json;
}

// Reads the request's question, and hands it to whichever of the three takes its kind.
template <class OnService, class OnBacklog, class OnGroup>
Checked<Json> withQuestion(const Json& request, OnService onService, OnBacklog onBacklog, OnGroup onGroup) {
  const auto settings = questionSettingsOf(request);
  return settings.and_then(platformOf).and_then([&](Platform platform) {
    if (platform == Platform::Ec2) return readGroupQuestion(*settings).transform(onGroup);
    return asksAboutBacklog(*settings) ? readBacklogQuestion(*settings).transform(onBacklog)
                                       : readQuestion(*settings).transform(onService);
  });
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

Checked<Settings> questionSettingsOf(const Json& request) {
  const Json& link = member(request, "link");
  return link.is_null() ? settingsFrom(member(request, "settings")) : settingsFrom(link).and_then(openLink);
}

Checked<Json> estimateCommand(const Json& request) {
  return withQuestion(
      request, [&](const Question& question) { return answerService(question, request); },
      [&](const BacklogQuestion& question) { return answerBacklog(question, request); },
      [&](const GroupQuestion& question) { return answerGroup(question, request); });
}

Checked<Json> estimateLinkCommand(const Json& request) {
  const auto link = [](const auto& question) { return settingsJson(versionedLink(settingsOf(question))); };
  return withQuestion(request, link, link, link);
}

Checked<Json> estimateFlagsCommand(const Json& request) {
  Question service;
  GroupQuestion group;
  Json flags;
  put(flags, "ecs", flagsJson(inputsOf(service), languageOf(request)));
  BacklogQuestion backlog;
  Inputs own = inputsOf(backlog);
  std::erase_if(own, [&](const Input& each) {
    return inputNamed(inputsOf(assumptionsOf(backlog)), each.field().flag) != nullptr;
  });
  put(flags, "backlog", flagsJson(own, languageOf(request)));
  put(flags, "ec2", flagsJson(inputsOf(group), languageOf(request)));
  for (const auto& [key, platform] : {std::pair{"plan", Platform::Ecs}, {"groupPlan", Platform::Ec2}}) {
    PlanQuestion plan{platform};
    put(flags, key, flagsJson(ownInputsOf(plan), languageOf(request)));
  }
  return flags;
}

}  // namespace scalecalc
