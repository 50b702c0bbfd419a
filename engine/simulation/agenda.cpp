#include "engine/simulation/agenda.h"

#include <map>

#include "engine/base/sorting.h"
#include "engine/scenario/fields.h"
#include "engine/words/catalog/schedule.h"

namespace scalecalc {
namespace {

constexpr std::size_t kMostScheduledRuns = 500'000;

Checked<void> addSchedules(const Scenario& scenario, ZoneLookup zones, Agenda& agenda) {
  std::map<std::string, Series> offsetsByZone;
  for (int i = 0; i < std::ssize(scenario.scaling.schedules); ++i) {
    const Schedule& schedule = scenario.scaling.schedules[i];
    const Seconds zeroSeconds = startOf(scenario)->epochSeconds();
    const auto recurrence = parseRecurrence(schedule.expression, traitsOf(scenario.platform).cron);
    if (!recurrence) return refuse(itemPlace("schedules", i) + ".schedule", recurrence.error());
    Series& offsets = offsetsByZone[schedule.timeZone];
    if (offsets.empty()) {
      const auto found = zoneOffsets(schedule.timeZone, zeroSeconds, zeroSeconds + scenario.durationSeconds, zones);
      if (!found) return refuse(itemPlace("schedules", i) + ".timeZone", found.error());
      offsets = *found;
    }
    const RunWindow window =
        runWindowOf(schedule, scenario.platform, {zeroSeconds, zeroSeconds + scenario.durationSeconds});
    const std::vector<Seconds> runs = runsOf(*recurrence, window, offsets);
    for (const Seconds at : runs) agenda.push_back({at - zeroSeconds, AgendaItem::Kind::ScheduleRuns, i});
    const Seconds startSeconds = window.anchorSeconds;
    const bool starts = runsAtItsStart(schedule, *recurrence) && startSeconds == window.fromSeconds &&
                        startSeconds < window.beforeSeconds;
    if (starts && !std::ranges::contains(runs, startSeconds))
      agenda.push_back({startSeconds - zeroSeconds, AgendaItem::Kind::ScheduleRuns, i});
    if (agenda.size() > kMostScheduledRuns)
      return refuse(itemPlace("schedules", i) + ".schedule", msg::kTooManyScheduledRuns(kMostScheduledRuns));
  }
  return {};
}

}  // namespace

RunWindow runWindowOf(const Schedule& schedule, Platform platform, const Range& epochSeconds) {
  RunWindow window{epochSeconds.low, epochSeconds.high, epochSeconds.low};
  if (!schedule.startTime.empty()) {
    window.anchorSeconds = typedInstant(schedule.startTime)->epochSeconds();
    window.fromSeconds = std::max(window.fromSeconds, window.anchorSeconds);
  }
  if (!schedule.endTime.empty()) {
    // EC2 skips a run that falls exactly on the end time.
    const Seconds inclusive = traitsOf(platform).scheduleRunsAtEndTime ? 1 : 0;
    window.beforeSeconds = std::min(window.beforeSeconds, typedInstant(schedule.endTime)->epochSeconds() + inclusive);
  }
  return window;
}

Checked<Agenda> agendaOf(const Scenario& scenario, ZoneLookup zones) {
  Agenda agenda;
  if (const auto added = addSchedules(scenario, zones, agenda); !added) return std::unexpected(added.error());
  for (int i = 0; i < std::ssize(scenario.events); ++i) {
    const ScenarioEvent& event = scenario.events[i];
    agenda.push_back({event.atSeconds, AgendaItem::Kind::EventBegins, i});
    if (const auto seconds = durationSecondsOf(event))
      agenda.push_back({event.atSeconds + *seconds, AgendaItem::Kind::EventEnds, i});
  }
  // At one instant, a suspension begins or ends before the schedules that it bears on.
  const auto order = [&](const AgendaItem& each) {
    const bool suspends = each.kind != AgendaItem::Kind::ScheduleRuns && scenario.events[each.index].is<Suspension>();
    return std::tuple(each.atSeconds, !suspends, each.kind, each.index);
  };
  if (!std::ranges::is_sorted(agenda, {}, order)) sortCompactly(agenda, order);
  return agenda;
}

}  // namespace scalecalc
