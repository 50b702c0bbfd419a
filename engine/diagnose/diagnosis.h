#pragma once

#include "engine/diagnose/run_review.h"

namespace scalecalc {

// What every rule makes of a run, and what that rests on.
struct Diagnosis {
  Diagnostics findings;  // In the order of `rule::all()`.
  Coverage coverage;
  Fix againstHarm;  // For a shortage or a surplus that no finding accounts for.

  // The findings that no stretch of the run shows, and then the coverage's cautions.
  std::vector<Text> cautions() const;
};

Diagnosis diagnose(const Outcome& outcome, const Narrator& narrator, ZoneLookup zones, Depth depth = Depth::Whole);
// Where the model is known to differ from the service.
Coverage coverageOfModel(const Scenario& scenario);

// Target tracking may overshoot on old datapoints. Whether that is the worst of this run, once the other basis was
// tried.
bool overshootsBadly(const Outcome& outcome);

}  // namespace scalecalc
