#pragma once

#include "engine/estimate/estimate.h"
#include "engine/estimate/estimate_spread.h"
#include "engine/estimate/plan.h"
#include "web/chart/canvas.h"

namespace scalecalc {

void drawEstimateChart(const Estimate& result, const Envelope& range);
void drawBacklogChart(const Outcome& outcome);

// One cycle of a simple policy as labelled spans: the instance's states, and under them the policy's wait.
void drawCycleChart(const GroupEstimate& result);

}  // namespace scalecalc
