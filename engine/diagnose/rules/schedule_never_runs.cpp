#include "engine/diagnose/rules.h"
#include "engine/diagnose/schedule_span.h"
#include "engine/words/catalog/rules.h"
#include "engine/base/text/format.h"

namespace scalecalc::rule {

namespace {

Breaches checkScheduleNeverRuns(const Subject& subject) {
  Breaches breaches;
  for (const Schedule& schedule : subject.scenario.scaling.schedules) {
    const auto span = runSpanOf(schedule, subject.scenario.platform, subject.zones);
    const std::string name = excerpt(schedule.name);
    const Probe week = probeAround(std::nullopt, schedule);
    if (!span)
      breaches.push_back(Breach().at(schedule).unless(msg::kScheduleUnread(name, span.error())));
    else if (subject.suspends(Process::Schedules))
      breaches.push_back(Breach{msg::kSchedulesSuspended(name), msg::kFixResume, week}.at(schedule));
    else if (!*span)
      breaches.push_back(
          Breach{msg::kScheduleHasNoTime(name, excerpt(schedule.expression)), msg::kFixScheduleTime, week}.at(
              schedule));
  }
  return breaches;
}

}  // namespace

constexpr Rule kScheduleNeverRuns{"schedule-never-runs", Severity::Warning, msg::kRuleScheduleNeverRuns,
                                  Rule::Needs::Nothing, checkScheduleNeverRuns};

}  // namespace scalecalc::rule
