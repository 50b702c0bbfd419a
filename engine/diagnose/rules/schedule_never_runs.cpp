#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/schedule_span.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc::rule {

namespace {

Diagnostics checkScheduleNeverRuns(const Subject& subject) {
  Diagnostics findings;
  for (const Schedule& schedule : subject.scenario.scaling.schedules) {
    // One that AWS would refuse is another rule's to tell.
    if (!schedule.expression.contains(kFillIn) &&
        !parseRecurrence(schedule.expression, traitsOf(subject.scenario.platform).cron))
      continue;
    const auto span = runSpanOf(schedule, subject.scenario.platform, subject.zones);
    const std::string name = excerpt(schedule.label());
    const Probe week = probeAround(std::nullopt, schedule);
    if (!span)
      findings.push_back(Found().at(schedule).unless(msg::kScheduleUnread(name, span.error())));
    else if (subject.suspends(Process::Schedules))
      findings.push_back(Found{msg::kSchedulesSuspended(name), msg::kFixResume, week}.at(schedule));
    else if (!*span)
      findings.push_back(
          Found{msg::kScheduleHasNoTime(name, excerpt(schedule.expression)), msg::kFixScheduleTime, week}.at(schedule));
  }
  return findings;
}

}  // namespace

constexpr Rule kScheduleNeverRuns{
    .id = "schedule-never-runs", .title = msg::kRuleScheduleNeverRuns, .ofSettings = checkScheduleNeverRuns};

}  // namespace scalecalc::rule
