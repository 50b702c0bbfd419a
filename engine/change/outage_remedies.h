#pragma once

#include "engine/change/remedies.h"

namespace scalecalc {

// Adds a higher maximum, tracking requests, a step policy for scale-out and a faster start, where they can apply.
void addOutageRemedies(const Outcome& today, Remedies& remedies);

// Room for a fifth more than the most that was needed, and for twice today's. None if today's is enough.
std::vector<std::int64_t> higherMaximumsFor(const Outcome& today);
// It acts on one datapoint far above that policy's target, where target tracking waits for three.
void addStepScaleOut(Scenario& scenario, int policy, Count percent);
// That policy on CPU gives way to one that holds the same load on each task.
void trackRequests(Scenario& scenario, int policy);

}  // namespace scalecalc
