#pragma once

#include <set>

#include "engine/diagnose/run_review.h"
#include "engine/diagnose/waste.h"

namespace scalecalc {

// What every rule makes of a run, and what that rests on.
struct Diagnosis {
  Diagnostics findings;  // In the order of `rule::all()`.
  Coverage coverage;
  Fix againstHarm;  // For a shortage or a surplus that no finding accounts for.
  Waste waste;      // Only in a whole review, and only where there is much of it.

  // The findings that no stretch of the run shows, and then the coverage's cautions.
  std::vector<Text> cautions() const;
};

Diagnosis diagnose(const Outcome& outcome, const Narrator& narrator, ZoneLookup zones, Depth depth = Depth::Whole);
// The ids of the warnings and errors that `check` would give for its settings.
std::multiset<std::string> warningsAbout(const Scenario& settings, ZoneLookup zones);
// Whether Replay had doubts that bear on every sum.
bool areSumsRough(const Scenario& scenario);
// Where the model is known to differ from the service.
Coverage coverageOfModel(const Scenario& scenario);

// Target tracking may overshoot on old datapoints. Whether that is the worst of this run, once the other basis was
// tried.
bool overshootsBadly(const Outcome& outcome);

}  // namespace scalecalc
