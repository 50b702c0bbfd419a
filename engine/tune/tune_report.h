#pragma once

#include "engine/diagnose/diagnosis.h"
#include "engine/report/report.h"
#include "engine/tune/tuning.h"

namespace scalecalc {

// Its tables are "differences", "changes", "singles" and "stresses". Only the third has rows when nothing beats today.
Report reportOf(const Tuning& tuning, const Outcome& today, const Diagnosis& diagnosis, const TuneOptions& options);

}  // namespace scalecalc
