#pragma once

#include "engine/base/calendar/recurrence.h"
#include "engine/base/input/json.h"

namespace scalecalc {

// Whether an EC2 scheduled action recurs, and its StartTime is one of its runs. EC2 moves that member to the next run
// after each, so in AWS's output and in a state it is no bound that anybody set.
bool startsAtARun(const Json& request, ZoneLookup zones);

// The runs of an EC2 scheduled action within a span of epoch seconds, in order. None if it cannot be read.
std::vector<Seconds> runsOfGroupAction(const Json& request, Range span, ZoneLookup zones);

}  // namespace scalecalc
