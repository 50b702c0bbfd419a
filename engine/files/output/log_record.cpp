#include "engine/files/output/log_record.h"

#include <charconv>

namespace scalecalc {

namespace {

struct LogPhrase {
  std::string_view words;
  LogRecord::Kind kind;
};

// An entry has only one value with any one of these. The first that it has decides.
constexpr LogPhrase kLogPhrases[] = {{"changing the desired capacity from ", LogRecord::Kind::GroupActivity},
                                     {"ing the capacity from ", LogRecord::Kind::GroupActivity},
                                     {"taken out of service in response", LogRecord::Kind::GroupActivity},
                                     {"Launching a new EC2 instance", LogRecord::Kind::GroupActivity},
                                     {"Terminating EC2 instance", LogRecord::Kind::GroupActivity},
                                     {"Setting desired count to ", LogRecord::Kind::ServiceActivity},
                                     {"Setting min capacity to ", LogRecord::Kind::ServiceActivity},
                                     {"Setting max capacity to ", LogRecord::Kind::ServiceActivity},
                                     {"Attempting to scale due to", LogRecord::Kind::ServiceActivity},
                                     {" set desired count to ", LogRecord::Kind::ServiceActivity},
                                     {"Alarm updated from ", LogRecord::Kind::AlarmHistory},
                                     {"\"newState\"", LogRecord::Kind::AlarmHistory},
                                     {" has started ", LogRecord::Kind::ServiceEvent},
                                     {" has stopped ", LogRecord::Kind::ServiceEvent},
                                     {" has reached a steady state", LogRecord::Kind::ServiceEvent},
                                     {" unable to place a task", LogRecord::Kind::ServiceEvent},
                                     {" is unhealthy in ", LogRecord::Kind::ServiceEvent},
                                     {" failed container health checks", LogRecord::Kind::ServiceEvent},
                                     {"(service ", LogRecord::Kind::ServiceEvent}};

// Text that was copied from a wiki or a chat has spaces that do not break.
std::string withPlainSpaces(std::string text) {
  constexpr std::string_view kNoBreak = "\u00a0";
  for (std::size_t at = text.find(kNoBreak); at != std::string::npos; at = text.find(kNoBreak, at))
    text.replace(at, kNoBreak.size(), " ");
  return text;
}

// Anything may have started or stopped, but only a service's tasks count.
bool says(std::string_view text, const LogPhrase& phrase) {
  return text.contains(phrase.words) && (!phrase.words.starts_with(" has st") || text.contains(" tasks"));
}

bool isStatus(std::string_view word) {
  constexpr std::string_view kStatuses[] = {"Successful", "Failed",      "InProgress",
                                            "Overridden", "Unfulfilled", "Cancelled"};
  return std::ranges::contains(kStatuses, word);
}

std::optional<Instant> timeOfEntry(std::string_view value) {
  const auto time = instantOf(Json(value));
  return time ? std::optional(*time) : (ordersOf(value) ? std::nullopt : anyTimeIn(value));
}

}  // namespace

std::string_view between(std::string_view text, std::string_view before, std::string_view after) {
  const std::size_t at = text.find(before);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + before.size());
  return after.empty() ? text : text.substr(0, text.find(after));
}

std::optional<Count> numberAfter(std::string_view text, std::string_view before) {
  const std::string_view rest = between(text, before);
  Count number = 0;
  const bool read = std::from_chars(rest.data(), rest.data() + rest.size(), number).ec == std::errc();
  return read && number >= 0 && number <= kMostTasks ? std::optional(number) : std::nullopt;
}

bool isLogPhrase(std::string_view written) {
  const std::string text = withPlainSpaces(std::string(written));
  return std::ranges::any_of(kLogPhrases, [&](const LogPhrase& phrase) { return says(text, phrase); });
}

