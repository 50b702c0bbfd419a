#pragma once

#include "engine/scenario/scenario.h"

// Made-up loads that show how some settings behave. None has schedules or events.
namespace scalecalc {

inline constexpr Seconds kProbeLeadSeconds = 10 * kMinute;

// Whether it is in proportion to the traffic on each task, as CPU and requests are and memory and a backlog are not.
bool followsLoad(const Metric& metric, Platform platform);

// The load keeps that many at their target, and then becomes `times` that. Policies on other metrics are left out.
Scenario loadProbeOf(const Scenario& settings, Count count, Micro times, Seconds durationSeconds);
// Every metric falls to 0 with the count at its maximum.
Scenario dropProbeOf(const Scenario& settings, Seconds durationSeconds);
// Every metric goes from 0 to three times its threshold on each task of the minimum.
Scenario riseProbeOf(const Scenario& settings, Seconds durationSeconds);

}  // namespace scalecalc
