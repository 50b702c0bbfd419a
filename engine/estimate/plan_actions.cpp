#include "engine/estimate/plan_actions.h"

#include "engine/base/calendar/calendar.h"
#include "engine/base/text/format.h"

namespace scalecalc {
namespace {

constexpr const char* kDayNames[] = {"SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"};
constexpr Seconds kDaysInWeek = 7;

// The days on which an action runs, from 0 for Sunday. None for every day. It may fall on the day before its event, or
// after it.
std::vector<Seconds> weekdaysOf(Seconds localSeconds, Repeat repeat, const Plan& plan) {
  if (repeat == Repeat::Weekly) return {weekdayOf(localSeconds)};
  std::vector<Seconds> days;
  const Seconds daysAfterEvent = localSeconds / kDay - plan.localOf(plan.time.epochSeconds) / kDay;
  for (Seconds day = 0; repeat == Repeat::Weekdays && day < kDaysInWeek; ++day) {
    const Seconds dayOfEvent = floorMod(day - daysAfterEvent, kDaysInWeek);
    if (dayOfEvent >= 1 && dayOfEvent <= 5) days.push_back(day);
  }
  return days;
}

std::string recurrenceAt(Seconds localSeconds, Repeat repeat, const Plan& plan) {
  const bool hasSixFields = traitsOf(plan.question.platform).cron == CronDialect::SixFields;
  std::vector<Text> days;
  for (const Seconds day : weekdaysOf(localSeconds, repeat, plan))
    days.push_back(hasSixFields ? Text(kDayNames[day]) : Text(day));
  const std::string time =
      std::to_string(localSeconds % kHour / kMinute) + " " + std::to_string(localSeconds % kDay / kHour);
  const std::string list = joined(days, ",").en;
  if (!hasSixFields) return time + " * * " + (days.empty() ? "*" : list);
  return cronExpression(time + (days.empty() ? " * * ? *" : " ? * " + list + " *"), plan.question.platform);
}

// The date or the days keep it from replacing another event's action, which has the same purpose.
std::string nameFor(std::string_view purpose, Repeat repeat, const Plan& plan) {
  constexpr std::size_t kLengthToMinutes = 16;
  const Seconds local = plan.localOf(plan.time.epochSeconds);
  std::string stamp =
      repeat == Repeat::Once ? isoInstant(local).substr(0, kLengthToMinutes) : clockTime(local / kMinute * kMinute);
  std::erase_if(stamp, [](char letter) { return letter == '-' || letter == ':'; });
  if (repeat == Repeat::Weekly) stamp.insert(0, std::string(kDayNames[weekdayOf(local)]) + "-");
  if (repeat == Repeat::Weekdays) stamp.insert(0, "weekdays-");
  return "event-" + stamp + "-" + std::string(purpose);
}

PlanAction actionAt(Seconds atSeconds, std::string_view purpose, Repeat repeat, const Plan& plan) {
  const Seconds local = plan.localOf(atSeconds);
  Schedule schedule{.name = nameFor(purpose, repeat, plan),
                    .expression = repeat == Repeat::Once ? oneOffAt(local) : recurrenceAt(local, repeat, plan),
                    .timeZone = plan.time.zone};
  // A time that daylight saving repeats would run an hour early, so it is written in UTC.
  const bool clocksJustWentBack = valueAt(plan.time.offsets, atSeconds - kHour) > valueAt(plan.time.offsets, atSeconds);
  if (repeat == Repeat::Once && clocksJustWentBack) {
    schedule.expression = oneOffAt(atSeconds);
    schedule.timeZone = "UTC";
  }
  return {.atSeconds = atSeconds, .schedule = schedule};
}

}  // namespace

std::string oneOffAt(Seconds localSeconds) {
  constexpr std::size_t kLengthToSeconds = 19;
  return "at(" + isoInstant(localSeconds).substr(0, kLengthToSeconds) + ")";
}

std::vector<PlanAction> actionsOf(const Plan& plan, const ActionOptions& options) {
  if (plan.needed <= plan.usualMinimum) return {};
  PlanAction raise = actionAt(plan.raiseAtSeconds, "raise", options.repeat, plan);
  raise.schedule.min = plan.needed;
  if (plan.raisesMaximum()) raise.schedule.max = plan.needed;
  PlanAction restore = actionAt(plan.restoreAtSeconds, "restore", options.repeat, plan);
  restore.schedule.min = plan.usualMinimum;
  if (options.sheds) restore.schedule.max = plan.question.shedTo();

  std::vector actions{raise, restore};
  if (const auto atSeconds = options.sheds ? plan.restoreAtSeconds + kPlanSpareSeconds : options.restoreMaximumSeconds)
    actions.emplace_back(actionAt(*atSeconds, "restore-maximum", options.repeat, plan)).schedule.max =
        plan.usualMaximum();
  return actions;
}

}  // namespace scalecalc
