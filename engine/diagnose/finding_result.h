#pragma once

#include "engine/report/report_result.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

struct RunFinding {
  const Diagnostic& finding;
  const Scenario& scenario;
};

// A finding as `check` gives it, with where the run shows it and the change that its fix comes to.
Description<RunFinding> runFindingDescription();
std::vector<RunFinding> runFindingsOf(const Diagnostics& findings, const Scenario& scenario);

}  // namespace scalecalc
