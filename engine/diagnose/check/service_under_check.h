#pragma once

#include "engine/base/coverage.h"
#include "engine/diagnose/rule.h"
#include "engine/files/settings/configured_service.h"
#include "engine/scenario/document.h"

namespace scalecalc {

// One service's files, made into what the rules look at. It points into itself, so it stays where it was made.
struct ServiceUnderCheck {
  ServiceUnderCheck(const Imported& imported, const RecordedService& recorded, ZoneLookup zones);
  ServiceUnderCheck(const ServiceUnderCheck&) = delete;

  // Adds the file and line of the setting or the resource that it names, or else of the limits.
  void locate(Place& place) const;
  bool silences(const Diagnostic& finding) const;
  // The probe as a scenario that keeps the service's real settings, so that it can be edited and exported.
  Scenario under(const Probe& probe) const;

  // Whether its limits and its policies are.
  bool isKnown() const { return unsettled.empty() && !scenario.scaling.limits.assumed; }
  bool scalesAs(const ServiceUnderCheck& other) const;

  ConfiguredService service;
  Scenario scenario;
  Subject subject;
  // Why no rule can be checked, and why none that needs the alarms can. Each is empty if they can.
  Text unsettled;
  Text lacksAlarms;
  // What was assumed in reading it and is not said by a rule, and which of its times could not be measured.
  Coverage coverage;
};

}  // namespace scalecalc
