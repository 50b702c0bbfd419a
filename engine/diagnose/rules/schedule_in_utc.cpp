#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/mistakes.h"

namespace scalecalc::rule {
namespace {

Diagnostics schedulesInUtc(const Subject& subject) {
  for (const Schedule& schedule : subject.scenario.scaling.schedules) {
    const auto recurrence = parseRecurrence(schedule.expression, traitsOf(subject.scenario.platform).cron);
    const bool goesByHour = recurrence && recurrence->cron && recurrence->cron->hours.count() < 24;
    // They are nearly always written alike, so the first speaks for all.
    if (goesByHour && schedule.timeZone.empty())
      return {Found(msg::kRunsInUtc(excerpt(schedule.label())), msg::kFixGiveZone,
                    {.kind = Probe::Kind::Schedules, .durationSeconds = 2 * kDay})
                  .at(schedule)};
  }
  return {};
}

}  // namespace

constexpr Rule kScheduleInUtc{.id = "schedule-in-utc",
                              .severity = Severity::Note,
                              .title = msg::kRuleScheduleInUtc,
                              .ofSettings = schedulesInUtc};

}  // namespace scalecalc::rule
