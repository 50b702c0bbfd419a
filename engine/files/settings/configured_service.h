#pragma once

#include "engine/base/coverage.h"
#include "engine/files/read/imported.h"
#include "engine/files/settings/service_settings.h"
#include "engine/files/settings/simulated_view.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// One of the two alarms that target tracking makes, as AWS described it.
struct ManagedAlarm {
  const Policy* policy;
  AlarmSettings settings;
};

// One service's settings, gathered from all the files that speak of it. It points into itself, so it cannot be copied.
struct ConfiguredService {
  // `chosen` is null if the files hold only metrics.
  ConfiguredService(const Imported& imported, const RecordedService* chosen);
  ConfiguredService(const ConfiguredService&) = delete;

  RecordedService recorded;
  ServiceSettings settings;
  SimulatedView view;
  ModelSettings model;  // What the managed alarms show.
  std::vector<ManagedAlarm> managedAlarms;
  Coverage coverage;
  std::vector<OpenQuestion> questions;
  bool complete = true;  // Otherwise some setting waits for an answer.
  std::vector<WrittenResource> written;

  // Null if the files do not have it.
  const WrittenResource* writtenAs(Resource::Kind kind, std::string_view name = {}) const;
  std::vector<SourceLine> lines() const;

  // Null for a policy whose alarm is not known.
  const Metric* metricOf(const Policy& policy) const;
  // What its files say of how long its activities take.
  TimingSettings timing() const;
  bool followsCount(const Policy& policy) const;
  Model modelFor(const Policy* policy) const;
  PolicyContext context() const { return {recorded.platform, view.scaling.group}; }
};

// What a scenario that was made of the service keeps of it.
std::shared_ptr<const RealService> realServiceOf(const ConfiguredService& service, const Scenario& scenario,
                                                 std::string resourceLabel = {});

// The services worth offering, the likeliest first.
std::vector<const RecordedService*> candidatesOf(const Imported& imported);

}  // namespace scalecalc
