#pragma once

#include "engine/base/calendar/recurrence.h"
#include "engine/base/input/problem.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// Something that happens at a set time, whatever the load does.
struct AgendaItem {
  enum class Kind { ScheduleRuns, EventBegins, EventEnds };
  Seconds atSeconds;
  Kind kind;
  int index;  // Of the schedule or event.
};
// Oldest first, and otherwise in the scenario's order.
using Agenda = std::vector<AgendaItem>;

Checked<Agenda> agendaOf(const Scenario& scenario, ZoneLookup zones);

// The part of that time which lies within the schedule's bounds.
RunWindow runWindowOf(const Schedule& schedule, Platform platform, const Range& epochSeconds);

inline bool runsAtItsStart(const Schedule& schedule, const Recurrence& recurrence) {
  return !schedule.startTime.empty() && !recurrence.atLocalSeconds;
}

}  // namespace scalecalc
