#include "engine/import/record.h"

#include <cctype>

#include "engine/scenario/fields.h"
#include "engine/text/catalog/problems.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/catalog/scenario.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

const Json& noValue() { return member(Json(), ""); }

bool isBlank(const Json& value) {
  return value.is_null() || (value.is_structured() && value.empty()) ||
         (value.is_string() && value.get_ref<const std::string&>().empty());
}

}  // namespace

Json unresolved(const std::string& name, const std::string& text) {
  Json json;
  put(json, kUnresolved, name);
  put(json, "text", text);
  return json;
}

std::string placeholderFor(std::string_view name) {
  std::string text = std::string(kFillIn) + (name.empty() || name.starts_with(kFillIn) ? "" : "_");
  for (const char letter : name.substr(name.starts_with(kFillIn) ? kFillIn.size() : 0, 120))
    text += std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '.' || letter == '-' ? letter : '_';
  return text;
}

std::string markedText(const Json& value) {
  return value.is_structured() ? textIn(value, value.contains(kUnresolved) ? "text" : "") : scalarText(value);
}

void FileReading::fail(const std::string& place, const Text& reason) {
  if (!problem) problem = {place, reason};
}

Seconds FileReading::epochOf(const Instant& instant) {
  if (instant.utcOffsetSeconds) return instant.epochSeconds();
  imported.hasZonelessTimes = true;
  if (options.timeZone.empty()) return instant.localSeconds;
  if (const Seconds quarter = instant.localSeconds / (15 * kMinute); quarter != lastOffset_.first) {
    const Seconds guess = options.zones(options.timeZone, instant.localSeconds).value_or(0);
    lastOffset_ = {quarter, options.zones(options.timeZone, instant.localSeconds - guess).value_or(0)};
  }
  return instant.localSeconds - lastOffset_.second;
}

std::optional<std::string> FileReading::answerTo(const std::string& key, const Text& asked) {
  imported.ask({key, asked});
  if (const auto answer = options.values.find(key); answer != options.values.end()) return answer->second;
  ++questionsAsked;
  return std::nullopt;
}

std::optional<Seconds> epochSecondsOf(double number) {
  const double seconds = number >= 1e11 ? number / 1'000 : number;
  // From 2001 to 2199. Anything else is some other kind of number.
  return seconds >= 1e9 && seconds < 7.2e9 ? std::optional(static_cast<Seconds>(seconds)) : std::nullopt;
}

std::expected<Instant, Text> instantOf(const Json& value) {
  const std::string text = value.is_number() ? "" : scalarText(value);
  if (!value.is_number() &&
      (text.empty() || text.find_first_not_of("0123456789.") != std::string::npos || std::ranges::count(text, '.') > 1))
    return typedInstant(text);
  const auto seconds = epochSecondsOf(value.is_number() ? value.get<double>() : std::strtod(text.c_str(), nullptr));
  if (!seconds) return std::unexpected(msg::kNotAnInstant(excerpt(scalarText(value))));
  return Instant{*seconds, 0};
}

Record::Record(const Json& json, std::string place, FileReading& reading)
    : json_(&json), place_(std::move(place)), reading_(&reading) {}

std::pair<const Json*, std::string_view> Record::find(std::string_view keys) const {
  const Json& object = json_->is_array() && json_->size() == 1 ? json_->front() : *json_;
  for (std::string_view rest = keys; !rest.empty() && object.is_object();) {
    const std::string_view key = rest.substr(0, rest.find('|'));
    rest.remove_prefix(std::min(rest.size(), key.size() + 1));
    if (const Json& exact = member(object, key); !isBlank(exact)) return {&exact, key};
    for (auto item = object.begin(); item != object.end(); ++item) {
      if (item.key().size() >= key.size() && sameKey(item.key(), key) && !isBlank(*item)) return {&*item, key};
    }
  }
  return {&noValue(), keys.substr(0, keys.find('|'))};
}

Record Record::operator[](std::string_view keys) const {
  const auto [value, key] = find(keys);
  return {*value, memberPlace(place_, key), *reading_};
}

std::vector<Record> Record::items() const {
  std::vector<Record> items;
  if (json_->is_object()) items.push_back(*this);
  if (!json_->is_null() && !json_->is_structured()) reading_->fail(place_, msg::kExpectedList);
  for (std::size_t i = 0; json_->is_array() && i < json_->size(); ++i)
    items.emplace_back((*json_)[i], itemPlace(place_, i), *reading_);
  return items;
}

std::string Record::text(std::string_view keys) const {
  const Json& value = *find(keys).first;
  return value.is_structured() ? "" : scalarText(value);
}

std::optional<Micro> Record::amount(std::string_view keys, Micro least) const {
  const auto [value, key] = find(keys);
  if (value->is_null()) return std::nullopt;
  std::expected<Micro, Text> read = amountOf(*value);
  if (const Json& name = member(*value, kUnresolved); !name.is_null()) {
    const std::string asked = scalarText(name).empty() ? memberPlace(place_, key) : scalarText(name);
    const auto answer = reading_->answerTo(asked, msg::kAskUnresolved(excerpt(asked), key));
    if (!answer) return std::nullopt;
    read = typedAmount(*answer);
  }
  if (read && *read < least) read = std::unexpected(least == 0 ? Text(msg::kNegative) : msg::kTooSmall(decimal(least)));
  if (read && *read > kMostAmount) read = std::unexpected(msg::kTooLarge(decimal(kMostAmount)));
  if (read) return *read;
  reading_->fail(memberPlace(place_, key), read.error());
  return std::nullopt;
}

std::optional<std::int64_t> Record::whole(std::string_view keys, std::int64_t least, std::int64_t most) const {
  const auto value = amount(keys, least * kOne);
  if (!value || (*value % kOne == 0 && *value <= most * kOne))
    return value.transform([](Micro each) { return each / kOne; });
  reading_->fail((*this)[keys].place(), *value % kOne != 0 ? msg::kNotWhole(decimal(*value, 6)) : msg::kTooLarge(most));
  return std::nullopt;
}

std::optional<Instant> Record::instant(std::string_view keys) const {
  const auto [value, key] = find(keys);
  if (value->is_null()) return std::nullopt;
  const auto read = instantOf(*value);
  if (read) return *read;
  reading_->fail(memberPlace(place_, key), read.error());
  return std::nullopt;
}

std::optional<Seconds> Record::time(std::string_view keys) const {
  return instant(keys).transform([&](const Instant& each) { return reading_->epochOf(each); });
}

std::optional<Micro> Record::neededAmount(std::string_view keys) const {
  if (has(keys)) return amount(keys);
  const std::string_view key = find(keys).second;
  Json absent;
  put(absent, key, unresolved("", ""));
  return Record(absent, place_, *reading_).amount(key);
}

}  // namespace scalecalc
