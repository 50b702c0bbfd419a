#pragma once

#include "engine/base/request.h"
#include "engine/tune/judge.h"
#include "engine/tune/vetting.h"

namespace scalecalc {

// The values worth trying for one setting, of which a candidate takes one at most.
using Alternatives = Changes;
std::vector<Alternatives> bySetting(const Changes& changes);

struct SearchBudget {
  Count runs = kNever;
  Count candidates = kNever;
  bool isForOneChange = false;  // It then draws no front.
};

struct SearchResult {
  Candidate today;
  // The recommendation, then the best with the most changes and with the fewest. Empty when nothing beats today.
  std::vector<Candidate> best;
  std::vector<Candidate> front;
  Count tried = 1;
  Count runs = 0;
};

// Adds one change at a time to the best few candidates so far, which finds the best for each number of changes. It may
// miss the very best, and gives the same result for the same input.
SearchResult search(const std::vector<Alternatives>& settings, const GoalRules& rules, Vetting& vetting,
                    const Outcome& today, const SearchBudget& budget, ZoneLookup zones, Progress progress);

}  // namespace scalecalc
