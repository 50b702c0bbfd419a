#pragma once

#include "engine/core/progress.h"
#include "engine/tune/options.h"

namespace scalecalc {

struct Candidate {
  Choices choices;
  Summary summary;
};

enum class Stress { MoreLoad, EarlierLoad, LaterLoad, LongerLag, OtherCountBasis };
inline constexpr std::size_t kStresses = 5;

struct Finalist {
  Candidate candidate;
  std::array<Summary, kStresses> stressed;
};

struct Tuning {
  Remedies remedies;
  Finalist today;
  std::vector<Candidate> front;    // Of cost against shortfall, cheapest first.
  std::vector<Candidate> singles;  // By remedy: its best value, with all else as today.
  // The recommendation, then the best with fewer changes. Empty when nothing beats today.
  std::vector<Finalist> finalists;
  Ranged savedTaskSeconds;  // By the recommendation, with today's settings under the same variation.
  Count tried = 0;
  Count possible = 0;
};

// Every candidate is measured on today's workload and minimum. The same input gives the same result.
Tuning tune(const Outcome& today, const TuneOptions& options, ZoneLookup zones, Progress progress = nullptr);

// Today's scenario with the choices made, and with today's healthy levels written into it.
Scenario scenarioWith(const Choices& choices, const Remedies& remedies, const Scenario& today);
// In shortfall, time saturated, failed requests and the longest wait.
bool isNoWorse(const Summary& candidate, const Summary& today);

}  // namespace scalecalc
