#pragma once

#include "engine/replay/replay.h"

namespace scalecalc {

// A count that the files show, from the start of the replay's scenario.
Series sinceStartOf(const Scenario& scenario, const Series& recorded);

// Every what-if starts from the model's run, so this holds that run against what happened. It writes what it finds into
// the scenario's service, where Timeline and Tune see it, and the drift into the replay's coverage.
void noteDoubts(Replay& replay, const ReplayOptions& options, ZoneLookup zones);

}  // namespace scalecalc
