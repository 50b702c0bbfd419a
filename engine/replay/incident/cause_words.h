#pragma once

#include <functional>

#include "engine/replay/incident/incident.h"

namespace scalecalc {

// What took capacity away, in the order in which it happened. Empty where nothing did.
Text causesText(const Incident& incident, Platform platform, const std::function<Text(Seconds)>& clockOf);
// A line for each statistic of the response time, and one for the unhealthy targets.
std::vector<Text> slownessLines(const Incident& incident);

}  // namespace scalecalc
