#pragma once

#include "engine/simulation/outcome/outcome.h"

// What a service runs while its load stays as it is: the count that the load asks for, within the limits that its
// recurring schedules set. The slow way down from a scheduled minimum is left out.
namespace scalecalc {

// What its policies would hold for the first load, whatever the limits.
Count countForFirstLoad(const Scenario& scenario, const Workload& workload);
// From the scenario's start. Nothing if its schedules run too often to follow.
std::optional<std::int64_t> taskSecondsAtRest(const Scenario& settings, Count count, const Range& seconds,
                                              ZoneLookup zones);
std::optional<std::int64_t> taskSecondsAMonthAtRest(const Scenario& settings, Count count, ZoneLookup zones);

}  // namespace scalecalc
