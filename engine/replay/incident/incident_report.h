#pragma once

#include "engine/replay/incident/review.h"
#include "engine/report/report.h"

namespace scalecalc {

// Gives the report the answer and the sections of the incident that the review tells. It must have one.
void tellIncident(const Review& review, Report& report);
// The answer where there is none: a long scale-in, or else that nothing went wrong.
void tellCalm(const Review& review, Report& report);

Text headlineOf(const Incident& incident);
Text whatIfText(const WhatIf& tried, const Replay& replay);
Text partName(Part part);
// The scale-ins of an hour or more, the costliest first.
std::vector<Episode> slowScaleInsOf(const Replay& replay);

}  // namespace scalecalc
