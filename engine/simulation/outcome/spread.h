#pragma once

#include "engine/diagnose/findings.h"
#include "engine/base/variations.h"
#include "engine/simulation/simulator.h"

namespace scalecalc {

// The least and the most of a count at each time.
struct Envelope {
  Series fewest;
  Series most;

  void admit(const Series& counts);
};

// The measures of a run that rest on uncertain constants.
struct Spread {
  // Nothing where the usual run has no such activity. A variation that has none adds nothing to the range.
  std::optional<Ranged> firstScaleOutSeconds;
  std::optional<Ranged> firstScaleInSeconds;
  std::optional<Ranged> drainedAtSeconds;
  Ranged peakCount;
  Ranged saturatedSeconds;
  Ranged shortSeconds;
  Ranged oversizedSeconds;
  Ranged shortfallTaskSeconds;
  Ranged surplusTaskSeconds;
  Ranged taskSeconds;
  Ranged failedRequests;
  Ranged overloadedSeconds;
  Ranged peakBacklog;
  Ranged longestWaitSeconds;
  std::vector<Ranged> findingSeconds;  // By finding.
  Envelope serving;
  Envelope desired;

  Spread() = default;
  // With no range yet.
  Spread(const Run& usual, const std::vector<Finding>& findings);

  bool hasRanges() const { return peakCount.range().has_value(); }
  // Widens every range, except those of the findings, to take in a run.
  void admit(const Run& run, const Variation& variation);
};

std::vector<Variation> variationsOf(const Scenario& scenario);
// Whether all its variations together are quick enough to follow each key that is typed.
bool isQuickToVary(const Scenario& scenario);

// The load is left as it is, so one workload serves them all.
Scenario varied(Scenario scenario, const Variation& variation);
Agenda varied(const Agenda& agenda, const Variation& variation, Platform platform);

}  // namespace scalecalc
