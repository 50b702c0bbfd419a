#pragma once

#include "engine/base/calendar/recurrence.h"
#include "engine/diagnose/probes.h"

namespace scalecalc {

// From a schedule's first run to its last, in epoch seconds, or to `kNever` if it goes on. Nothing if it never runs.
// No clock is asked, so that the same files get the same answer on any day.
std::expected<std::optional<Range>, Text> runSpanOf(const Schedule& schedule, Platform platform, ZoneLookup zones);

// A week that holds its last run, or else starts with its bounds. With neither, any week will do.
Probe probeAround(const std::optional<Range>& span, const Schedule& schedule);

}  // namespace scalecalc
