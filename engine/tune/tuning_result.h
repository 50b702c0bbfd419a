#pragma once

#include "engine/base/result/description.h"
#include "engine/diagnose/diagnosis.h"
#include "engine/report/report.h"
#include "engine/tune/tuning.h"

namespace scalecalc {

struct TuningResult {
  const Tuning& tuning;
  const Outcome& today;
  const Diagnosis& diagnosis;
  const Report& report;
  const Json& request;
};

const Description<TuningResult>& tuningDescription();
// For CSV: a header, and a row for each candidate on the front.
Json frontRows(const Tuning& tuning, const Scenario& today, Language language);

}  // namespace scalecalc