std::size_t entriesIn(const Json& list) {
  std::size_t most = 0;
  for (const LogPhrase& phrase : kLogPhrases) {
    most = std::max<std::size_t>(most, std::ranges::count_if(list, [&](const Json& value) {
                                   return value.is_string() && says(value.get_ref<const std::string&>(), phrase);
                                 }));
  }
  return most;
}

LogRecord::LogRecord(Record whole) : record(std::move(whole)) {
  for (const Json& value : record.json()) {
    if (!value.is_structured() && !scalarText(value).empty()) values_.push_back(withPlainSpaces(scalarText(value)));
  }
  if (record.json().is_object() || !times().empty()) return;
  for (const std::string& line : std::exchange(values_, {})) addWordsOf(line);
}

// A line that `jq -r` or a script wrote has only spaces between its values. Times and statuses show where they end.
void LogRecord::addWordsOf(std::string_view line) {
  const std::vector<std::string_view> words = splitAt(line, ' ');
  bool open = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string word(words[i]);
    std::erase_if(word, [](char letter) { return letter == '[' || letter == ']' || letter == '"'; });
    word.erase(word.find_last_not_of(":,") + 1);
    const bool dated = (i == 0 || words[i - 1] != "At") && timeOfEntry(word);
    const std::string_view next = i + 1 < words.size() ? words[i + 1].substr(0, words[i + 1].find(']')) : "";
    if (dated && next.contains(':') && timeOfEntry(word + " " + std::string(next))) {
      word += " " + std::string(next);
      ++i;
    }
    const bool alone = dated || (isStatus(word) && next != "to");
    if (words[i] == "|" || words[i] == "-" || (words[i].empty() && !open)) {
      open = false;
    } else if (alone || !open || words[i] == "Setting") {
      values_.emplace_back(alone ? word : words[i]);
      open = !alone;
    } else {
      values_.back().append(" ").append(words[i]);
    }
  }
  for (std::string& value : values_) value.erase(value.find_last_not_of(' ') + 1);
}

LogRecord::Kind LogRecord::kind() const {
  // A list of one record has that record's keys, but not its values.
  if (record.json().is_array() && values_.empty()) return Kind::None;
  if (record.has("ActivityId") && record.has("ServiceNamespace|AutoScalingGroupName"))
    return record.has("ServiceNamespace") ? Kind::ServiceActivity : Kind::GroupActivity;
  if (record.has("HistoryItemType")) return Kind::AlarmHistory;
  for (const LogPhrase& phrase : kLogPhrases) {
    if (std::ranges::any_of(values_, [&](const std::string& value) { return says(value, phrase); })) return phrase.kind;
  }
  // AWS's own list says what its entries are, even where their words are new.
  const std::string list = looseKey(record.place().substr(0, record.place().rfind('[')));
  if (!record.place().ends_with(']') || !record.json().is_object()) return Kind::None;
  return list == "scalingactivities" ? Kind::ServiceActivity
                                     : (list == "activities" ? Kind::GroupActivity : Kind::None);
}

std::string_view LogRecord::saying(std::string_view phrase) const {
  const auto found = std::ranges::find_if(values_, [&](const std::string& value) { return value.contains(phrase); });
  return found != values_.end() ? std::string_view(*found) : std::string_view();
}

std::vector<Instant> LogRecord::times() const {
  std::vector<Instant> found;
  for (const std::string& value : values_) {
    if (const auto time = timeOfEntry(value)) found.push_back(*time);
  }
  std::ranges::sort(found, {}, &Instant::epochSeconds);
  return found;
}

std::optional<Instant> LogRecord::start() const {
  constexpr std::string_view kKeys = "StartTime|Timestamp|createdAt";
  if (record.has(kKeys)) return record.instant(kKeys);
  const std::vector<Instant> found = times();
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<Seconds> LogRecord::endSeconds() const {
  if (record.has("EndTime") || record.has("ActivityId")) return record.time("EndTime");
  const std::vector<Instant> found = times();
  return found.size() < 2 ? std::nullopt : std::optional(record.reading().epochOf(found.back()));
}

}  // namespace scalecalc
