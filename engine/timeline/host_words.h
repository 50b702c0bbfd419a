#pragma once

#include "engine/report/narrator.h"
#include "engine/report/report.h"
#include "engine/simulation/outcome/outcome.h"

// What is said of the hosts under a run's tasks. Each is empty for a run that has none.
namespace scalecalc {

Text hostsInAllText(const Outcome& outcome);
// Why they are as many as they are at that time. The run must have a timeline.
Text hostsAtText(const Outcome& outcome, Seconds atSeconds, const Narrator& narrator);
Table hostActivitiesTable(const Outcome& outcome, const Narrator& narrator);

}  // namespace scalecalc
