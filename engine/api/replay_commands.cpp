#include "engine/api/replay_commands.h"

#include "engine/estimate/settings.h"
#include "engine/import/readers.h"
#include "engine/report/replay_report.h"
#include "engine/report/report_json.h"
#include "engine/text/catalog/files.h"
#include "engine/text/catalog/problems.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/catalog/schedule.h"
#include "engine/text/catalog/units.h"
#include "engine/text/format.h"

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

std::map<std::string, std::string> pairsIn(const Json& object) {
  std::map<std::string, std::string> pairs;
  for (auto item = object.begin(); object.is_object() && item != object.end(); ++item)
    pairs[item.key()] = typedText(*item);
  return pairs;
}

Checked<ImportOptions> importOptionsOf(const Request& request) {
  ImportOptions options{.timeZone = scalarText(member(request.json, "timeZone")),
                        .values = pairsIn(member(request.json, "values")),
                        .zones = request.zones,
                        .numbers = request.numbers,
                        .attachments = request.host.attachments};
  if (plainText(options.timeZone) == "utc") options.timeZone.clear();
  if (!options.timeZone.empty() && (request.zones == nullptr || !request.zones(options.timeZone, 0)))
    return refuse("timeZone", msg::kUnknownZone(excerpt(options.timeZone)));
  const std::string order = plainText(scalarText(member(request.json, "dateOrder")));
  constexpr std::string_view kOrders[] = {"dmy", "mdy", "ymd"};
  const auto* known = std::ranges::find(kOrders, order);
  if (known != std::end(kOrders)) options.dateOrder = static_cast<DateOrder>(known - kOrders);
  if (!order.empty() && !options.dateOrder)
    return refuse("dateOrder", msg::kNotAChoice(excerpt(order), "dmy, mdy, ymd"));
  return options;
}

Checked<ReplayOptions> replayOptionsOf(const Json& request) {
  ReplayOptions options{scalarText(member(request, "service")), pairsIn(member(request, "series")),
                        pairsIn(member(request, "values"))};
  const Json& pricing = member(request, "pricing");
  options.regionGiven = !member(pricing, "region").is_null();
  options.sizeGiven = !member(pricing, "vcpu").is_null() || !member(pricing, "memoryGb").is_null();
  options.architectureGiven = !member(pricing, "architecture").is_null();
  for (const Input& input : inputsOf(options.pricing)) {
    if (const auto read = readInput(input, member(pricing, input.field().key)); !read)
      return refuse(input.field().flag, read.error());
  }
  return checkPricing(options.pricing).transform([&] { return options; });
}

// A time with no zone is in the one that the tables show.
Checked<void> readWindow(const Json& request, const RecordedService* service, ReplayOptions& options) {
  for (const auto& [key, bound] : {std::pair{"from", &options.fromSeconds}, {"to", &options.toSeconds}}) {
    if (scalarText(member(request, key)).empty()) continue;
    auto instant = instantOf(member(request, key));
    if (!instant) return refuse(key, instant.error());
    if (!instant->utcOffsetSeconds && service != nullptr) instant->utcOffsetSeconds = service->utcOffsetSeconds;
    *bound = instant->epochSeconds();
  }
  if (options.toSeconds && options.toSeconds <= options.fromSeconds) return refuse("to", msg::kWindowReversed);
  return {};
}

