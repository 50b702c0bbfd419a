#pragma once

#include "engine/diagnose/findings.h"

namespace scalecalc {

// The traps of queues and of retries that the activities show. The scenario must have traffic.
void addTrafficFindings(const Scenario& scenario, const Run& run, std::vector<Finding>& findings);

}  // namespace scalecalc
