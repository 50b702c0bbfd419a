#pragma once

#include "engine/diagnose/diagnosis.h"
#include "engine/report/narrator.h"
#include "engine/report/report.h"
#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

// What the count did at one moment of a run that has its timeline, and why.
struct Moment {
  Text title;  // Empty before the first evaluation.
  Text reason;
};
Moment momentOf(const Outcome& outcome, Seconds atSeconds, const Narrator& narrator);

struct FleetState {
  Count running;
  Count desired;
  std::optional<Count> needed;
  std::optional<Why> why;       // Of the latest decision.
  std::vector<Micro> readings;  // By metric, or kMissing.
};
FleetState stateAt(const Outcome& outcome, Seconds atSeconds);
Report momentReport(const Outcome& outcome, const Diagnosis& diagnosis, Seconds atSeconds, const Narrator& narrator);

// Where the cursor rests until the user moves it.
Seconds mostTellingMoment(const Outcome& outcome, const Diagnosis& diagnosis);
// The cursor is always on a decision.
Seconds nearestDecision(const Outcome& outcome, Seconds wanted);

}  // namespace scalecalc
