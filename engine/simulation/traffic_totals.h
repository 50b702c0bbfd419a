#pragma once

#include "engine/simulation/queue_flow.h"
#include "engine/simulation/run.h"

namespace scalecalc {

// Each adds what became of the traffic to a finished run: to its summary, and to its timeline if it has one.
void addRequestTotals(Run& run, const Traffic& traffic, const Workload& workload, Seconds durationSeconds);
void addQueueTotals(Run& run, QueueFlow& queue, const Workload& workload, Seconds durationSeconds);

}  // namespace scalecalc
