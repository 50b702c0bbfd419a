#pragma once

#include "engine/replay/incident/review.h"

namespace scalecalc {

struct TimelineEntry {
  Seconds atSeconds;
  Text what;
  bool inferred = false;  // No record says so: it follows from others.
};

// From the rise of the load until the count was back to normal, oldest first.
std::vector<TimelineEntry> timelineOf(const Incident& incident, const Review& review, ZoneLookup zones);

// When the count was within a tenth of what it had been, if it grew and the window shows its return.
std::optional<Seconds> backToNormalOf(const Incident& incident, const Replay& replay);

}  // namespace scalecalc
