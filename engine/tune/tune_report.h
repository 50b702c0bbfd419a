#pragma once

#include "engine/report/report.h"
#include "engine/tune/tuning.h"

namespace scalecalc {

// Its tables are: before and after, the changed settings, the remedies one by one, and the finalists under stress.
// The first two and the last are empty when nothing beats today.
Report reportOf(const Tuning& tuning, const Outcome& today, const TuneOptions& options);

// What another goal would choose, in one line.
Text otherGoalText(const Tuning& tuning, const Outcome& today);

}  // namespace scalecalc
