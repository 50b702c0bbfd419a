#pragma once

#include "engine/estimate/estimate.h"
#include "engine/report/report.h"

namespace scalecalc {

Report reportOf(const Estimate& result);
Figure figureOf(const ShorterCooldown& shorter);
// A value of the estimate's metric, with its unit.
Text metricText(const Question& question, Micro value);
// The label that fits the direction: "Down to" for `to` in a scale-in.
Text labelFor(const Field& field, Direction direction);

}  // namespace scalecalc
