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
  std::map<std::string, Seconds> endsByRecord;  // EC2 has a record for each instance of one decision.
};

// A resource as one file gave it. An alarm's actions are still ARNs or a template's references.
struct RecordedResource {
  Resource resource;
  bool live = false;                    // AWS described it, which outranks a template.
  std::size_t file = 0;                 // A template's references hold only within it.
  std::vector<std::string> references;  // What alarms' actions may call a policy.
  std::vector<std::string> alarms;      // Those that AWS lists for a policy.
  bool composite = false;
};

struct RecordedTaskDefinition {
  std::vector<std::string> references;
  TaskSize size;
  Architecture architecture;
};

struct RecordedService {
  Platform platform = Platform::Ecs;
  std::string name;     // As results give it: a resource id, a group's name, or what a template calls it.
  std::string awsName;  // The resource id or group's name with its unknown parts marked, where `name` is not that.
  std::string region;
  std::string account;
  bool fromTemplate = false;  // So its name may not be the one in AWS's output.
  bool incomplete = false;    // Some value of its configuration has been asked for.
  std::optional<Count> desired;
  bool behindLoadBalancer = false;
  bool barsHighResolution = false;
  std::string taskDefinition;
  NotModelled notModelled;
  std::vector<Process> suspended;
  std::vector<RecordedResource> resources;  // All but alarms, which any service may share.
  std::vector<RecordedActivity> activities;
  std::vector<std::pair<Seconds, Seconds>> deployments;
  Seconds utcOffsetSeconds = 0;

  Count policies() const;
};

struct RecordedSeries {
  std::string label;
  Series points;
  Seconds periodSeconds = kMinute;
  std::string statistic;  // If the file says.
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

struct Imported {
  std::vector<RecordedService> services;
  std::vector<RecordedSeries> series;
  std::vector<RecordedResource> alarms;
  std::vector<RecordedTaskDefinition> taskDefinitions;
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
  void absorb(Imported other);
  // Sorts and drops repeats, so that the order of the files does not matter.
  void settle();

 private:
  std::map<std::pair<Platform, std::string>, std::size_t> serviceIndex_;
};

void absorb(RecordedService& service, RecordedService other);
// Leaves one of each kind and name. Returns a warning for each that AWS described in two ways.
std::vector<Text> mergeResources(std::vector<RecordedResource>& resources);

}  // namespace scalecalc
