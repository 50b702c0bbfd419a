#pragma once

#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

// A stretch of load, far above the ordinary, whose like comes on fewer than three days of the run.
struct OneOffEvent {
  Range seconds;
  // When the load was what it would have been at the event's start.
  Seconds ordinarySeconds = 0;
  // That is the same time of another day, so the load from then on stands for the whole stretch.
  bool hasOtherDay = false;
};

// In order of time.
std::vector<OneOffEvent> oneOffEventsOf(const Outcome& outcome);
// The scenario with ordinary load in their place, and without what befell it during them.
Scenario withoutEvents(const Outcome& outcome, std::span<const OneOffEvent> events);

}  // namespace scalecalc
