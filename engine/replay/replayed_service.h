#pragma once

#include <deque>

#include "engine/import/service_settings.h"
#include "engine/replay/series_matching.h"
#include "engine/replay/simulated_view.h"

namespace scalecalc {

struct ReplayOptions {
  std::string service;
  std::map<std::string, std::string> roles;   // By a series' label.
  std::map<std::string, std::string> values;  // Answers to questions.
  std::optional<Seconds> fromSeconds;
  std::optional<Seconds> toSeconds;
  std::optional<Seconds> utcOffsetSeconds;  // Of the times that are shown, if not that of the files.
  bool startsInShownZone = false;           // Otherwise the scenario's start keeps the offset of the files.
  bool zoneGiven = false;
  Pricing pricing;
  // What the user leaves open is the service's own.
  bool regionGiven = false;
  bool sizeGiven = false;
  bool architectureGiven = false;

  bool covers(Seconds atSeconds) const {
    return atSeconds >= fromSeconds.value_or(0) && atSeconds <= toSeconds.value_or(kNever);
  }
};

struct ManagedAlarm {
  const Policy* policy;
  AlarmSettings settings;
};

// The one service that is replayed: what was recorded of it, its settings, and the series that are its own.
struct ReplayedService {
  // `chosen` is null if the files hold only metrics. It must not outlive what was imported.
  ReplayedService(const Imported& imported, const RecordedService* chosen, const ReplayOptions& options);
  ReplayedService(const ReplayedService&) = delete;

  RecordedService recorded;
  Seconds startOffsetSeconds = 0;
  ServiceSettings settings;
  SimulatedView view;
  ModelSettings model;  // What the managed alarms show.
  std::vector<ManagedAlarm> managedAlarms;
  SeriesMatches matches;
  std::deque<RecordedSeries> evaluated;  // Of expressions whose operands alone were given.
  std::vector<Text> warnings;
  std::vector<OpenQuestion> questions;
  bool complete = true;  // Otherwise some setting waits for an answer.
  std::vector<SourceLine> lines;

  const RecordedSeries* series(std::string_view role) const;
  // Of the mean CPU, whether or not a policy watches it. Null if the files have none.
  const RecordedSeries* cpuSeries() const;
  // Null for a policy whose alarm is not known.
  const Metric* metricOf(const Policy& policy) const;
  bool followsCount(const Policy& policy) const;
  const Policy* policyOf(const RecordedActivity& activity) const;
  Model modelFor(const Policy* policy) const;
  PolicyContext context() const { return {recorded.platform, view.group}; }
};

// What a scenario that was made of the service keeps of it.
std::shared_ptr<const RealService> realServiceOf(const ReplayedService& service, const Scenario& scenario);

// The services worth offering, the likeliest first.
std::vector<const RecordedService*> candidatesOf(const Imported& imported);

}  // namespace scalecalc
