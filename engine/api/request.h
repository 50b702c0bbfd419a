#pragma once

#include "engine/api/host.h"
#include "engine/core/progress.h"
#include "engine/export/aws_spelling.h"
#include "engine/input/json.h"
#include "engine/input/link.h"
#include "engine/report/report.h"
#include "engine/rules/variations.h"
#include "engine/scenario/document.h"
#include "engine/schedule/recurrence.h"
#include "engine/simulation/run.h"

// What all commands read from a request, and how they write what they share.
namespace scalecalc {

struct Request {
  const Json& json;
  std::span<const double> numbers;
  ZoneLookup zones;
  Progress progress;
  ZoneSpelling zoneSpelling;
  HostStreams host;
  Numbers replyNumbers;
};

// From `scenario`, or from `text`, which is a file's content.
Checked<Document> documentFrom(const Request& request);
Json summaryJson(const Summary& summary, const std::optional<Price>& price);
Json signedCostJson(std::int64_t taskSeconds, const Price& price);
double amountOrNan(Micro amount);

Language languageOf(const Json& request);
// From an object, or from a list of [key, value] pairs, which keeps repeated keys.
Checked<Settings> settingsFrom(const Json& value);
Json settingsJson(const Settings& settings);
Json textsJson(const std::vector<Text>& texts, Language language);
Json priceJson(const std::optional<Price>& price);
// The report as the request's `format` asks: "text", "markdown" or "brief".
std::string writeReport(const Report& report, const Json& request);
void addBriefIfAsked(Json& result, const Report& report, const Json& request);
// Null if there is no such measure.
Json rangeJson(const std::optional<Ranged>& measure);
// The wording of a fault that only a host can find, such as "linkCutShort".
Text hostFault(std::string_view code);

}  // namespace scalecalc
