#include "engine/files/read/record.h"

#include <ranges>

#include "engine/base/text/format.h"
#include "engine/base/text/shell_words.h"
#include "engine/scenario/fields.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {
namespace {

const Json& noValue() { return member(Json(), ""); }

bool isBlank(const Json& value) {
  return value.is_null() || (value.is_structured() && value.empty()) ||
         (value.is_string() && value.get_ref<const std::string&>().empty());
}

}  // namespace

void FileReading::fail(const std::string& place, const Text& reason) {
  if (!place.empty()) imported.badValues.push_back({place, reason});
  if (failsByResource && !place.empty()) {
    const Text told = Problem{place, reason}.told();
    return ask({.asked = told, .unread = {.message = told, .fix = {msg::kMendOrExclude}}}, true);
  }
  if (!problem) problem = {place, reason};
}

void FileReading::noteOwner(const std::string& address, std::initializer_list<std::string> spellings) {
  for (const std::string& each : spellings) {
    if (each.contains(kFillIn))
      imported.ownersByPlaceholder[{number, each}] = address;
    else if (!each.empty())
      imported.ownerNames.insert(each);
  }
}

void FileReading::failAsStray(const Text& reason) {
  isStray = isStray || !problem;
  fail("", reason);
}

namespace {

std::string lowerCase(std::string text) {
  for (char& letter : text) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return text;
}

}  // namespace

void FileReading::noteSensitive(const Json& value) {
  if (isUnresolved(value)) return;
  // An alarm is tied to its policy by this ARN, which goes no further than the reader.
  if (value.is_string() && !isBlank(value) && !scalarText(value).contains(":scalingPolicy:"))
    sensitive_.insert(scalarText(value));
  // A short number is a count, and would be found in any name that is numbered.
  constexpr std::size_t kFewestSecretDigits = 4;
  if (value.is_number() && scalarText(value).size() >= kFewestSecretDigits) sensitive_.insert(scalarText(value));
  for (auto each = value.begin(); value.is_structured() && each != value.end(); ++each) noteSensitive(*each);
}

std::string FileReading::withoutSensitive(std::string text) {
  constexpr std::size_t kShortestFoundWithin = 6;
  const auto isOfWord = [&](std::size_t at) { return at < text.size() && std::isalnum(text[at] & 0x7F) != 0; };
  if (sensitive_.contains(text)) return masker_.markFor(SecretKind::Value, text);
  for (const std::string& value : sensitive_ | std::views::reverse) {
    // A template may change the letter case of what it puts in a name.
    for (std::size_t at = 0; (at = lowerCase(text).find(lowerCase(value), at)) != std::string::npos; ++at) {
      const bool standsAlone = !isOfWord(at - 1) && !isOfWord(at + value.size());
      if (value.size() < kShortestFoundWithin && !standsAlone) continue;
      const std::string mark = masker_.markFor(SecretKind::Value, value);
      text.replace(at, value.size(), mark);
      at += mark.size() - 1;
    }
  }
  return text;
}

bool FileReading::holdsSensitive(const std::string& text) const {
  return std::ranges::any_of(sensitive_,
                             [&](const std::string& value) { return lowerCase(text).contains(lowerCase(value)); });
}

std::optional<std::string> FileReading::givenValue(const std::string& key) {
  imported.settable.insert(key);
  if (const auto given = options.values.find(key); given != options.values.end()) {
    imported.ask({key, msg::kValueGiven(excerpt(key))});
    return given->second;
  }
  const auto declared = environment.values.find(key);
  return declared != environment.values.end() ? std::optional(declared->second) : std::nullopt;
}

void FileReading::waitFor(const Json& unknown, const std::string& place) {
  const std::string variable = textIn(unknown, kUnresolved);
  OpenQuestion question{.key = variable.empty() ? place : variable};
  question.asked = msg::kAskUnresolved(question.key, question.key);
  if (unknown.contains("cause")) {
    question.unread = {.message = msg::kNotEvaluated(place, textIn(unknown, "cause")), .fix = {howToSettle}};
    question.asked = sentences({question.asked, question.unread.withAdvice()});
  } else if (unknown.contains("deployed") || variable.empty()) {
    question.unread = {.message = msg::kKnownOnlyWhenDeployed(question.key),
                       .fix = {howToSettle.empty() ? msg::kGiveWithFlag(shellWord(question.key + "=…")) : howToSettle}};
  } else {
    question.unread.message = msg::kHasNoValue(variable);
    question.declarations = declarationsGiving(variable, environment, choices[variable]);
  }
  ask(question, true);
}

std::string Record::marked(std::string_view keys) const {
  return reading_->withoutSensitive(markedText(*find(keys).first));
}

void FileReading::ask(const OpenQuestion& question, bool blocks) {
  blocked_ = blocked_ || blocks;
  if (imported.settable.insert(question.key).second && !question.key.empty()) everAsked.push_back(question);
  pending_.push_back(question);
}

void FileReading::close(RecordedResource& resource) {
  for (OpenQuestion& question : std::exchange(pending_, {})) resource.questions.push_back(std::move(question));
  resource.settled = !std::exchange(blocked_, false) && resource.settled;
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

std::optional<std::string> Record::answer(std::string_view keys) const {
  const auto [value, key] = find(keys);
  // A variable that was given is part of the value already, so only an answer for this very place is looked for.
  const std::string place = memberPlace(place_, key);
  const auto given = reading_->options.values.find(place);
  if (given == reading_->options.values.end()) {
    reading_->waitFor(*value, place);
    return std::nullopt;
  }
  reading_->ask({place, msg::kValueGiven(place)}, false);
  return given->second;
}

std::optional<Micro> Record::amount(std::string_view keys, Micro least) const {
  const auto [value, key] = find(keys);
  if (value->is_null()) return std::nullopt;
  std::expected<Micro, Text> read = amountOf(*value);
  if (isUnresolved(*value)) {
    const auto given = answer(keys);
    if (!given) return std::nullopt;
    read = typedAmount(*given);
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
  const auto given = isUnresolved(*value) ? answer(keys) : std::nullopt;
  if (isUnresolved(*value) && !given) return std::nullopt;
  const auto read = given ? instantOf(*given) : instantOf(*value);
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
