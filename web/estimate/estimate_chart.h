#pragma once

#include "engine/estimate/estimate.h"
#include "web/chart/canvas.h"

namespace scalecalc {

void drawEstimateChart(const Estimate& result);

}  // namespace scalecalc
