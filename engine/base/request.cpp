#include "engine/base/request.h"

#include "engine/base/text/format.h"
#include "engine/words/catalog/incident.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {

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
