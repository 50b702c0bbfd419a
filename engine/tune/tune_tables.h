#pragma once

#include "engine/report/report.h"
#include "engine/tune/tuning.h"
#include "engine/words/catalog/tune.h"

namespace scalecalc {

inline Text answerName(const Tuning& tuning) { return tuning.isPicked ? msg::kYourPick : msg::kRecommended; }
Table remediesTable(const Tuning& tuning, const Scenario& scenario);
// It has no rows when nothing beats today.
Table stressTable(const Tuning& tuning, const Scenario& scenario);
Text stressName(Stress stress, const Scenario& scenario);

// Whether it is no worse than today, by the test of the tuning's goal.
bool holdsUp(const Summary& candidate, const Summary& today, const Tuning& tuning);

}  // namespace scalecalc
