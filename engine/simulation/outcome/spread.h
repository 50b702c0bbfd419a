#pragma once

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
  Ranged waitedForHostsSeconds;
  Envelope serving;
  Envelope desired;

  Spread() = default;
  // With no range yet.
  explicit Spread(const Run& usual);

  bool hasRanges() const { return peakCount.range().has_value(); }
  // Widens every range to take in a run.
  void admit(const Run& run, const Variation& variation);
};

std::vector<Variation> variationsOf(const Scenario& scenario);
// Whether all its variations together are quick enough to follow each key that is typed.
bool isQuickToVary(const Scenario& scenario);

// The load is left as it is, so one workload serves them all.
Scenario varied(Scenario scenario, const Variation& variation);
Run simulateUnder(const Variation& variation, const Scenario& scenario, const Workload& workload, const Agenda& agenda,
                  const RunOptions& options = {});

}  // namespace scalecalc