// Unless `lenient`, a choice between equals is the user's to make.
Checked<const RecordedService*> chosenService(const std::vector<const RecordedService*>& candidates,
                                              const std::string& name, bool lenient) {
  std::vector<Text> names;
  std::vector<const RecordedService*> named;
  std::vector<const RecordedService*> aliased;
  for (const RecordedService* each : candidates) {
    if (each->name == name) return each;
    if (!name.empty() && each->name.ends_with("/" + name)) named.push_back(each);
    if (each->aliases.contains(name)) aliased.push_back(each);
    if (names.size() < 20) names.emplace_back(each->name);
  }
  if (named.size() == 1) return named.front();
  if (named.empty() && aliased.size() == 1) return aliased.front();
  if (candidates.empty()) return nullptr;
  const auto weight = [](const RecordedService* each) {
    return each->activities.empty() ? (each->policies() == 0 ? 0 : 1) : 2;
  };
  const bool tied = candidates.size() > 1 && weight(candidates[0]) == weight(candidates[1]);
  if (lenient || (name.empty() && !tied)) return candidates.front();
  return refuse("service", msg::kChooseService(listed(names)));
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

// What the user can choose or correct. `say` writes a text.
template <class Say>
Json choicesJson(const Replay& replay, const Imported& imported, Say say) {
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
  for (const OpenQuestion& question : replay.questions)
    push(json["questions"], {{"key", question.key}, {"question", say(question.asked)}});
  for (const FileNote& file : imported.files) {
    push(json["files"], {{"name", file.name}, {"used", file.used}, {"note", say(file.read)}});
    if (file.quiet) put(json["files"].back(), "quiet", true);
  }
  for (const Text& missing : replay.missing) push(json["missing"], say(missing));
  return json;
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

// With nothing to replay, the file with the most to say explains it.
std::unexpected<Problem> refusalOf(const Imported& imported) {
  if (imported.files.empty()) return refuse("", msg::kAddFiles);
  const FileNote& file = *std::ranges::min_element(imported.files, {}, &FileNote::quiet);
  return refuse(file.name, file.read);
}

Json replayJson(const Replay& replay, const Imported& imported, const Report& report, Language language) {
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
  put(json, "answer", sentences({report.sentence(), sentences(report.findings)}).in(language));
  put(json, "warnings", textsJson(report.cautions, language));
  json.update(choicesJson(replay, imported, [&](const Text& text) { return Json(text.in(language)); }));
  put(json, "events", eventsJson(replay));
  put(json, "sources", sourcesJson(replay));
  put(json, "scenario", replay.document ? scenarioJson(replay.document->scenario) : Json());
  return json;
}

Json pageJson(const Replay& replay, const Imported& imported, const Report& report) {
  Json json = choicesJson(replay, imported, textJson);
  put(json, "report", reportJson(report));
  put(json, "document", replay.document ? documentJson(*replay.document) : Json());
  put(json, "platform", static_cast<int>(replay.service.recorded.platform));
  Pricing pricing = replay.pricing;
  put(json, "pricing", inputsJson(inputsOf(pricing)));
  put(json, "zoneless", imported.hasZonelessTimes);
  put(json, "ambiguousDates", imported.hasAmbiguousDates);
  Json& marks = json["marks"] = Json::array();
  for (const Change& change : replay.history)
    push(marks,
         Json::array({change.atSeconds, change.expected && (change.expected != change.to || change.lateSeconds > 0),
                      change.judgement == Judgement::External}));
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

}  // namespace

Checked<Json> replayCommand(Request& request) {
  const auto importing = importOptionsOf(request);
  auto options = replayOptionsOf(request.json);
  if (!importing || !options) return std::unexpected(importing ? options.error() : importing.error());
  const std::string format = scalarText(member(request.json, "format"));
  const Imported imported = readFiles(member(request.json, "files"), *importing);
  if (format != "page" && std::ranges::none_of(imported.files, &FileNote::used)) return refusalOf(imported);
  const auto chosen = chosenService(candidatesOf(imported), options->service, format == "page");
  if (!chosen) return std::unexpected(chosen.error());
  if (const auto window = readWindow(request.json, *chosen, *options); !window) return std::unexpected(window.error());
  Replay replay(imported, *chosen, *options, request.zones);
  if (const std::size_t services = candidatesOf(imported).size();
      services > 1 && options->service.empty() && !replay.service.recorded.namedByLogs)
    replay.warnings.push_back(msg::kOneOfSeveral(services));
  if (imported.hasZonelessTimes)
    replay.warnings.push_back(msg::kZoneAssumed(importing->timeZone.empty() ? "UTC" : importing->timeZone));
  std::ranges::move(unusedFilesOf(imported), std::back_inserter(replay.warnings));
  for (const OpenQuestion& question : replay.questions) {
    if (!importing->values.contains(question.key)) replay.warnings.push_back(question.asked);
  }
  const Report report = reportOf(replay, imported);
  if (format == "page") return pageJson(replay, imported, report);
  if (format == "rows") return changeRows(replay, languageOf(request.json));
  if (!format.empty()) return writeReport(report, request.json);
  Json json = replayJson(replay, imported, report, languageOf(request.json));
  addBriefIfAsked(json, report, request.json);
  return json;
}

}  // namespace scalecalc
