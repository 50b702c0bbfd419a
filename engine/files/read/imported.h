#pragma once

#include <map>
#include <set>

#include "engine/base/coverage.h"
#include "engine/base/input/problem.h"
#include "engine/files/read/fitted.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// What was read from AWS's files, before any of it is judged. Times are epoch seconds.

struct RecordedActivity {
  enum class Kind { ByPolicy, ByLimits, ByHand, Unattributed, NotScaled, LimitsSet, Replacement };
  Seconds atSeconds = 0;
  Kind kind = Kind::ByPolicy;
  std::optional<Count> from;
  std::optional<Count> to;
  std::string policy;
  std::string alarm;
  std::string code;  // Why it did not scale.
  std::optional<Seconds> endSeconds;
  // The limits that it set or, if it did not scale, the one that held it back.
  std::optional<Count> min;
  std::optional<Count> max;
  std::optional<Count> overriddenTo;
  std::string id;
  std::map<std::string, Seconds> endsByRecord;  // EC2 has a record for each instance of one decision.
  std::string launchFailure;                    // AWS's reason.
};

// What happened to a service's tasks, a group's instances or an alarm.
struct RecordedEvent {
  enum class Kind { Started, Stopped, LaunchFailed, Steady, AlarmOn, AlarmOff, Other, ActionFailed };
  Seconds atSeconds = 0;
  Kind kind = Kind::Other;
  std::string subject;  // Its name without a cluster, if the file gives it.
  std::string message;  // AWS's words. An alarm's are its new state.
  std::optional<Count> count;
  auto operator<=>(const RecordedEvent&) const = default;

  bool isOfAlarm() const { return kind == Kind::AlarmOn || kind == Kind::AlarmOff || kind == Kind::ActionFailed; }
};

// A value that the files do not settle. The answer comes back under the same key. With no key, it takes none.
struct OpenQuestion {
  std::string key;
  Text asked;
  // For a review, if it keeps a resource from being used: what is not known, and what would settle it.
  Diagnostic unread;
  std::vector<std::string> declarations;  // Or else the environments that would, as .scalecalc.yml has them.
};

// Where a template has a resource, or where one of its settings was set: the literal, tfvars line or default.
struct SourceLine {
  std::string resource;
  std::string setting;  // Empty for the resource's own line.
  std::string file;
  Count line = 0;
  Json value;   // Null unless it is one known word or number.
  Range bytes;  // Empty unless the file is the user's to change.
};

// Where a resource begins. The line is 0 if it is not known.
struct ResourcePlace {
  std::string file;
  Count line = 0;
  std::vector<std::string> skips;  // The rules that comments silence there.
  std::uint64_t fingerprint = 0;   // Of all that a template says of it, known or not.
  // One of its figures is a default, which whoever deploys it may override.
  bool restsOnDefault = false;
};

// A resource as one file gave it. An alarm's actions are still ARNs or a template's references.
struct RecordedResource {
  Resource resource;
  bool live = false;                    // AWS described it, which outranks a template.
  std::size_t reading = 0;              // A template's references hold only within one reading of it.
  std::vector<std::string> references;  // What alarms' actions may call a policy.
  std::vector<std::string> alarms;      // Those that AWS lists for a policy.
  bool composite = false;
  bool settled = true;  // Otherwise it waits for an answer, and only its names and actions hold.
  std::vector<OpenQuestion> questions;
  std::vector<SourceLine> lines;
  ResourcePlace place;
  std::vector<std::string> omittedCooldowns;  // Those for which Terraform will send 0, by its names.
};

struct RecordedTaskDefinition {
  std::vector<std::string> references;
  TaskSize size;
  Architecture architecture;
  std::size_t reading = 0;
};

// A capacity provider that has an Auto Scaling group.
struct RecordedProvider {
  std::vector<std::string> references;  // Its name first, and then whatever else a service may call it.
  std::string group;
  std::optional<HostSettings> scaling;  // Unset unless it scales the group, by figures that are known.
  std::string environment;
  RecordedResource written;  // It holds no request.
};

