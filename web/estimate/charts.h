#pragma once

#include "engine/estimate/estimate.h"
#include "engine/estimate/estimate_spread.h"
#include "engine/outcome/outcome.h"
#include "web/chart/canvas.h"

namespace scalecalc {

void drawEstimateChart(const Estimate& result, const Envelope& range);
// One cycle of a simple policy as labelled spans: the instance's states, and under them the policy's wait.
void drawBacklogChart(const Outcome& outcome);
void drawCycleChart(const GroupEstimate& result);

}  // namespace scalecalc
