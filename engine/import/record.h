#pragma once

#include "engine/import/imported.h"
#include "engine/input/json.h"
#include "engine/schedule/recurrence.h"

namespace scalecalc {

enum class DateOrder { Unknown, DayFirst, MonthFirst };

// What the user has told us about the files.
struct ImportOptions {
  std::string timeZone;  // Of times that have none. Empty is UTC.
  DateOrder dateOrder = DateOrder::Unknown;
  std::map<std::string, std::string> values;  // Answers to open questions.
  ZoneLookup zones = nullptr;
  std::span<const double> numbers;
};

// The reading of one file.
class FileReading {
 public:
  explicit FileReading(const ImportOptions& given) : options(given) {}

  const ImportOptions& options;
  Imported imported;
  std::optional<Problem> problem;  // The first.
  std::vector<Text> held;          // For the list of what was read.
  std::vector<Text> declined;
  int questionsAsked = 0;
  std::size_t file = 0;  // Its index.

  void fail(const std::string& place, const Text& reason);
  // Epoch seconds. A time with no zone is in the options'.
  Seconds epochOf(const Instant& instant);
  // The user's answer, or else the question is put.
  std::optional<std::string> answerTo(const std::string& key, const Text& asked);

 private:
  std::pair<Seconds, Seconds> lastOffset_{kNever, 0};  // By quarter of an hour.
};

// In a template, what stands for a value that cannot be worked out: {kUnresolved: the name to ask by, "text": as much
// as is known of it, with the rest marked}.
inline constexpr std::string_view kUnresolved = "scalecalc:unresolved";
Json unresolved(const std::string& name, const std::string& text);
// "FILL_IN_Queue.QueueName", in characters that any name may have.
std::string placeholderFor(std::string_view name);
// A value's text, or what is known of an unresolved one's.
std::string markedText(const Json& value);

// A part of a file. Keys match in any case and with or without underscores, and a block may be a list of
// one, so that the API's, CloudFormation's and Terraform's spellings all read alike.
class Record {
 public:
  Record(const Json& json, std::string place, FileReading& reading);

  explicit operator bool() const { return !json_->is_null(); }
  const Json& json() const { return *json_; }
  const std::string& place() const { return place_; }
  FileReading& reading() const { return *reading_; }

  // Alternatives are separated by "|".
  Record operator[](std::string_view keys) const;
  std::vector<Record> items() const;
  bool has(std::string_view keys) const { return !find(keys).first->is_null(); }

  std::string text(std::string_view keys) const;  // Empty if it is unresolved.
  std::string marked(std::string_view keys) const { return markedText(*find(keys).first); }
  // Each is empty if the member is absent. A bad one is also the file's problem.
  std::optional<Micro> amount(std::string_view keys, Micro least = 0) const;
  std::optional<std::int64_t> whole(std::string_view keys, std::int64_t least, std::int64_t most) const;
  std::optional<Count> count(std::string_view keys) const { return whole(keys, 0, kMostTasks); }
  std::optional<Seconds> seconds(std::string_view keys) const { return whole(keys, 0, 2 * kDay); }
  bool flag(std::string_view keys) const { return plainText(text(keys)) == "true"; }
  // With the offset that it was written in.
  std::optional<Instant> instant(std::string_view keys) const;
  std::optional<Seconds> time(std::string_view keys) const;
  // Asks the user for a value that must be there.
  std::optional<Micro> neededAmount(std::string_view keys) const;

 private:
  std::pair<const Json*, std::string_view> find(std::string_view keys) const;

  const Json* json_;
  std::string place_;
  FileReading* reading_;
};

// Any timestamp of AWS's: ISO 8601, or epoch seconds or milliseconds as a number or as text.
std::expected<Instant, Text> instantOf(const Json& value);
std::optional<Seconds> epochSecondsOf(double number);

}  // namespace scalecalc
