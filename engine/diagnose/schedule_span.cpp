#include "engine/diagnose/schedule_span.h"

#include "engine/base/calendar/calendar.h"
#include "engine/simulation/agenda.h"

namespace scalecalc {

namespace {

// The first or the last, found a day at a time.
std::optional<Seconds> outermostRunOf(const Recurrence& recurrence, const RunWindow& window, bool last,
                                      const std::string& zone, ZoneLookup zones) {
  const Seconds firstDay = window.fromSeconds / kDay - 1;
  const Seconds lastDay = window.beforeSeconds / kDay + 1;
  for (Seconds day = last ? lastDay : firstDay; day >= firstDay && day <= lastDay; day += last ? -1 : 1) {
    if (recurrence.cron ? !recurrence.cron->runsOn(day * kDay) : *recurrence.atLocalSeconds / kDay != day) continue;
    const RunWindow around{std::max(window.fromSeconds, (day - 1) * kDay),
                           std::min(window.beforeSeconds, (day + 2) * kDay)};
    const std::vector<Seconds> runs =
        runsOf(recurrence, around, *zoneOffsets(zone, around.fromSeconds, around.beforeSeconds, zones));
    if (!runs.empty()) return last ? runs.back() : runs.front();
  }
  return std::nullopt;
}

}  // namespace

std::expected<std::optional<Range>, Text> runSpanOf(const Schedule& schedule, Platform platform, ZoneLookup zones) {
  // The last year of AWS's cron is 2199.
  const Range ever{*midnightOf({2000, 1, 1}), *midnightOf({2199, 12, 1})};
  const auto recurrence = parseRecurrence(schedule.expression, traitsOf(platform).cron);
  if (!recurrence) return std::unexpected(recurrence.error());
  if (const auto known = zoneOffsets(schedule.timeZone, ever.low, ever.low, zones); !known)
    return std::unexpected(known.error());
  const RunWindow window = runWindowOf(schedule, platform, ever);
  if (window.fromSeconds >= window.beforeSeconds) return std::nullopt;

  std::optional<Range> span;
  if (recurrence->everySeconds) {
    span = {window.fromSeconds, window.beforeSeconds - 1};
  } else if (const auto first = outermostRunOf(*recurrence, window, false, schedule.timeZone, zones)) {
    span = {*first, *outermostRunOf(*recurrence, window, true, schedule.timeZone, zones)};
  }
  if (runsAtItsStart(schedule, *recurrence))
    span = span.value_or(Range{window.fromSeconds, window.fromSeconds}).including(window.fromSeconds);
  if (span && span->high > *midnightOf({2190, 1, 1})) span->high = kNever;
  return span;
}

Probe probeAround(const std::optional<Range>& span, const Schedule& schedule) {
  Seconds atSeconds = *midnightOf({2026, 1, 5});
  if (const auto start = typedInstant(schedule.startTime)) atSeconds = start->epochSeconds();
  if (span) atSeconds = span->high != kNever ? span->high : std::max(span->low, atSeconds);
  return {.kind = Probe::Kind::Schedules, .durationSeconds = 8 * kDay, .startSeconds = (atSeconds / kDay - 1) * kDay};
}

}  // namespace scalecalc
