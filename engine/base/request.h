#pragma once

#include <functional>

#include "engine/base/calendar/recurrence.h"
#include "engine/base/input/json.h"
#include "engine/base/input/link.h"
#include "engine/base/variations.h"

// What a host gives every command.
namespace scalecalc {

// Hears how far a long search has come, in percent.
using Progress = void (*)(int percent);
// The host's own spelling of a time zone that it knows: "Asia/Tokyo" for "asia/tokyo" and for "JST".
using ZoneSpelling = std::string (*)(const std::string& zone);
// Gives a long text that a request refers to by its number.
using Attachments = std::function<std::string(std::size_t)>;

// Gives nothing for text that is not YAML.
using YamlReader = std::function<std::string(const std::string& yaml)>;

// How what is too long to hold twice passes between the host and the engine, a piece at a time.
struct HostStreams {
  Attachments attachments;
  std::function<void(const std::string& json)> emit;  // If it is set, long lists of rows go to it as they are made.
  // The address at which the page opens a scenario. Compression is the host's.
  std::function<std::string(const std::string& json)> linkOf;
  YamlReader yamlAsJson;
};

struct Request {
  const Json& json;
  std::span<const double> numbers;
  ZoneLookup zones;
  Progress progress;
  ZoneSpelling zoneSpelling;
  HostStreams host;
  Numbers replyNumbers;
};

Language languageOf(const Json& request);
// From an object, or from a list of [key, value] pairs, which keeps repeated keys.
Checked<Settings> settingsFrom(const Json& value);
Json settingsJson(const Settings& settings);

Json textsJson(const std::vector<Text>& texts, Language language);

// The wording of a fault that only a host can find, such as "linkCutShort".
Text hostFault(std::string_view code);

}  // namespace scalecalc
