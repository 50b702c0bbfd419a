#pragma once

#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

// A stretch in which the load needs far more than it usually does.
struct Spike {
  Seconds fromSeconds;
  Seconds toSeconds;
  Count peakNeeded;
  Count neededAfter;  // The most in the half hour after it.
};
std::vector<Spike> spikesOf(const Outcome& outcome);

// One for each time of day at which spikes come, wide and high enough for them all. Unless the user says that the
// load `recurs`, only those that the run shows to recur.
std::vector<Spike> dailySpikesOf(const std::vector<Spike>& spikes, Seconds durationSeconds, bool recurs);

}  // namespace scalecalc
