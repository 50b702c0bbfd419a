#include "engine/replay/command/replay_request.h"

#include "engine/base/text/format.h"
#include "engine/files/read/readers.h"
#include "engine/words/catalog/export.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/schedule.h"

namespace scalecalc {

namespace {

Checked<ReplayOptions> replayOptionsOf(const Json& request) {
  ReplayOptions options{scalarText(member(request, "service")), pairsIn(member(request, "series")),
                        pairsIn(member(request, "values"))};
  if (const std::string goal = scalarText(member(request, "slo")); !goal.empty()) {
    const auto seconds = typedLatency(goal);
    if (!seconds) return std::unexpected(seconds.error());
    options.latencyGoalSeconds = *seconds;
  }
  return pricingChoicesOf(request).transform([&](const PricingChoices& prices) {
    options.prices = prices;
    return options;
  });
}

// Unless `lenient`, a choice between equals is the user's to make.
Checked<const RecordedService*> chosenService(const std::vector<const RecordedService*>& candidates,
                                              const std::string& name, bool lenient) {
  std::vector<Text> names;
  std::vector<const RecordedService*> named;
  std::vector<const RecordedService*> aliased;
  for (const RecordedService* each : candidates) {
    if (each->name == name || each->nameWithEnvironment() == name) return each;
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

// Of the files' last activity or datapoint, or 0.
Seconds latestSecondsOf(const ReplayRequest& read) {
  const RecordedService* service = read.service();
  Seconds latestSeconds = service != nullptr && !service->activities.empty() ? service->activities.back().atSeconds : 0;
  for (const RecordedSeries& series : read.imported.series)
    latestSeconds = std::max(latestSeconds, series.points.back().atSeconds);
  return latestSeconds;
}

// The zone that was given, else that of the files, else the viewer's own.
Seconds shownOffsetOf(const ReplayRequest& read, const Request& request) {
  const RecordedService* service = read.service();
  const Seconds ofFiles = service != nullptr ? service->utcOffsetSeconds : 0;
  const bool settled = ofFiles != 0 || read.imported.saved || read.imported.hasZonelessTimes;
  const std::string zone =
      read.importing.timeZone.empty() && !settled ? textIn(request.json, "viewerZone") : read.importing.timeZone;
  const Seconds latestSeconds = latestSecondsOf(read);
  if (plainText(textIn(request.json, "timeZone")) == "utc") return 0;
  return zone.empty() || request.zones == nullptr || latestSeconds == 0
             ? ofFiles
             : request.zones(zone, latestSeconds).value_or(ofFiles);
}

// A time with no zone is in the one that the tables show. The files' end stands for now, and dates a time of day.
Checked<void> readTimes(const Json& asked, ReplayRequest& read) {
  ReplayOptions& options = read.options;
  const auto shown = [&](Seconds at) {
    return Instant{at + options.utcOffsetSeconds.value_or(0), options.utcOffsetSeconds};
  };
  const Seconds endSeconds = latestSecondsOf(read);
  for (const auto& [key, bound] :
       {std::pair{"from", &options.fromSeconds}, {"to", &options.toSeconds}, {"at", &read.atSeconds}}) {
    if (scalarText(member(asked, key)).empty()) continue;
    const std::string typed = withNow(textIn(asked, key), shown(endSeconds + kMinute));
    // A window may end after the files do.
    auto instant =
        instantOf(bound == &options.toSeconds
                      ? withDate(typed, shown(options.fromSeconds.value_or(endSeconds - kDay / 2)), Occasion::Next)
                      : withDate(typed, shown(endSeconds), Occasion::Last));
    if (!instant) return refuse(key, instant.error());
    if (!instant->utcOffsetSeconds) instant->utcOffsetSeconds = options.utcOffsetSeconds;
    *bound = instant->epochSeconds();
  }
  if (options.toSeconds && options.toSeconds <= options.fromSeconds) return refuse("to", msg::kWindowReversed);
  return {};
}

// The answer without which the files have fewer bad values. Its place is that of its box on the page.
Checked<void> checkAnswers(const ReplayRequest& read, const Json& files) {
  if (read.imported.badValues.empty()) return {};
  for (const auto& [key, typed] : read.importing.values) {
    ImportOptions without = read.importing;
    without.values.erase(key);
    const std::vector<Problem> others = readFiles(files, without).badValues;
    for (const Problem& each : read.imported.badValues) {
      if (!std::ranges::contains(others, each.place, &Problem::place)) return refuse("value " + key, each.reason);
    }
  }
  return {};
}

// What a request leaves open is as a saved replay has it.
Json optionsOver(const Imported& imported, const Json& request) {
  Json asked = imported.saved && imported.saved->options.is_object() ? imported.saved->options : Json::object();
  for (const char* key : {"service", "series", "values", "pricing", "from", "to", "at", "slo"}) {
    if (!member(request, key).is_null()) asked[key].merge_patch(member(request, key));
  }
  // A saved replay keeps its answer, wherever it is opened.
  for (const char* key : {"configuration", "defaultRegion"})
    put(asked, key, imported.saved ? Json() : member(request, key));
  return asked;
}

}  // namespace

Checked<ReplayRequest> replayRequestOf(const Request& request, bool lenient) {
  auto importing = importOptionsOf(request);
  if (!importing) return std::unexpected(importing.error());
  if (lenient) importing->purpose = ImportOptions::Purpose::ReviewUnlessHistory;
  // On the page, files are dropped beside the scenario.
  importing->takesPrediction = lenient && member(request.json, "files").size() > 1;
  ReplayRequest read{readFiles(member(request.json, "files"), *importing), *importing};
  if (const auto known = checkEnvironment(read.imported, *importing); !known) {
    if (!lenient) return std::unexpected(known.error());
    // On the page, the choice may be left over from other files.
    read.importing.environment.clear();
    read.imported = readFiles(member(request.json, "files"), read.importing);
  }
  if (const auto good = lenient ? checkAnswers(read, member(request.json, "files")) : Checked<void>(); !good)
    return std::unexpected(good.error());
  const Json asked = optionsOver(read.imported, request.json);
  const auto options = replayOptionsOf(asked);
  if (!options) return std::unexpected(options.error());
  read.options = *options;
  if (!lenient && std::ranges::none_of(read.imported.files, &FileNote::used)) return refusalOf(read.imported);
  const auto chosen = chosenService(candidatesOf(read.imported), options->service, lenient);
  if (!chosen) return std::unexpected(chosen.error());
  if (*chosen != nullptr) read.chosen = *chosen - read.imported.services.data();
  const Json& given =
      member(request.json, "against").is_null() ? member(asked, "against") : member(request.json, "against");
  if (const Json& against = given.is_null() ? read.imported.prediction : given; !against.is_null()) {
    const auto document = readDocument(against, request.numbers);
    if (!document) return refuse("against", document.error().told());
    read.against = document->scenario;
  }
  read.options.zoneGiven = !textIn(request.json, "timeZone").empty();
  read.options.startsInShownZone = request.json.contains("viewerZone");
  read.options.utcOffsetSeconds = shownOffsetOf(read, request);
  return readTimes(asked, read).transform([&] { return std::move(read); });
}

}  // namespace scalecalc
