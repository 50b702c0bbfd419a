#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/diagnose/probes.h"
#include "engine/diagnose/service_behaviour.h"
#include "engine/base/calendar/recurrence.h"

namespace scalecalc {

enum class Severity { Note, Warning, Error };

// A cooldown that a Terraform policy leaves out.
struct OmittedCooldown {
  std::string policy;
  std::string setting;
};

// What a rule looks at: a service's settings, and no load.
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

  bool suspends(Process process) const { return std::ranges::contains(suspended, process); }
};

struct Breach {
  Text message;  // What will happen.
  Text fix;
  Probe probe;                                   // The load that shows it.
  Resource::Kind kind = Resource::Kind::Target;  // That of the limits stands for the service as a whole.
  std::string resource;
  std::string setting;  // Terraform's name for it, if one setting is the cause.
  Text doubt;           // If there is any, the rule is unchecked for that reason and nothing is found.

  Breach at(const Policy& policy) &&;
  Breach at(const Schedule& schedule) &&;
  Breach on(std::string terraformSetting) &&;
  Breach unless(Text reason) &&;
};

using Breaches = std::vector<Breach>;

struct Rule {
  // What it cannot do without, besides the resources that it finds fault with.
  enum class Needs { Nothing, Alarms, SettingsBefore };

  std::string_view id;
  Severity severity;
  Label title;
  Needs needs;
  Breaches (*check)(const Subject& subject);
};

}  // namespace scalecalc
