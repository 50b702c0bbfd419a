#pragma once

#include "engine/base/coverage.h"
#include "engine/diagnose/check/check_options.h"
#include "engine/files/settings/configured_service.h"
#include "engine/scenario/document.h"

namespace scalecalc {

// One service's files, made into what the rules look at. It points into itself and into what was imported, so it stays
// where it was made.
struct ServiceUnderCheck {
  ServiceUnderCheck(const Imported& imported, const RecordedService& recorded, const CheckOptions& options);
  ServiceUnderCheck(const ServiceUnderCheck&) = delete;

  // Sets the subject's behaviour. `loadCount` is as `behaviourOf` takes it.
  void measure(Count loadCount);
  // Adds the file and line of the setting or the resource that it names, or else of the limits.
  void locate(Place& place) const;
  bool silences(const Diagnostic& finding) const;
  // Whether a figure of what it names is only a default.
  bool restsOnDefault(const Place& place) const;
  // The probe as a scenario that keeps the service's real settings, so that it can be edited and exported.
  Scenario under(const Probe& probe) const;

  // Whether its limits and its policies are.
  bool isKnown() const { return (unsettled.empty() || subject.refusal) && !scenario.scaling.limits.assumed; }
  bool scalesAs(const ServiceUnderCheck& other) const;

  ConfiguredService service;
  Scenario scenario;
  Subject subject;
  // Why no rule can be checked, and why none that needs the alarms can. Each is empty if they can.
  Text unsettled;
  Text lacksAlarms;
  // What was assumed in reading it and is not said by a rule.
  Coverage coverage;

 private:
  // It has no lines if the files do not say where it is.
  WrittenResource writtenAt(const Place& place) const;
};

}  // namespace scalecalc
