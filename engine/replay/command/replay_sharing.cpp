#include "engine/replay/command/replay_sharing.h"

#include "engine/base/text/format.h"
#include "engine/replay/replay_report.h"
#include "engine/replay/saving.h"
#include "engine/report/report_result.h"
#include "engine/words/catalog/ranges.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {

namespace {

// More never compress to a link's length.
constexpr std::size_t kMostLinkedRecords = 8'000;

Json savedOf(const Review& review, const ReplayRequest& read, SavingOptions saving) {
  const Replay& replay = review.replay;
  const Range span = saving.span;
  Pricing pricing = replay.pricing;
  Json options{{"pricing", inputsJson(allInputsOf(pricing, replay.service.recorded.platform))}};
  if (span.low > 0) put(options, "from", isoInstant(span.low));
  if (span.high != kNever) put(options, "to", isoInstant(span.high));
  if (replay.latencyGoal) put(options, "slo", exactDecimal(replay.latencyGoal->goalSeconds) + "s");
  if (read.against) {
    Scenario simulated = *read.against;
    simulated.service = {};
    put(options, "against", sharedDocumentOf(scenarioJson(simulated)));
  }
  if (review.told > 0) put(options, "at", isoInstant(review.incident()->span.low));
  for (const auto& [role, match] : replay.service.matches.byRole) {
    if (const auto told = read.options.roles.find(match.series->label); told != read.options.roles.end())
      put(options["series"], told->first, told->second);
  }
  // A template's variables are in the settings by now, and may be secret.
  for (const auto& [key, value] : read.options.values) {
    if (key == "count" || key.ends_with(".followsCount")) put(options["values"], key, value);
  }
  saving.options = std::move(options);
  Json saved = savedJson(replay, read.imported, std::move(saving));
  if (read.imported.hasZonelessTimes) {
    const Text zone = msg::kZoneAssumed(read.importing.timeZone.empty() ? "UTC" : read.importing.timeZone);
    push(saved["warnings"], Json::array({zone.en, zone.ja}));
  }
  return saved;
}

// What a rounding must leave as it was.
Json findingsIn(const Json& saved, const Request& request) {
  const Json asked{{"files", Json::array({{{"name", "link"}, {"values", Json::array({saved})}}})}};
  const auto read = replayRequestOf({asked, {}, request.zones}, false);
  if (!read) return nullptr;
  const Replay replay(read->imported, read->service(), read->options, request.zones);
  Json found = Json::array();
  for (const CountChange& each : replay.history)
    push(found, Json::array({static_cast<int>(each.judgement), each.expected.value_or(-1), each.lateSeconds}));
  for (const Incident& each : incidentsOf(replay, Symptoms(replay)).worstFirst)
    push(found, Json::array({rangeJson(each.span), each.parts}));
  return found;
}

std::size_t recordsWithin(const Replay& replay, const Range& span) {
  std::size_t records = 5 * changesWithin(replay, span).size();
  for (const auto& [role, match] : replay.service.matches.byRole)
    records += pointsWithin(match.series->points, span).size();
  return records;
}

}  // namespace

Json savedFileJson(const Review& review, const ReplayRequest& read) {
  return savedOf(review, read, {.span = review.replay.window});
}

Json linkChoicesJson(const Review& review, const ReplayRequest& read, const Request& request) {
  const Replay& replay = review.replay;
  Json choices = Json::array();
  if (!replay.service.complete || replay.obstacle || read.imported.empty()) return choices;
  std::vector<Range> spans{replay.window};
  for (const auto& [before, after] : {std::pair{kHour, 4 * kHour}, {20 * kMinute, 20 * kMinute}}) {
    if (const Incident* incident = review.incident())
      spans.push_back({std::max(incident->span.low - before, dataSpanOf(replay).low),
                       std::min(incident->span.high + after, dataSpanOf(replay).high)});
  }
  for (const Range& span : spans) {
    if (recordsWithin(replay, span) > kMostLinkedRecords) continue;
    const Json exact = savedOf(review, read, {.span = span, .forLink = true});
    const Json found = findingsIn(exact, request);
    const Text part = msg::kFromTo(replayTime(span.low, replay.service),
                                   replayTime(std::min(span.high, dataSpanOf(replay).high), replay.service));
    for (const std::optional<int> digits :
         {std::optional<int>(), std::optional(4), std::optional(3), std::optional(2)}) {
      Json saved = digits ? savedOf(review, read, {.span = span, .digits = digits, .forLink = true}) : exact;
      if (found.is_null() ||
          (digits && (member(saved, "series") == member(exact, "series") || findingsIn(saved, request) != found)))
        continue;
      push(choices, {{"saved", std::move(saved)}});
      if (&span != &spans.front()) put(choices.back(), "part", Plain<Text>::write(part, {}));
    }
  }
  return choices;
}

}  // namespace scalecalc
