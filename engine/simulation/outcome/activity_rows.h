#pragma once

#include "engine/report/narrator.h"
#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

// A time of the run for CSV: an instant or a time of day, or null if the scenario has no start.
Json timeCell(const Scenario& scenario, Seconds atSeconds);
// For CSV: a header, and then a row for each activity.
Json activityRows(const Outcome& outcome, const Narrator& narrator, Language language);

}  // namespace scalecalc
