#pragma once

#include "engine/tune/search.h"

namespace scalecalc {

struct Tuning {
  Goal goal = Goal::Cheapest;
  HarmKind harmKind = HarmKind::Shortfall;  // That the goal goes by.
  std::vector<Stress> stresses;
  Candidate today;
  // The recommendation, then the best with another number of changes. Empty when nothing beats today.
  std::vector<Candidate> best;
  std::vector<Candidate> front;       // Of cost against shortfall, cheapest first.
  std::vector<Candidate> singles;     // For each setting, its best value with all else as today.
  RangedCost cost;                    // Of the recommendation, with today's settings under the same variation.
  std::int64_t billTaskSeconds = 0;   // Of a month today.
  std::int64_t savedTaskSeconds = 0;  // By the recommendation over the run, as a share of what AWS ran.
  Text monthBasis;
  bool isPicked = false;          // The user's pick stands first in `best`, and alone.
  bool spikesDoNotRecur = false;  // It has some, and so schedules might help if they did.
  Count tried = 0;
  Count possible = 0;
  Count runs = 0;
  bool triedFewer = false;    // Than it would on a shorter run.
  std::optional<Range> part;  // Of a run too long to search, the seconds that every summary is of.

  const Candidate& recommended() const { return best.empty() ? today : best.front(); }
};

// Every candidate is measured on today's workload and minimum. The same input gives the same result.
Tuning tune(const Outcome& today, const TuneOptions& options, ZoneLookup zones, Progress progress = nullptr);
// The one change that serves the goal best, with its cost. The goal is not the cheapest.
std::optional<Candidate> bestSingleChange(const Outcome& today, Goal goal, Costing& costing, ZoneLookup zones);

}  // namespace scalecalc
