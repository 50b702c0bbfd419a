#include "engine/estimate/plan_question.h"

#include "engine/base/arithmetic.h"
#include "engine/base/calendar/calendar.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/export.h"
#include "engine/words/catalog/plan.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/questions.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {

namespace {

constexpr Choice kRepeats[] = {{"once", msg::kRepeatOnce, Repeat::Once},
                               {"daily", msg::kRepeatDaily, Repeat::Daily},
                               {"weekdays", msg::kRepeatWeekdays, Repeat::Weekdays},
                               {"weekly", msg::kRepeatWeekly, Repeat::Weekly}};

constexpr Field kPlanTasksField{"tasks", "tasks", msg::kUsualTasks, Unit::Whole, 1, kMostTasks, {}, {}, true};
constexpr Field kPlanInstancesField{"instances", "instances", msg::kUsualInstances, Unit::Whole, 1, kMostTasks, {},
                                    {},          true};
constexpr Field kPlanMetricField{"metric", "metric", msg::kUsualMetric, Unit::Amount, 1, 1'000'000 * kOne, {},
                                 {},       true};
constexpr Field kPlanTimesField{"times", "times", msg::kEventBrings, Unit::Amount, kOne, 1'000 * kOne, {}, {}, true};
constexpr Field kStartsField{"at", "at", msg::kEventStarts, Unit::Words, 0, 64, {}, {}, true};
constexpr Field kZoneField{"timeZone", "time-zone", msg::kEventZone, Unit::Words, 0, 64};
constexpr Field kLastsField{"lasts", "lasts", msg::kEventLasts, Unit::Duration, kMinute, 7 * kDay, {}, {}, true};
constexpr Field kRepeatField{
    .key = "repeat", .flag = "repeat", .label = msg::kEventRepeats, .unit = Unit::Choice, .choices = kRepeats};
constexpr Field kMinNowField{"min", "min", msg::kMinimumNow, Unit::Whole, 0, kMostTasks};
constexpr Field kMaxNowField{"max", "max", msg::kMaximumNow, Unit::Whole, 1, kMostTasks};
constexpr Field kShedField{"shed", "shed", msg::kShedAtOnce, Unit::Switch};
constexpr Field kPlanRequestsField{"requests", "requests", msg::kRequestsNow, Unit::Amount, 1, 50'000 * kOne};
constexpr Field kInstanceVcpusField{"vcpu", "vcpu", msg::kVcpusOfInstance, Unit::Whole, 1, 2'000};
constexpr Field kLaunchRateField{"launchesPerMinute", "launches-per-minute",    msg::kLaunchRate, Unit::Whole, 1,
                                 kMostTasks,          kDefaultLaunchesPerMinute};

// An offset alone names no zone. These keep to it, and many users are in the first.
std::string zoneAtOffset(Seconds offsetSeconds) {
  if (offsetSeconds == 9 * kHour) return "Asia/Tokyo";
  if (offsetSeconds == 0 || offsetSeconds % kHour != 0 || offsetSeconds < -12 * kHour || offsetSeconds > 14 * kHour)
    return "UTC";
  return (offsetSeconds > 0 ? "Etc/GMT-" : "Etc/GMT+") + std::to_string(std::abs(offsetSeconds) / kHour);
}

Checked<EventTime> eventTimeOf(const PlanQuestion& question, ZoneLookup zones) {
  const auto at = typedInstant(question.at);
  if (!at) return refuse(kStartsField.flag, question.at.empty() ? Text(msg::kRequired) : at.error());
  if (!at->utcOffsetSeconds && question.timeZone.empty()) return refuse(kStartsField.flag, msg::kEventNeedsZone);
  const std::string zone = question.timeZone.empty() ? zoneAtOffset(*at->utcOffsetSeconds) : question.timeZone;
  if (isAmbiguousZone(zone)) return refuse(kZoneField.flag, msg::kZoneIsAmbiguous(zone));
  const auto offsets = zoneOffsets(zone, at->localSeconds - 2 * kDay, at->localSeconds + 16 * kDay, zones);
  if (!offsets) return refuse(kZoneField.flag, offsets.error());
  if (at->utcOffsetSeconds) return EventTime{at->epochSeconds(), zone, *offsets};
  const auto runs =
      runsOf({.atLocalSeconds = at->localSeconds}, {at->localSeconds - kDay, at->localSeconds + kDay, 0}, *offsets);
  if (runs.empty()) return refuse(kStartsField.flag, msg::kEventTimeSkipped(excerpt(zone)));
  return EventTime{runs.front(), zone, *offsets};
}

}  // namespace

Count PlanQuestion::needed() const {
  const Wide load = Wide{tasks} * metric * times;
  const Wide each = Wide{target} * kOne;
  return static_cast<Count>(std::min<Wide>((load + each - 1) / each, kMostAmount));
}

Count PlanQuestion::shedTo() const {
  return std::clamp(ceilDiv(tasks * metric, target), tasks, max.value_or(kMostTasks));
}

Inputs ownInputsOf(PlanQuestion& question) {
  const PlatformTraits& traits = traitsOf(question.platform);
  Input times(kPlanTimesField, question.times);
  times.measureAs({.unit = LoadUnit::Times, .usual = kOne, .isShared = false});
  Inputs inputs{{kStartsField, question.at},
                {kZoneField, question.timeZone},
                {kLastsField, question.lastsSeconds},
                times,
                {traits.hasScalableTarget ? kPlanTasksField : kPlanInstancesField, question.tasks},
                {kPlanMetricField, question.metric},
                {field::kTarget, question.target},
                {kMinNowField, question.min},
                {kMaxNowField, question.max},
                {kRepeatField, question.repeat},
                {kShedField, question.sheds},
                {kPlanRequestsField, question.requestsPerSecond}};
  if (!traits.hasListPrices) inputs.emplace_back(kInstanceVcpusField, question.vcpusOfInstance);
  if (traits.policiesHaveCooldowns)
    append(inputs, {{field::kScaleInCooldown, question.scaleInCooldownSeconds},
                    {field::kScaleOutCooldown, question.scaleOutCooldownSeconds}});
  if (traits.launchesPerMinute) inputs.emplace_back(kLaunchRateField, question.launchesPerMinute);
  return inputs;
}

Assumptions assumptionsOf(PlanQuestion& question) { return timingAssumptions(question.timing, question.platform); }

Inputs inputsOf(PlanQuestion& question) {
  Inputs inputs = ownInputsOf(question);
  append(inputs, inputsOf(assumptionsOf(question)));
  append(inputs, inputsOf(question.pricing, question.platform));
  return inputs;
}

bool asksForPlan(const Settings& settings) { return findSetting(settings, kLastsField.flag) != nullptr; }

std::vector<Problem> applySettings(PlanQuestion& question, Settings settings) {
  const auto platform = platformOf(settings);
  if (!platform) return {platform.error()};
  question.platform = *platform;
  for (Setting& each : settings) {
    if (*platform == Platform::Ec2 && sameKey(each.key, kPlanTasksField.flag)) each.key = kPlanInstancesField.flag;
  }
  return applySettings(inputsOf(question), settings, *platform);
}

Settings settingsOf(PlanQuestion question) {
  if (traitsOf(question.platform).hasListPrices) question.pricing = withListPriceSaved(question.pricing);
  Settings settings = givenSettings(inputsOf(question));
  if (question.platform == Platform::Ec2) settings.insert(settings.begin(), {"platform", "ec2"});
  return settings;
}

void dateStart(PlanQuestion& question, const Instant& viewersNow, ZoneLookup zones) {
  const Seconds nowSeconds = viewersNow.epochSeconds();
  const auto offset =
      question.timeZone.empty() || zones == nullptr ? std::nullopt : zones(question.timeZone, nowSeconds);
  const Instant now = offset ? Instant{nowSeconds + *offset, offset} : viewersNow;
  question.at = withDate(withNow(question.at, now), now, Occasion::Next);
}

Checked<EventTime> checkQuestion(const PlanQuestion& question, ZoneLookup zones) {
  if (question.min > question.tasks) return refuse(kMinNowField.flag, msg::kMinimumAboveCount(question.tasks));
  if (question.max && *question.max < question.tasks)
    return refuse(kMaxNowField.flag, msg::kMaximumBelowCount(question.tasks));
  if (question.sheds && !question.max) return refuse(kMaxNowField.flag, msg::kShedNeedsMaximum);
  if (question.needed() > kMostTasks)
    return refuse(kPlanTimesField.flag, msg::kEventNeedsTooMany(question.needed(), kMostTasks));
  if (question.repeat != Repeat::Once &&
      question.lastsSeconds > (question.repeat == Repeat::Weekly ? 7 * kDay : kDay) - kHour)
    return refuse(kLastsField.flag, msg::kEventTooLongToRepeat);
  if (const auto priced = checkPricingFlags(question.pricing); !priced) return std::unexpected(priced.error());
  auto time = eventTimeOf(question, zones);
  const auto isWeekend = [&] {
    const int day = weekdayOf(time->epochSeconds + valueAt(time->offsets, time->epochSeconds));
    return day == 0 || day == 6;
  };
  if (time && question.repeat == Repeat::Weekdays && isWeekend())
    return refuse(kStartsField.flag, msg::kEventOnWeekend);
  if (time && time->epochSeconds < 30 * kDay) return refuse(kStartsField.flag, msg::kTooSmall("1970-02-01"));
  return time;
}

}  // namespace scalecalc
