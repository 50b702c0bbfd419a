#pragma once

#include <map>

#include "engine/input/problem.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// What was read from AWS's files, before any of it is judged. Times are epoch seconds.

struct RecordedActivity {
  enum class Kind { ByPolicy, ByLimits, ByHand, NotScaled, LimitsSet, Replacement };
  Seconds atSeconds = 0;
  Kind kind = Kind::ByPolicy;
  std::optional<Count> from;
  std::optional<Count> to;
  std::string policy;
  std::string alarm;
  std::string code;  // Why it did not scale.
  std::optional<Seconds> endSeconds;
  std::optional<Count> min;
  std::optional<Count> max;
  std::optional<Count> overriddenTo;
  std::string id;
};

struct RecordedAlarm {
  std::string name;
  std::string metric;
  AlarmSettings settings;
  std::vector<std::string> actions;
  MetricSource source;
};

struct RecordedPolicy {
  Policy policy;                        // A step or simple policy has no metric until its alarm is found.
  std::vector<std::string> references;  // What alarms' actions may call it.
  std::vector<std::string> alarms;
  bool highResolution = false;
  MetricSource source;
};

struct RecordedService {
  Platform platform = Platform::Ecs;
  std::string name;
  std::string region;
  bool fromTemplate = false;  // So its name is not the one in AWS's output.
  bool incomplete = false;    // Some value of its configuration has been asked for.
  std::optional<Count> min;
  std::optional<Count> max;
  std::optional<Count> desired;
  GroupSettings group;
  std::vector<Process> suspended;
  std::vector<RecordedPolicy> policies;
  std::vector<Schedule> schedules;
  std::vector<RecordedActivity> activities;
  std::vector<std::pair<Seconds, Seconds>> deployments;
  Seconds utcOffsetSeconds = 0;
};

struct RecordedSeries {
  std::string label;
  Series points;
  Seconds periodSeconds = kMinute;
};

// An alarm that went on, and how long after the end of its last datapoint.
struct AlarmDelay {
  std::string alarm;
  Seconds atSeconds;
  Seconds lagSeconds;
  auto operator<=>(const AlarmDelay&) const = default;
};

// A value that the files do not settle. The answer comes back under the same key.
struct OpenQuestion {
  std::string key;
  Text asked;
};

struct FileNote {
  std::string name;
  Text read;  // What it held, or why it could not be used.
  bool used = true;
};

struct Dossier {
  std::vector<RecordedService> services;
  std::vector<RecordedSeries> series;
  std::vector<RecordedAlarm> alarms;
  std::vector<AlarmDelay> alarmDelays;
  std::vector<OpenQuestion> questions;
  std::vector<FileNote> files;
  std::vector<Text> warnings;
  bool hasZonelessTimes = false;
  bool hasAmbiguousDates = false;

  RecordedService& service(Platform platform, const std::string& name);
  void warn(const Text& warning);
  void ask(const OpenQuestion& question);
  // Takes in another file's, which may overlap.
  void absorb(Dossier other);
  // Sorts and drops repeats, so that the order of the files does not matter.
  void settle();

 private:
  std::map<std::pair<Platform, std::string>, std::size_t> serviceIndex_;
};

void absorb(RecordedService& service, RecordedService other);

}  // namespace scalecalc
