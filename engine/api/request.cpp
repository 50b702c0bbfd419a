#include "engine/api/request.h"

#include "engine/report/writers.h"
#include "engine/text/catalog/incident.h"
#include "engine/text/catalog/problems.h"
#include "engine/text/format.h"

namespace scalecalc {

Checked<Document> documentFrom(const Request& request) {
  const Json& text = member(request.json, "text");
  if (!text.is_string()) return readDocument(member(request.json, "scenario"), request.numbers);
  return parseJson(text.get_ref<const std::string&>()).and_then([](const Json& json) { return readDocument(json); });
}

Json summaryJson(const Summary& summary, const std::optional<Price>& price) {
  const auto cost = [&](std::int64_t taskSeconds) { return price ? amountJson(costOf(taskSeconds, *price)) : Json(); };
  Json json;
  for (const auto& [key, value] : {std::pair{"taskSeconds", summary.taskSeconds},
                                   {"surplusTaskSeconds", summary.surplusTaskSeconds},
                                   {"shortfallTaskSeconds", summary.shortfallTaskSeconds},
                                   {"saturatedSeconds", summary.saturatedSeconds},
                                   {"shortSeconds", summary.shortSeconds},
                                   {"oversizedSeconds", summary.oversizedSeconds},
                                   {"peakCount", summary.peakCount},
                                   {"peakNeeded", summary.peakNeeded},
                                   {"finalCount", summary.finalCount},
                                   {"scaleOuts", summary.scaleOuts},
                                   {"scaleIns", summary.scaleIns}}) {
    put(json, key, value);
  }
  if (summary.traffic == TrafficType::Requests) {
    put(json, "requests", summary.arrivals);
    put(json, "failedRequests", summary.failedRequests);
    put(json, "overloadedSeconds", summary.overloadedSeconds);
  }
  if (summary.traffic == TrafficType::Queue) {
    put(json, "messages", summary.arrivals);
    put(json, "peakBacklog", summary.peakBacklog);
    put(json, "finalBacklog", summary.finalBacklog);
    put(json, "longestWaitSeconds", summary.longestWaitSeconds);
    put(json, "drainedAtSeconds", summary.drainedAtSeconds ? Json(*summary.drainedAtSeconds) : Json());
  }
  put(json, "costUsd", cost(summary.taskSeconds));
  put(json, "surplusCostUsd", cost(summary.surplusTaskSeconds));
  return json;
}

Json signedCostJson(std::int64_t taskSeconds, const Price& price) {
  return amountJson((taskSeconds < 0 ? -1 : 1) * costOf(std::abs(taskSeconds), price));
}

double amountOrNan(Micro amount) {
  return amount == kMissing ? std::numeric_limits<double>::quiet_NaN() : static_cast<double>(amount) / kOne;
}

Language languageOf(const Json& request) {
  std::string name = scalarText(member(request, "lang"));
  // A link brings its own language, unless the caller chose one.
  const Settings link = name.empty() ? settingsFrom(member(request, "link")).value_or(Settings()) : Settings();
  if (const Setting* lang = findSetting(link, "lang")) name = lang->value;
  return languageNamed(name).value_or(Language::English);
}

Checked<Settings> settingsFrom(const Json& value) {
  if (!value.is_structured()) return refuse("", msg::kExpectedObject);
  Settings settings;
  for (auto item = value.begin(); item != value.end(); ++item) {
    const bool paired = value.is_array();
    if (paired && (!item->is_array() || item->size() != 2)) return refuse("", msg::kExpectedObject);
    const std::string key = paired ? scalarText(item->front()) : item.key();
    const Json& given = paired ? item->back() : *item;
    if (given.is_structured()) return refuse(excerpt(key), msg::kExpectedValue);
    settings.push_back({key, typedText(given)});
  }
  return settings;
}

Json settingsJson(const Settings& settings) {
  Json pairs = Json::array();
  for (const Setting& setting : settings) push(pairs, Json::array({setting.key, setting.value}));
  return pairs;
}

Json textsJson(const std::vector<Text>& texts, Language language) {
  Json list = Json::array();
  for (const Text& text : texts) push(list, text.in(language));
  return list;
}

Json priceJson(const std::optional<Price>& price) {
  if (!price) return nullptr;
  return {{"perHourUsd", amountJson(price->perHour)},
          {"source", price->listDate ? "list" : "own"},
          {"date", price->listDate > 0 ? Json(isoDate(*price->listDate)) : Json()}};
}

std::string writeReport(const Report& report, const Json& request) {
  const std::string format = scalarText(member(request, "format"));
  if (format != "markdown" && format != "brief") return reportText(report, languageOf(request));
  return (format == "brief" ? reportBrief : reportMarkdown)(report, languageOf(request),
                                                            scalarText(member(request, "address")));
}

void addBriefIfAsked(Json& result, const Report& report, const Json& request) {
  if (member(request, "brief") == true) put(result, "brief", reportBrief(report, languageOf(request), ""));
}

Json rangeJson(const std::optional<Ranged>& measure) {
  return measure && measure->range() ? rangeJson(*measure->range()) : Json();
}

Text hostFault(std::string_view code) {
  if (code == "linkCutShort") return msg::kLinkCutShort;
  if (code == "linkTooLarge") return msg::kLinkTooLarge;
  if (code == "linkTooLong") return msg::kLinkTooLong;
  if (code == "replayTooLong") return msg::kReplayTooLong;
  if (code == "notUtf8") return msg::kNotUtf8;
  if (code == "tooManyFiles") return msg::kTooManyFiles;
  if (code == "fileTooLarge") return msg::kFileTooLarge;
  return code;
}

}  // namespace scalecalc