// An ECS service as a user of hosts, whether or not it scales.
struct RecordedTenant {
  std::vector<std::string> providers;  // Other than Fargate's.
  bool takesClusterDefault = false;
  Placement placement = Placement::Spread;
  std::optional<Count> tasksPerHost;  // As the user gave it.
  Count desired = 0;
  std::string taskDefinition;
  std::string name;
  std::string environment;
  std::size_t reading = 0;
};

// How a service's tasks or a group's instances are paid for.
struct Purchase {
  Micro spotPercent = 0;  // Of those above the base.
  Count onDemandBase = 0;
  bool isOnHosts = false;  // Its tasks run on EC2.

  bool isOnlySpot() const { return spotPercent == 100 * kOne && onDemandBase == 0; }
  bool operator==(const Purchase&) const = default;
};

struct RecordedService {
  Platform platform = Platform::Ecs;
  std::string name;     // As results give it: a resource id, a group's name, or what a template calls it.
  std::string awsName;  // The resource id or group's name with its unknown parts marked, where `name` is not that.
  std::string region;
  std::string account;
  bool fromTemplate = false;      // So its name may not be the one in AWS's output.
  bool namedByLogs = false;       // It is a template's service, paired with logs that have its real name.
  std::set<std::string> aliases;  // What templates call it, or the module that holds it.
  std::string address;            // Of its limits, within their template.
  std::string environment;        // Empty where there is only one.
  std::string root;               // The Terraform folder or the template that deploys it.
  // What else tells it from others, the nearest first: its resource's name, its module calls and its folders.
  std::vector<std::string> context;
  bool fromState = false;
  bool planned = false;                // It is from a Terraform plan, which also holds what it was.
  Text mayHaveMore;                    // Why something that was not read may hold more of it.
  std::set<std::string> defaultsUsed;  // The variables or parameters whose defaults decided one of its figures.
  Coverage coverage;
  std::optional<Count> desired;
  bool behindLoadBalancer = false;  // Of a group.
  bool hasNoLoadBalancer = false;   // Of an ECS service, where the files are sure of it.
  std::string targetGroupArn;       // The first.
  HealthCheck healthCheck;
  std::optional<Seconds> deregistrationDelaySeconds;
  bool barsHighResolution = false;
  bool blueGreen = false;
  bool hasBasicMonitoring = false;
  DeploymentSettings deployment;
  std::optional<Count> countBeforePlan;  // If a plan lowers the desired count.
  Purchase purchase;
  std::optional<RecordedTenant> tenancy;
  std::optional<HostSettings> hosts;
  bool hostsWereSized = false;  // The tasks per host come from the sizes of a task and a host.
  Series hostCounts;            // Desired.
  RecordedResource providerAs;
  Series forecast;  // AWS's, as counts.
  // Where a template has the ECS service, or the group's launch template. It holds no request.
  RecordedResource deployedAs;
  std::string taskDefinition;

  NotModelled notModelled;
  std::vector<Process> suspended;
  std::vector<RecordedResource> resources;  // All but alarms, which any service may share.
  std::vector<RecordedActivity> activities;
  std::vector<std::pair<Seconds, Seconds>> deployments;
  Seconds utcOffsetSeconds = 0;

  // No other service has it.
  std::string nameWithEnvironment() const { return environment.empty() ? name : name + " (" + environment + ")"; }
  Count policies() const;
  // Its target or group as a template has it, or null.
  const RecordedResource* limitsInTemplate() const;

  // It is only some policies or schedules of a template, whose service could not be told.
  bool isUntied() const { return !address.empty() && limitsInTemplate() == nullptr && awsName.contains(kFillIn); }

  // Sorts and drops repeats.
  void settle();
};

