#include "engine/replay/command/replay_json.h"

#include "engine/base/request.h"
#include "engine/base/text/format.h"
#include "engine/replay/incident/incident_report.h"
#include "engine/replay/incident/incident_timeline.h"
#include "engine/replay/replay_report.h"
#include "engine/simulation/outcome/summary_result.h"

namespace scalecalc {

namespace {

constexpr std::string_view kJudgementNames[] = {"matches",  "heldBack",  "differs", "scheduled",
                                                "external", "notScaled", "unknown"};
constexpr std::string_view kLackNames[] = {"", "countBefore", "policy", "alarm", "datapoints", "cause"};
constexpr std::string_view kEventNames[] = {"started", "stopped",  "launchFailed", "steady",
                                            "alarmOn", "alarmOff", "other"};

template <class Value>
Json orNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json changeJson(const Change& change, const ReplayedService& service, Language language) {
  Json json;
  put(json, "at", isoInstant(change.atSeconds));
  put(json, "from", orNull(change.from));
  put(json, "to", orNull(change.to));
  put(json, "expected", orNull(change.expected));
  put(json, "verdict", kJudgementNames[static_cast<int>(change.judgement)]);
  put(json, "inferred", change.inferred && change.from);
  if (change.activity != nullptr && !change.activity->policy.empty()) put(json, "policy", change.activity->policy);
  if (change.metric) put(json, "metric", amountJson(*change.metric));
  if (change.policy != nullptr && !service.followsCount(*change.policy)) put(json, "metricFollowsCount", false);
  if (change.lack != Lack::Nothing) put(json, "missing", kLackNames[static_cast<int>(change.lack)]);
  if (change.activity != nullptr && !change.activity->launchFailure.empty()) put(json, "launchFailed", true);
  if (change.lateSeconds > 0) put(json, "lateSeconds", change.lateSeconds);
  put(json, "why", explanationOf(change, service).in(language));
  return json;
}

Json fitJson(const Fit& fit) {
  return {{"scaleInCapPercent", fit.capPercent.value ? amountJson(*fit.capPercent.value) : Json()},
          {"scaleInIntervalSeconds", orNull(fit.intervalSeconds.value)},
          {"alarmLagSeconds", orNull(fit.lagSeconds.value)},
          {"startSeconds", orNull(fit.startSeconds.value)},
          {"observations",
           {{"scaleInCapPercent", fit.capPercent.observations},
            {"scaleInIntervalSeconds", fit.intervalSeconds.observations},
            {"alarmLagSeconds", fit.lagSeconds.observations},
            {"startSeconds", fit.startSeconds.observations}}}};
}

Json eventsJson(const Replay& replay) {
  Json events = Json::array();
  for (const auto& [atSeconds, kind, subject, message, count] : replay.events) {
    push(events, {{"at", isoInstant(atSeconds)},
                  {"kind", kEventNames[static_cast<int>(kind)]},
                  {"subject", subject},
                  {"message", message}});
    if (count) put(events.back(), "count", *count);
  }
  return events;
}

Json sourcesJson(const Replay& replay) {
  Json sources = Json::array();
  for (const auto& [resource, setting, file, line, value] : replay.service.lines)
    push(sources, {{"resource", resource}, {"setting", setting}, {"file", file}, {"line", line}});
  return sources;
}

Json helpJson(const Help& help, const Replay& replay, Language language) {
  const Scenario& today = replay.document->scenario;
  Json json{{"setting", nameOf(help.remedy.kind)},
            {"change", helpText(help, replay).in(language)},
            {"secondsSaved", help.secondsSaved.usual()},
            {"requestsSaved", orNull(help.requestsSaved.transform(&Ranged::usual))}};
  if (!help.secondsSaved.range()) return json;
  put(json["range"], "secondsSaved", rangeJson(help.secondsSaved));
  put(json["range"], "requestsSaved", rangeJson(help.requestsSaved));
  const auto price = priceOf(today);
  put(json, "monthlyCostUsd",
      price && help.taskSecondsAMonth ? signedCostJson(*help.taskSecondsAMonth, *price) : Json());
  put(json, "settings", scenarioJson(withoutLoad(scenarioWith(help, today))));
  return json;
}

Json incidentJson(std::size_t index, const Review& review, Language language, ZoneLookup zones) {
  constexpr std::string_view kPartNames[] = {"alarm",     "lag",     "starting",   "cooldown",
                                             "atMaximum", "blocked", "unexplained"};
  const Incident& incident = review.incidents.worstFirst[index];
  const auto instant = [&](Seconds at) { return isoInstant(at, review.replay.service.recorded.utcOffsetSeconds); };
  Json json{{"from", instant(incident.span.low)},
            {"to", instant(incident.span.high)},
            {"seconds", incident.span.width()},
            {"failedRequests", orNull(incident.failedRequests)},
            {"answer", headlineOf(incident).in(language)},
            {"timeline", Json::array()},
            {"wouldHaveHelped", Json::array()},
            {"model", nullptr}};
  for (std::size_t i = 0; i < kParts; ++i) put(json["parts"], kPartNames[i], incident.parts[i]);
  for (const auto& [at, what, inferred] : timelineOf(incident, review, zones))
    push(json["timeline"], {{"at", instant(at)}, {"what", what.in(language)}, {"inferred", inferred}});
  if (const auto& tried = review.whatIfs[index]) {
    put(json, "model",
        {{"seconds", tried->modelledSeconds},
         {"failedRequests", orNull(tried->modelledFailedRequests)},
         {"rough", tried->isRough}});
    for (const Help& help : tried->helps) push(json["wouldHaveHelped"], helpJson(help, review.replay, language));
  }
  return json;
}

}  // namespace

Json choicesJson(const Replay& replay, const Imported& imported, const std::function<Json(const Text&)>& say) {
  Json json{{"service", replay.service.recorded.name},
            {"services", Json::array()},
            {"metrics", Json::array()},
            {"notModelled", replay.service.view.notModelled.names()},
            {"series", Json::array()},
            {"questions", Json::array()},
            {"files", Json::array()},
            {"missing", Json::array()}};
  for (const RecordedService* each : candidatesOf(imported)) push(json["services"], each->name);
  for (const Metric& metric : replay.service.view.metrics) push(json["metrics"], metric.name);
  const auto& matches = replay.service.matches.byRole;
  for (const RecordedSeries& series : imported.series) {
    const auto roleOf = [&](bool secondary) {
      return std::ranges::find_if(matches, [&](const auto& each) {
        return each.second.series == &series && each.second.isSecondary == secondary;
      });
    };
    const auto match = roleOf(false) != matches.end() ? roleOf(false) : roleOf(true);
    push(json["series"], {{"label", series.label},
                          {"role", match != matches.end() ? match->first : kNoRole},
                          {"datapoints", series.points.size()}});
    if (match != matches.end() && match->second.guessed) put(json["series"].back(), "guessed", true);
  }
  if (replay.obstacle)
    push(json["questions"], {{"key", replay.obstacle->key}, {"question", say(replay.obstacle->question)}});
  for (const OpenQuestion& question : replay.questions)
    push(json["questions"], {{"key", question.key}, {"question", say(question.asked)}});
  for (const FileNote& file : imported.files) {
    push(json["files"], {{"name", file.name}, {"used", file.used}, {"note", say(file.read)}});
    if (file.quiet) put(json["files"].back(), "quiet", true);
  }
  for (const Text& missing : replay.missing) push(json["missing"], say(missing));
  return json;
}

Json replayJson(const Review& review, const Imported& imported, const Report& report, Language language,
                ZoneLookup zones) {
  const Replay& replay = review.replay;
  Json json{{"activities", Json::array()}, {"fit", fitJson(replay.fit)}, {"episodes", Json::array()}};
  if (const auto& fit = replay.trafficFit) {
    const bool queue = fit->type == TrafficType::Queue;
    Json& traffic = json["fit"]["traffic"];
    put(traffic, queue ? "secondsPerMessage" : "perTaskPerSecond",
        amountJson(queue ? fit->secondsPerMessage : fit->perTaskPerSecond));
    put(traffic, "observations", fit->observations);
    put(traffic, "errorPercent", amountJson(fit->errorPercent));
  }
  for (const Change& change : replay.history) push(json["activities"], changeJson(change, replay.service, language));
  const auto price = priceOf(replay.pricing, replay.service.recorded.platform);
  for (const Episode& each : replay.episodes) {
    push(json["episodes"], {{"at", isoInstant(each.fromSeconds)},
                            {"from", each.from},
                            {"to", each.to},
                            {"steps", each.steps},
                            {"seconds", each.toSeconds - each.fromSeconds},
                            {"surplusTaskSeconds", each.surplusTaskSeconds},
                            {"surplusCostUsd", price ? amountJson(costOf(each.surplusTaskSeconds, *price)) : Json()}});
  }
  put(json, "answer",
      sentences({report.sentence(), sentences(report.findings), report.advice, report.footnote}).in(language));
  put(json, "incidents", Json::array());
  for (std::size_t i = 0; i < review.incidents.worstFirst.size(); ++i)
    push(json["incidents"], incidentJson(i, review, language, zones));
  put(json, "warnings", textsJson(report.cautions, language));
  json.update(choicesJson(replay, imported, [&](const Text& text) { return Json(text.in(language)); }));
  put(json, "events", eventsJson(replay));
  put(json, "sources", sourcesJson(replay));
  put(json, "scenario", replay.document ? scenarioJson(replay.document->scenario) : Json());
  return json;
}

Json changeRows(const Replay& replay, Language language) {
  Json rows =
      Json::array({Json::array({"at", "from", "to", "expected", "verdict", "inferred", "policy", "metric", "why"})});
  for (const Change& change : replay.history) {
    const Json described = changeJson(change, replay.service, language);
    Json row = Json::array();
    for (const Json& key : rows.front()) push(row, member(described, scalarText(key)));
    push(rows, std::move(row));
  }
  return rows;
}

}  // namespace scalecalc
