#pragma once

#include <set>

#include "engine/base/text/secrets.h"
#include "engine/files/read/environments.h"
#include "engine/files/read/imported.h"
#include "engine/files/read/unresolved.h"
#include "engine/files/tables/rows.h"
#include "engine/files/tables/times.h"

namespace scalecalc {

// One resource of any type, as it is deployed.
struct DeployedResource {
  std::string root;
  std::string environment;
  std::string address;
  auto operator<=>(const DeployedResource&) const = default;
};
using ResourceFingerprints = std::map<DeployedResource, std::uint64_t>;

// What the user has told us about the files, and what the host lends for reading them.
struct ImportOptions {
  std::string timeZone;  // Of times that have none. Empty is UTC.
  std::optional<DateOrder> dateOrder;
  std::map<std::string, std::string> values;  // Answers to open questions.
  ZoneLookup zones = nullptr;
  std::span<const double> numbers;
  Attachments attachments;
  YamlReader yamlAsJson;
  bool takesPrediction = false;  // A scenario among the files is one to compare with.
  bool beforePlan = false;       // Of a Terraform plan, read what it starts from.

  // A review reads every environment, and tells what it could not read. A replay is of one service as it is named.
  enum class Purpose { Replay, ReviewUnlessHistory, Review };
  Purpose purpose = Purpose::Replay;
  std::string environment;  // If it is set, the others are left out.
  std::vector<DeclaredEnvironment> environments;
  // If it is set, it gets every resource's, so that two readings show all that a patch would change.
  ResourceFingerprints* fingerprints = nullptr;

  bool isReview() const { return purpose == Purpose::Review; }
  EnvironmentSearch environmentSearch() const {
    return {.declared = environments, .guesses = isReview() || !environment.empty()};
  }
  // Where there are no environments, whatever is deployed may be part of the one that was asked for.
  bool wants(const Environment& found) const {
    return environment.empty() || found.name.empty() || found.name == environment;
  }
};

// The reading of one file, or of one Terraform root, in one environment.
class FileReading {
 public:
  FileReading(const ImportOptions& given, const GivenFile& source, std::size_t serial, Environment where = {})
      : options(given),
        file(source),
        name(source.name),
        number(serial),
        environment(std::move(where)),
        clock(given.timeZone, given.zones),
        masker_("", 1 + serial * kMarksPerFile) {}

  const ImportOptions& options;
  const GivenFile& file;
  std::string name;
  std::string root = name;  // For Terraform, the folder.
  std::size_t number;       // No other reading of these files has it.
  Environment environment;
  LocalClock clock;
  Imported imported;
  std::optional<Problem> problem;  // The first.
  bool isStray = false;            // Its problem is only that it is about something else.
  bool isUnread = false;           // Or that all its scaling may be in modules that are not read.
  bool isPastLimit = false;
  // A bad value then leaves only its own resource unknown, and not the whole file unread.
  bool failsByResource = false;
  std::vector<Text> held;  // For the list of what was read.
  std::vector<Text> declined;
  int recordsDeclined = 0;
  std::vector<OpenQuestion> everAsked;
  Text howToSettle;   // What is not evaluated.
  Text howToInstall;  // A module that is not among the files.
  // By a value that is not known, those that the files allow it.
  std::map<std::string, std::set<std::string>> choices;

  std::string baseName() const { return name.substr(name.find_last_of("/\\") + 1); }
  void noteFingerprint(const std::string& address, std::uint64_t fingerprint) const {
    (*options.fingerprints)[{.root = root, .environment = environment.name, .address = address}] = fingerprint;
  }
  // `spellings` are the ways in which a metric's dimension may name the ECS service or the group at that address.
  void noteOwner(const std::string& address, std::initializer_list<std::string> spellings);
  void fail(const std::string& place, const Text& reason);
  void failAsStray(const Text& reason);
  // Epoch seconds. A time with no zone is in the options'.
  Seconds epochOf(const Instant& instant) { return clock.epochsOf(instant).first; }
  // The template marks this value sensitive, or all that is within it.
  void noteSensitive(const Json& value);
  // With a mark for each sensitive value in it. Where a value has no more than a few letters, it must be a word of its
  // own.
  std::string withoutSensitive(std::string text);

  bool holdsSensitive(const std::string& text) const;

  // What the user or the environment says that a variable or a parameter is.
  std::optional<std::string> givenValue(const std::string& key);
  // The resource that is being read cannot be used until this unresolved value, which stands at `place`, is known.
  void waitFor(const Json& unknown, const std::string& place);
  // About the resource that is being read. One that `blocks` keeps it from being used.
  void ask(const OpenQuestion& question, bool blocks);
  // Hands it what was asked since the one before.
  void close(RecordedResource& resource);

 private:
  // So that two files do not give two values one mark.
  static constexpr std::size_t kMarksPerFile = 1'000;

  Masker masker_;
  std::set<std::string> sensitive_;
  std::vector<OpenQuestion> pending_;
  bool blocked_ = false;
};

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
  // With marks for its parts that are unresolved or sensitive.
  std::string marked(std::string_view keys) const;
  // Each is empty if the member is absent. A bad one is also the file's problem.
  std::optional<Micro> amount(std::string_view keys, Micro least = 0) const;
  std::optional<std::int64_t> whole(std::string_view keys, std::int64_t least, std::int64_t most) const;
  std::optional<Count> count(std::string_view keys) const { return whole(keys, 0, kMostTasks); }
  std::optional<Seconds> seconds(std::string_view keys) const { return whole(keys, 0, 2 * kDay); }
  bool flag(std::string_view keys) const { return plainText(text(keys)) == "true"; }
  // With the offset that it was written in.
  std::optional<Instant> instant(std::string_view keys) const;
  std::optional<Seconds> time(std::string_view keys) const;
  // What the user says an unresolved or absent member is. Otherwise the question is put.
  std::optional<std::string> answer(std::string_view keys) const;
  // Asks the user for a value that must be there.
  std::optional<Micro> neededAmount(std::string_view keys) const;

 private:
  std::pair<const Json*, std::string_view> find(std::string_view keys) const;

  const Json* json_;
  std::string place_;
  FileReading* reading_;
};

}  // namespace scalecalc
