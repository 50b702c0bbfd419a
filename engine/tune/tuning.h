#pragma once

#include "engine/base/request.h"
#include "engine/change/bench.h"
#include "engine/change/harm.h"
#include "engine/tune/options.h"

namespace scalecalc {

struct Candidate {
  Choices choices;
  Summary summary;
};

struct Finalist {
  Candidate candidate;
  std::vector<Summary> stressed;  // In the order of the tuning's `stresses`.
};

struct Tuning {
  Goal goal = Goal::Cheapest;
  Remedies remedies;
  std::vector<Stress> stresses;
  Finalist today;
  std::vector<Candidate> front;    // Of cost against shortfall, cheapest first.
  std::vector<Candidate> singles;  // By remedy: its best value, with all else as today.
  // The recommendation, then the best with another number of changes. Empty when nothing beats today.
  std::vector<Finalist> finalists;
  Ranged savedTaskSeconds;  // By the recommendation, with today's settings under the same variation.
  Count tried = 0;
  Count possible = 0;
  Count runs = 0;
  bool triedFewer = false;    // Than it would on a shorter run.
  std::optional<Range> part;  // Of a run too long to search, the seconds that every summary is of.

  // On the whole of today's scenario.
  Scenario scenarioWith(const Choices& choices, const Scenario& whole) const {
    return scalecalc::scenarioWith(choices, remedies, whole, part ? -part->low : 0);
  }
};

// Every candidate is measured on today's workload and minimum. The same input gives the same result.
Tuning tune(const Outcome& today, const TuneOptions& options, ZoneLookup zones, Progress progress = nullptr);

// The cheapest for each shortfall, cheapest first.
std::vector<Candidate> frontOf(std::vector<Candidate>& candidates);

// Whether a search has to hold back on a run this long.
bool isSlowToTune(const Outcome& today);

}  // namespace scalecalc
