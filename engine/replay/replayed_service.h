#pragma once

#include <deque>

#include "engine/files/settings/configured_service.h"
#include "engine/files/settings/service_pricing.h"
#include "engine/files/settings/service_settings.h"
#include "engine/files/settings/simulated_view.h"
#include "engine/replay/series_matching.h"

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
  PricingChoices prices;
  std::optional<Micro> latencyGoalSeconds;

  bool covers(Seconds atSeconds) const {
    return atSeconds >= fromSeconds.value_or(0) && atSeconds <= toSeconds.value_or(kNever);
  }
};

// The one service that is replayed: what was recorded of it, its settings, and the series that are its own.
struct ReplayedService : ConfiguredService {
  // `chosen` is null if the files hold only metrics. It must not outlive what was imported.
  ReplayedService(const Imported& imported, const RecordedService* chosen, const ReplayOptions& options);

  Seconds startOffsetSeconds = 0;
  SeriesMatches matches;
  std::deque<RecordedSeries> evaluated;  // Of expressions whose operands alone were given.

  const RecordedSeries* series(std::string_view role) const;
  // Of the mean CPU, whether or not a policy watches it. Null if the files have none.
  const RecordedSeries* cpuSeries() const;
  // Of those that have an alarm.
  const Policy* policyOf(const RecordedActivity& activity) const;
  // The predictive policy that scales, or null.
  const Policy* forecaster() const;
  // When the files show that tasks waited for hosts, oldest first.
  std::vector<Range> waitsForHosts() const;
};

}  // namespace scalecalc
