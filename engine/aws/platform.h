#pragma once

#include <optional>
#include <string_view>

#include "engine/base/calendar/cron.h"
#include "engine/base/units.h"
#include "engine/words/text.h"

// All that differs between an ECS service and an EC2 group. Other code asks for the trait that it depends on, so that
// the reason for each branch can be read where it is taken.
namespace scalecalc {

enum class Platform { Ecs, Ec2 };

struct PlatformWords {
  Label owner;      // ECS service
  Label ownerName;  // The label of a field for its name.
  Label unit;       // task
  Label oneUnit;
  Message<1> manyUnits;
  Label unitsTitle;
  Label startTime;
  Label startDoubt;
};

// The names in AWS's API, its command line and the two template languages.
struct PlatformNames {
  std::string_view key;    // In scenarios and links.
  std::string_view owner;  // The flag that names one.
  std::string_view inPolicyArn;
  std::string_view minimumKey;
  std::string_view maximumKey;
  std::string_view scheduleKey;
  std::string_view timeZoneKey;
  std::string_view command;
  std::string_view describePolicies;
  std::string_view deletePolicy;
  std::string_view putSchedule;
  std::string_view describedOwners;  // The list in the reply that describes one.
  std::string_view targetGroupsQuery;
  std::string_view terraformPrefix;
  std::string_view terraformSchedule;
  std::string_view terraformMinimum;
  std::string_view terraformMaximum;
  std::string_view cloudFormationPolicy;
  std::string_view cloudFormationOwnerKey;
  std::string_view defaultPolicyType;
};

struct PlatformTraits {
  PlatformWords words;
  PlatformNames names;

  // Application Auto Scaling scales it from outside, through a scalable target within a cluster. Otherwise the group
  // is its own scaler, and has a default cooldown, a warm-up and hooks.
  bool hasScalableTarget;
  // Each policy has cooldowns of its own. Otherwise instances that are warming up are counted.
  bool policiesHaveCooldowns;
  // A desired count outside the limits is refused.
  bool enforcesLimits;
  // A suspension stops launches and terminations, and not only the policies.
  bool suspensionStopsFleet;
  // A step policy acts on an alarm that is on for lack of data alone.
  bool actsOnMissingData;
  bool countReportsAtZero;
  bool hasDeployments;
  // An unhealthy one is stopped once its replacement serves, if there is room for both. Otherwise it is stopped first.
  bool startsReplacementFirst;
  bool hasHighResolutionMetrics;
  bool hasBasicMonitoring;
  bool hasListPrices;
  std::optional<Count> launchesPerMinute;
  // AWS's quota for one service, if it has one that does not depend on the account.
  std::optional<Count> quota;

  CronDialect cron;
  bool schedulesSetDesired;
  bool scheduleRunsAtEndTime;
  // A scheduled action is known by its start time, so no two may share one, and a one-off is just a start time.
  bool schedulesGoByStartTime;
  Seconds mostScheduleDelaySeconds;

  // An activity gives the count before it, as well as after.
  bool logsCountBefore;
  // An activity ends when its capacity serves. Otherwise it lasts through the warm-up too.
  bool activityEndsWhenServing;

  bool hasGroupSettings() const { return !hasScalableTarget; }
  bool mayRunOnHosts() const { return hasScalableTarget; }
};

const PlatformTraits& traitsOf(Platform platform);
inline const PlatformWords& wordsOf(Platform platform) { return traitsOf(platform).words; }
inline const PlatformNames& namesOf(Platform platform) { return traitsOf(platform).names; }

// What a schedule's expression is, given the fields of a cron in the platform's dialect.
std::string cronExpression(const std::string& fields, Platform platform);
bool isPastQuota(Count count, Platform platform);

}  // namespace scalecalc
