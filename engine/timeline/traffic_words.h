#pragma once

#include "engine/report/report.h"
#include "engine/timeline/verdict.h"

namespace scalecalc {

// What became of the traffic. Nothing if no request failed and no message waited.
std::optional<Verdict> verdictOnTraffic(const Outcome& outcome, const Narrator& narrator);
std::vector<Figure> trafficFigures(const Outcome& outcome);

}  // namespace scalecalc
