#pragma once

#include "engine/import/dossier.h"

namespace scalecalc {

// What a series is taken for: one of these, or the name of a policy's metric.
inline constexpr std::string_view kDesiredRole = "desired";
inline constexpr std::string_view kRunningRole = "running";
inline constexpr std::string_view kNoRole = "ignore";

struct ReplayOptions {
  std::string service;
  std::map<std::string, std::string> roles;  // By a series' label.
  std::optional<Seconds> fromSeconds;
  std::optional<Seconds> toSeconds;
  Pricing pricing;
};

// The one service that is replayed, with its policies tied to their alarms and series.
struct Subject {
  RecordedService service;
  std::vector<Policy> policies;  // One whose alarm is not known has no metric.
  std::vector<std::string> metrics;
  std::map<std::string, MetricSource> sources;  // By metric.
  ModelSettings model;                          // What the managed alarms show.
  std::vector<const RecordedAlarm*> managedAlarms;
  std::vector<std::string> roles;  // By the dossier's series.
  std::map<std::string, const RecordedSeries*, std::less<>> seriesByRole;
  std::vector<Text> warnings;

  const RecordedSeries* series(std::string_view role) const;
  const Policy* policyOf(const RecordedActivity& activity) const;
  Model modelFor(const Policy* policy) const;
  bool isHighResolution(std::string_view metric) const;
};

// The services worth offering, the likeliest first.
std::vector<const RecordedService*> candidatesOf(const Dossier& dossier);
// `chosen` is null if the files hold only metrics. The subject must not outlive the dossier.
Subject subjectOf(const Dossier& dossier, const RecordedService* chosen, const ReplayOptions& options);
// Going by its name, whether the metric falls as the count rises.
bool followsCount(std::string_view metric);

}  // namespace scalecalc
