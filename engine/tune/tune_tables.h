#pragma once

#include "engine/report/report.h"
#include "engine/tune/tuning.h"

namespace scalecalc {

Table remediesTable(const Tuning& tuning, const Scenario& scenario);
// It has no rows when nothing beats today.
Table stressTable(const Tuning& tuning, const Scenario& scenario);
Text stressName(Stress stress, const Scenario& scenario);

// Whether it is no worse than today, by the test of the tuning's goal.
bool holdsUp(const Summary& candidate, const Summary& today, const Tuning& tuning);

}  // namespace scalecalc
