#include "engine/report/narrator.h"

#include "engine/aws/target_tracking.h"
#include "engine/base/text/format.h"
#include "engine/report/report.h"
#include "engine/words/catalog/reasons.h"

namespace scalecalc {

Narrator::Narrator(const Scenario& scenario, bool elapsedTime) : scenario_(scenario) {
  if (const auto start = startOf(scenario); start && !elapsedTime) clockAtZero_ = start->localSeconds;
}

Text Narrator::when(Seconds atSeconds) const {
  if (atSeconds == kNever) return msg::kTheEnd;
  if (!clockAtZero_) return duration(atSeconds);
  const Seconds reading = *clockAtZero_ + atSeconds;
  if (*clockAtZero_ < kDay) return clockTimeFromMidnight(reading);
  const bool oneDay = *clockAtZero_ / kDay == (*clockAtZero_ + scenario_.durationSeconds - 1) / kDay;
  return oneDay ? clockTime(reading) : isoDate(reading).substr(5) + " " + clockTime(reading);
}

Text Narrator::pointInTime(Seconds atSeconds) const {
  return clockAtZero_ || atSeconds == kNever ? when(atSeconds) : msg::kAfterStart(when(atSeconds));
}

Text Narrator::count(Count count) const { return taskCount(count, scenario_.platform); }
Text Narrator::policyName(int policy) const { return scalecalc::policyName(scenario_.scaling.policies[policy]); }

Text Narrator::arithmetic(const Reason& reason) const {
  return arithmeticOf(scenario_.scaling.policies[reason.source], reason);
}

Text Narrator::limitNote(const Decision& decision) const {
  const Reason& reason = decision.reason;
  if (decision.to == reason.wanted) return {};
  const Micro capPercent = modelOf(scenario_.model).scaleInCapPercent;
  const Count cap = scaleInCap(decision.from, capPercent);
  if (reason.why == Why::TrackedScaleIn && decision.from - decision.to == cap)
    return cap == 1 ? Text(msg::kOneAStep) : msg::kHeldByCap(cap, percent(capPercent));
  if (decision.to > reason.wanted && decision.to < decision.from && scalesByForecast(scenario_))
    return msg::kHeldAtFloor(decision.to);
  const bool droppedPastCap = reason.why == Why::TrackedScaleIn && decision.from - decision.to > cap;
  return (decision.to < reason.wanted || droppedPastCap ? msg::kHeldAtMaximum : msg::kHeldAtMinimum)(decision.to);
}

Text Narrator::explainAlarm(const Reason& reason) const {
  const Policy& policy = scenario_.scaling.policies[reason.source];
  const Metric& metric = metricOf(scenario_, policy);
  const Model model = modelFor(scenario_, metric);
  const Text name = excerpt(metric.name);
  // Target tracking has a high alarm and then a low one. Other policies have one alarm.
  const std::vector<PolicyAlarm> alarms = alarmsOf(policy, model);
  const AlarmSettings& first = alarms.front().settings;
  const Micro lowLevel = alarms.back().settings.threshold;
  // A reading must not be rounded onto the threshold that it is said to have passed.
  const auto near = [&](Micro level) { return std::abs(reason.metric - level) < 10'000; };
  const Text reading = readingText(metric, reason.metric, near(lowLevel) || near(first.threshold) ? 6 : 2);
  const Text low = readingText(metric, lowLevel, 6);
  const Text target = readingText(metric, first.threshold, 6);
  switch (reason.why) {
    case Why::AlarmQuiet: return msg::kWhyAlarmQuiet(name, reading, conditionText(policy.metric, first));
    case Why::BetweenThresholds:
      return reason.metric == first.threshold ? msg::kWhyAtTarget(name, reading)
                                              : msg::kWhyBetween(name, reading, low, target);
    case Why::ScaleInDisabled: return msg::kWhyScaleInDisabled(name, reading);
    case Why::AlarmFilling:
      return msg::kWhyAlarmFilling(
          name, reading, conditionText(policy.metric, first), reason.basis,
          ceilDiv(first.datapointsNeeded() * first.periodSeconds, roundUpTo(first.periodSeconds, model.periodSeconds)));
    case Why::LowAlarmFilling: return msg::kWhyLowFilling(name, reading, low, reason.basis, model.lowAlarmDatapoints);
    case Why::HighAlarmFilling:
      return msg::kWhyHighFilling(name, reading, target, reason.basis, model.highAlarmDatapoints);
    case Why::OtherPolicyBlocks: return msg::kWhyBlocks(name, reading, low);
    case Why::NoStepApplies: return msg::kWhyNoStep(policyName(reason.source), reading);
    case Why::TrackedScaleOut:
    case Why::TrackedScaleIn: {
      const bool in = reason.why == Why::TrackedScaleIn;
      const bool highest = in || model.scaleOutDatapoint == ScaleOutDatapoint::Highest;
      return msg::kDidTrack(
          name,
          highest ? msg::kHighestOfDatapoints(reading, in ? model.lowAlarmDatapoints : model.highAlarmDatapoints)
                  : reading,
          arithmetic(reason));
    }
    case Why::NoData: return msg::kWhyNoData(name);
    default: return msg::kDidAdjust(policyName(reason.source), reading, arithmetic(reason));
  }
}

Text Narrator::explainPolicy(const Decision& decision) const {
  const Reason& reason = decision.reason;
  const Text policy = policyName(reason.source);
  const Text until = pointInTime(reason.untilSeconds);
  switch (reason.why) {
    case Why::AtMinimum: return msg::kWhyAtMinimum(reason.limit);
    case Why::HeldByForecast: return msg::kWhyForecastHolds(policy, reason.limit);
    case Why::Forecast: return sentences({msg::kRaisedToForecast(policy, reason.wanted), limitNote(decision)});
    case Why::AlreadyRemoved: return msg::kWhyAlreadyRemoved(policy, reason.wanted, reason.basis);
    case Why::OneFewerWouldPassTarget:
      return msg::kWhyOneFewer(unitName(scenario_.platform), policy, arithmetic(reason));
    case Why::AwaitingInvocation: return msg::kWhyAwaiting(policy, until);
    case Why::ScaleInCooldown: return msg::kWhyScaleInCooldown(until);
    case Why::WarmupHoldsScaleIn: return msg::kWhyWarmupHolds(until);
    case Why::Deployment: return msg::kWhyDeployment(until);
    case Why::AlreadyEnough: return msg::kWhyEnough(policy, decision.from, arithmetic(reason));
    case Why::ScaleOutCooldown: return msg::kWhyScaleOutCooldown(until, decision.from, policy, arithmetic(reason));
    case Why::WarmupCounts: return msg::kWhyWarmupCounts(until, decision.from, policy, arithmetic(reason));
    case Why::ActivityInProgress: return msg::kWhyInProgress(policy, until);
    case Why::SimpleCooldown: return msg::kWhySimpleCooldown(policy, until);
    case Why::AtMaximum: return msg::kWhyAtMaximum(policy, arithmetic(reason), reason.limit);
    case Why::Suspended: return msg::kWhySuspended(policy, until);
    default: break;
  }
  if (decision.to == decision.from) {
    const Model model = modelFor(scenario_, metricOf(scenario_, scenario_.scaling.policies[reason.source]));
    return sentences({explainAlarm(reason), model.reportSeconds > model.periodSeconds
                                                ? msg::kReportsSeldom(duration(model.reportSeconds))
                                                : Text()});
  }
  const Adjusting* own = scenario_.scaling.policies[reason.source].adjusting();
  const bool credited = decision.to > decision.from && reason.basis < decision.from &&
                        (own == nullptr || own->adjustmentType != AdjustmentType::Exact) &&
                        scenario_.model.countBasis != CountBasis::AtDatapoint;
  return sentences({explainAlarm(reason), credited ? msg::kCreditGiven(reason.basis) : Text(), limitNote(decision)});
}

Text Narrator::explainScheduleOrEvent(const Decision& decision) const {
  const Reason& reason = decision.reason;
  const Text until = when(reason.untilSeconds);
  if (reason.why == Why::SetFromOutside) return msg::kDidSet(reason.wanted);
  if (reason.why == Why::RefusedInCooldown) return msg::kSetRefusedInCooldown(reason.wanted, until);
  if (reason.why == Why::RefusedOutsideLimits)
    return msg::kSetRefusedOutside(reason.wanted, reason.basis, reason.limit);
  if (reason.why == Why::Unhealthy) {
    return reason.untilSeconds > decision.atSeconds ? msg::kReplacementWaits(count(reason.wanted), until)
                                                    : msg::kDidReplace(count(reason.wanted));
  }
  const Schedule& schedule = scenario_.scaling.schedules[reason.source];
  const Text name = excerpt(schedule.name.empty() ? schedule.expression : schedule.name);
  if (reason.why == Why::ScheduleSuspended) return msg::kScheduleLost(name);
  if (reason.why == Why::ScheduleRefused) return msg::kScheduleFailed(name, reason.basis, reason.limit);
  const Text unmoved = decision.to == decision.from ? Text(msg::kWithinNewLimits) : Text();
  return sentences({msg::kDidSchedule(name, reason.basis, reason.limit),
                    schedule.desired ? msg::kScheduleSetsCount(decision.to) : unmoved});
}

Text Narrator::explain(const Decision& decision) const {
  if (decision.reason.why == Why::NoPolicy) return msg::kWhyNoPolicy;
  return isByPolicy(decision.reason.why) ? explainPolicy(decision) : explainScheduleOrEvent(decision);
}

}  // namespace scalecalc
