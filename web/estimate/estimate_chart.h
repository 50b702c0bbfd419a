#pragma once

#include "engine/estimate/estimate.h"
#include "web/ui/ui.h"

namespace scalecalc {

void drawEstimateChart(Ui& ui, Stack& stack, const Estimate& result);

}  // namespace scalecalc
