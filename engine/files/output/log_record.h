#pragma once

#include "engine/files/read/record.h"

namespace scalecalc {

// One entry of a log of AWS's. Its keys may have been renamed or dropped, so it is known by what its values say.
class LogRecord {
 public:
  enum class Kind { None, ServiceActivity, GroupActivity, AlarmHistory, ServiceEvent };

  // The record is an object, a list of values, or a line of text.
  explicit LogRecord(Record whole);

  Record record;

  Kind kind() const;
  const std::vector<std::string>& values() const { return values_; }
  // The first value that has the phrase, or nothing.
  std::string_view saying(std::string_view phrase) const;
  bool has(std::string_view value) const { return std::ranges::contains(values_, value); }
  std::vector<Instant> times() const;
  // By AWS's key if it has one, and otherwise the earliest and the latest of its times.
  std::optional<Instant> start() const;
  std::optional<Seconds> endSeconds() const;

 private:
  void addWordsOf(std::string_view line);

  std::vector<std::string> values_;
};

// Whether the text is what some log says of one entry.
bool isLogPhrase(std::string_view text);
// The number of entries in a list of values that `--query` flattened into one.
std::size_t entriesIn(const Json& list);

std::string_view between(std::string_view text, std::string_view before, std::string_view after = {});
std::optional<Count> numberAfter(std::string_view text, std::string_view before);

// Each returns false if the record has no time.
bool readServiceActivity(const LogRecord& activity);
bool readGroupActivity(const LogRecord& activity);
bool readAlarmHistory(const LogRecord& item);
bool readServiceEvent(const LogRecord& event);

}  // namespace scalecalc
