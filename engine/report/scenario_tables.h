#pragma once

#include "engine/report/report.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// The settings that are given, and those that always bear on a run.
Table settingsTable(const Scenario& scenario);
// One row for each setting that differs: its name, then its two values.
Table changesTable(const Scenario& before, const Scenario& after, Text title, Text beforeTitle, Text afterTitle);
Assumptions assumptionsOf(Scenario& scenario);

}  // namespace scalecalc
