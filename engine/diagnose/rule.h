#pragma once

#include "engine/base/calendar/recurrence.h"
#include "engine/base/diagnostic.h"
#include "engine/diagnose/probes.h"
#include "engine/diagnose/service_behaviour.h"
#include "engine/files/patch/wanted_settings.h"

namespace scalecalc {

class RunReview;

// A cooldown that a Terraform policy leaves out.
struct OmittedCooldown {
  std::string policy;
  std::string setting;
};

// The worst figures that a team accepts.
struct TeamLimits {
  std::optional<Micro> absorbsTimes;
  std::optional<Seconds> scaleOutSeconds;
  std::optional<Seconds> scaleInSeconds;
};

// A service's settings as a rule looks at them, with no load.
struct Subject {
  const Scenario& scenario;
  std::vector<Process> suspended;
  std::vector<OmittedCooldown> omittedCooldowns;
  NotModelled notModelled;
  ServiceBehaviour behaviour;
  const Subject* before = nullptr;
  ZoneLookup zones = nullptr;
  // Why the service may have more than is seen here. Each is empty if it cannot.
  Text mayHaveMore;
  Text mayHaveMorePolicies;

  // What only a real service's files say.
  const ServiceSettings* settings = nullptr;
  std::optional<Problem> refusal;  // Why AWS would refuse the settings, which then cannot be simulated.
  std::optional<Count> countBeforePlan;
  // Its hosts, even where the files do not tell how many tasks each holds.
  std::optional<HostSettings> hosts = scenario.scaling.hosts;
  bool hasOtherScalers = false;  // Something that is not modelled moves the count too.
  bool runsOnlyOnSpot = false;
  bool deploysInPlace = true;  // ECS rolls the deployment out itself, within the percentages.
  bool protectsWorkers = false;
  // Whether a dimension with that value names another service or group of the same files.
  std::function<bool(const std::string&)> namesAnother;
  TeamLimits teamLimits;

  bool suspends(Process process) const { return std::ranges::contains(suspended, process); }
};

// Whether its policies can move the count that way at all.
bool canScaleOut(const Subject& subject);
bool canScaleIn(const Subject& subject);

// Builds a rule's finding. Its id and, unless it is given one, its severity are the rule's.
class Found {
 public:
  Found() = default;
  // `message` says what will happen, and `probe` is the load under which it does.
  Found(Text message, Text advice, const Probe& probe = {});
  Found(Text message, Fix fix, Occurrence occurrence);

  Found& at(const Policy& policy);
  Found& at(const Schedule& schedule);
  // At its alarm, if it has one of the user's own.
  Found& atAlarmOf(const Policy& policy);
  Found& atDeployment();
  Found& atProvider();
  Found& on(std::string_view terraformSetting);
  // With a doubt that is not empty, nothing is found, and the rule is unchecked for that reason.
  Found& unless(const Text& doubt);
  // For a case that is less grave than the rule's usual one.
  Found& asMild(Severity severity);

  operator Diagnostic() const { return diagnostic_; }

 private:
  Diagnostic diagnostic_{.severity = Severity::Error};
};

// One kind of fault. Each is one file in rules/, and is listed in rules.h.
struct Rule {
  // What it cannot do without, besides the resources that it finds fault with.
  enum class Needs { Nothing, Alarms, SettingsBefore };

  std::string_view id;
  Severity severity = Severity::Warning;
  Label title;
  Needs needs = Needs::Nothing;
  // Null if only a run can show it.
  Diagnostics (*ofSettings)(const Subject& subject) = nullptr;
  // Null if a run shows no more than its settings do.
  Diagnostics (*ofRun)(RunReview& review) = nullptr;

  // Its fault stops a policy from working as written, so what the rules that need alarms find only follows from it.
  bool voidsPolicies = false;
  // It holds whatever the numbers are, so an error stays one where they are only defaults.
  bool holdsForAnyFigures = false;
  // Puts a finding right, where there is just one way to. It may leave the settings as they are.
  void (*mend)(const Diagnostic& finding, const Subject& subject, WantedSettings& settings) = nullptr;
  // That cannot change what was meant, so `check --fix` may write it.
  bool mendsSafely = false;

  // Each gives its findings the rule's id and severity.
  Diagnostics judge(const Subject& subject) const;
  Diagnostics judge(RunReview& review) const;
};

// Leaves out what only follows from a finding that voids a policy. Returns whether there is such a finding.
bool dropConsequences(Diagnostics& findings);

}  // namespace scalecalc