struct RecordedSeries {
  std::string label;
  Series points;
  Seconds periodSeconds = kMinute;
  std::string statistic;  // If the file says.
  std::string file;
};

// An alarm that went on, and how long after the end of its last datapoint.
struct AlarmDelay {
  std::string alarm;
  Seconds atSeconds;
  Seconds lagSeconds;
  auto operator<=>(const AlarmDelay&) const = default;
};

struct FileNote {
  std::string name;
  Text read;  // What it held, or why it could not be used.
  bool used = true;
  bool quiet = false;   // It came with a folder, and has nothing to say.
  bool broken = false;  // It was meant to be read, and cannot be.
};

// What a saved replay holds besides its records.
struct SavedReplay {
  Json options;  // As a request has them.
  Fit fit;
  std::optional<TaskRate> rate;
};

struct Imported {
  std::vector<RecordedService> services;
  std::vector<RecordedSeries> series;
  std::vector<RecordedResource> alarms;
  std::vector<RecordedTaskDefinition> taskDefinitions;
  std::vector<RecordedProvider> providers;
  std::vector<RecordedTenant> tenants;
  std::multimap<std::size_t, std::vector<std::string>> defaultProviders;  // Of each cluster, by reading.
  std::vector<TaskSize> hostSizes;                                        // What each registered.
  Series forecast;                                                        // AWS's reply does not say whose it is.
  std::map<std::string, HealthCheck> healthChecks;                        // By a target group's ARN.
  std::set<Seconds> deregistrationDelays;                                 // AWS's reply does not say whose each is.
  std::vector<AlarmDelay> alarmDelays;
  std::vector<RecordedEvent> events;
  std::vector<OpenQuestion> questions;  // Those about no one resource.
  std::set<std::string> settable;       // Every key that a value may be given for.
  std::vector<Problem> badValues;
  std::set<std::string> environments;  // Those that were left out too.
  // Every ECS service and group that the files define, scaled or not: the names that are known, and by reading and
  // placeholder the addresses of those that are not.
  std::set<std::string> ownerNames;
  std::map<std::pair<std::size_t, std::string>, std::string> ownersByPlaceholder;
  std::vector<FileNote> files;
  Coverage coverage;
  Json prediction;                   // A scenario that came beside the files, or null.
  std::optional<SavedReplay> saved;  // Only if it is the one file.
  bool hasZonelessTimes = false;
  bool hasAmbiguousDates = false;
  bool hasPlan = false;
  bool mayProtectTasks = false;  // Some file has the permission with which a task protects itself from scale-in.

  RecordedService& service(Platform platform, const std::string& name);
  // Null if the files do not have it. With no name, it is the only one of the only service.
  const RecordedTaskDefinition* taskDefinitionNamed(const std::string& arn, std::size_t reading) const;
  // Those that may invoke one of the policies, in order. There may be thousands of others.
  std::vector<const RecordedResource*> alarmsFor(std::span<const RecordedResource> policies) const;
  std::size_t nextReading() { return readings_++; }

  void ask(const OpenQuestion& question);
  // Takes in another file's, which may overlap.
  void absorb(Imported other);
  // Whether it has more than settings.
  bool hasHistory() const;
  // Whether it has nothing that a replay could use.
  bool empty() const;
  // Sorts and drops repeats, so that the order of the files does not matter.
  void settle();

 private:
  using ServiceKey = std::tuple<Platform, std::string, std::string>;

  void indexAlarms();

  std::map<ServiceKey, std::size_t> serviceIndex_;  // By name and environment, until it is settled.
  // An alarm that names its policies by a template's references is listed under each, and any other under none.
  std::multimap<std::pair<std::size_t, std::string>, std::size_t> alarmIndex_;
  std::size_t readings_ = 0;
};

void absorb(RecordedService& service, RecordedService other);
// Leaves one of each kind and name. Returns a warning for each that AWS described in two ways.
Coverage mergeResources(std::vector<RecordedResource>& resources);

}  // namespace scalecalc
