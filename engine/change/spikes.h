#pragma once

#include <optional>
#include <vector>

#include "engine/base/units.h"

namespace scalecalc {

struct Outcome;

// A stretch in which the load needs far more than usual, or more than the service had.
struct Spike {
  Seconds fromSeconds = 0;
  Seconds toSeconds = 0;
  Count peakNeeded = 0;
  Count neededAfter = 0;  // The most in the half hour after it.
  // The limits just after it, where today's schedules have moved them.
  std::optional<Count> scheduledMinimum;
  std::optional<Count> scheduledMaximum;

  bool operator==(const Spike&) const = default;
};

std::vector<Spike> spikesOf(const Outcome& outcome);
// From when the service fell behind until it had caught up, for each time that this did harm.
std::vector<Spike> shortagesOf(const Outcome& outcome);
// One for each time of day at which they come, wide and high enough for them all, and only the few highest. Unless the
// user says that the load `recurs`, only those that the run shows to recur.
std::vector<Spike> dailyAmong(const std::vector<Spike>& spikes, const Outcome& outcome, bool recurs);

}  // namespace scalecalc
