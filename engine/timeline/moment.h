#pragma once

#include "engine/simulation/outcome/outcome.h"
#include "engine/report/narrator.h"
#include "engine/report/report.h"
#include "engine/scenario/document.h"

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
Report momentReport(const Outcome& outcome, Seconds atSeconds, const Narrator& narrator);

// The moment of the decision that the cursor is on. Until the user moves it, that is the run's most telling one.
Seconds cursorOf(const Outcome& outcome, const ViewSettings& view);

}  // namespace scalecalc
