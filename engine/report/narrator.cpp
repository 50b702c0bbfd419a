#include "engine/report/narrator.h"

#include "engine/report/report.h"
#include "engine/rules/target_tracking.h"
#include "engine/text/catalog/reasons.h"
#include "engine/text/format.h"

namespace scalecalc {

Text readingText(const Metric& metric, Micro value, int mostDecimals) {
  return decimal(value, mostDecimals) + (isUtilisation(metric) ? " %" : "");
}

Text conditionText(const Policy& policy, const Text& threshold) {
  constexpr const char* kSigns[] = {" > ", " ≥ ", " < ", " ≤ "};
  return excerpt(policy.metric) + kSigns[static_cast<int>(policy.alarm.comparison)] + threshold;
}

Text conditionText(const Policy& policy) { return conditionText(policy, decimal(policy.alarm.threshold, 6)); }

Text policyName(const Policy& policy) {
  if (!policy.name.empty()) return excerpt(policy.name);
  return policy.tracks() ? Text(excerpt(policy.metric)) : conditionText(policy);
}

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

Text Narrator::count(Count count) const { return taskCount(count, scenario_.platform); }
Text Narrator::policyName(int policy) const { return scalecalc::policyName(scenario_.policies[policy]); }

Text Narrator::arithmetic(const Verdict& verdict) const {
  return arithmeticOf(scenario_.policies[verdict.source], verdict);
}

Text arithmeticOf(const Policy& policy, const Verdict& verdict) {
  if (policy.tracks()) {
    // Enough decimals that the sum can be checked by hand.
    const Count basis = std::max<Count>(verdict.basis, 1);
    int decimals = 2;
    for (Micro grain = 10'000;
         grain > 1 && countForTarget(basis, roundTo(verdict.metric, grain), policy.target) != verdict.wanted;
         grain /= 10)
      ++decimals;
    return msg::kTrackedSum(basis, decimal(verdict.metric, decimals), decimal(policy.target, 6), verdict.wanted);
  }
  if (policy.adjustmentType == AdjustmentType::Exact) return msg::kExactSum(verdict.wanted);
  const StepAdjustment* step =
      policy.steps.size() == 1 ? policy.steps.data()
                               : stepFor(policy.steps, verdict.metric - policy.alarm.threshold, policy.alarm.isHigh());
  const Count adjustment = step != nullptr ? step->adjustment : policy.adjustment;
  const char* unit = policy.adjustmentType == AdjustmentType::Percent ? " %" : "";
  return msg::kChangeSum(verdict.basis, (adjustment < 0 ? "− " : "+ ") + groupedDigits(std::abs(adjustment)) + unit,
                         verdict.wanted);
}

Text Narrator::limitNote(const Decision& decision) const {
  const Verdict& verdict = decision.verdict;
  if (decision.to == verdict.wanted) return {};
  const Micro capPercent = modelOf(scenario_.model).scaleInCapPercent;
  const Count cap = scaleInCap(decision.from, capPercent);
  if (verdict.why == Why::TrackedScaleIn && decision.from - decision.to == cap)
    return cap == 1 ? Text(msg::kOneAStep) : msg::kHeldByCap(cap, percent(capPercent));
  const bool droppedPastCap = verdict.why == Why::TrackedScaleIn && decision.from - decision.to > cap;
  return (decision.to < verdict.wanted || droppedPastCap ? msg::kHeldAtMaximum : msg::kHeldAtMinimum)(decision.to);
}

Text Narrator::explainAlarm(const Verdict& verdict) const {
  const Policy& policy = scenario_.policies[verdict.source];
  const Metric& metric = metricOf(scenario_, policy);
  const Model model = modelFor(scenario_, metric);
  const Text name = excerpt(metric.name);
  const Micro lowLevel = lowThreshold(policy.target, model);
  // A reading must not be rounded onto the threshold that it is said to have passed.
  const auto near = [&](Micro level) { return std::abs(verdict.metric - level) < 10'000; };
  const Text reading = readingText(metric, verdict.metric,
                                   near(lowLevel) || near(policy.target) || near(policy.alarm.threshold) ? 6 : 2);
  const Text low = readingText(metric, lowLevel, 6);
  const Text target = readingText(metric, policy.target, 6);
  switch (verdict.why) {
    case Why::AlarmQuiet: return msg::kWhyAlarmQuiet(name, reading, conditionText(policy));
    case Why::BetweenThresholds: return msg::kWhyBetween(name, reading, low, target);
    case Why::ScaleInDisabled: return msg::kWhyScaleInDisabled(name, reading);
    case Why::AlarmFilling:
      return msg::kWhyAlarmFilling(name, reading, conditionText(policy), verdict.basis,
                                   policy.alarm.datapointsNeeded());
    case Why::LowAlarmFilling: return msg::kWhyLowFilling(name, reading, low, verdict.basis, model.lowAlarmDatapoints);
    case Why::HighAlarmFilling:
      return msg::kWhyHighFilling(name, reading, target, verdict.basis, model.highAlarmDatapoints);
    case Why::OtherPolicyBlocks: return msg::kWhyBlocks(name, reading, low);
    case Why::NoStepApplies: return msg::kWhyNoStep(policyName(verdict.source), reading);
    case Why::TrackedScaleOut:
    case Why::TrackedScaleIn: {
      const bool in = verdict.why == Why::TrackedScaleIn;
      const bool highest = in || model.scaleOutDatapoint == ScaleOutDatapoint::Highest;
      return msg::kDidTrack(
          name,
          highest ? msg::kHighestOfDatapoints(reading, in ? model.lowAlarmDatapoints : model.highAlarmDatapoints)
                  : reading,
          arithmetic(verdict));
    }
    case Why::StepScaling:
    case Why::SimpleScaling: return msg::kDidAdjust(policyName(verdict.source), reading, arithmetic(verdict));
    default: return msg::kWhyNoData(name);
  }
}

Text Narrator::explainPolicy(const Decision& decision) const {
  const Verdict& verdict = decision.verdict;
  const Text policy = policyName(verdict.source);
  const Text until = clockAtZero_ || verdict.untilSeconds == kNever ? when(verdict.untilSeconds)
                                                                    : msg::kAfterStart(when(verdict.untilSeconds));
  switch (verdict.why) {
    case Why::AtMinimum: return msg::kWhyAtMinimum(verdict.limit);
    case Why::AlreadyRemoved: return msg::kWhyAlreadyRemoved(policy, verdict.wanted, verdict.basis);
    case Why::OneFewerWouldPassTarget:
      return msg::kWhyOneFewer(unitName(scenario_.platform), policy, arithmetic(verdict));
    case Why::AwaitingInvocation: return msg::kWhyAwaiting(policy, until);
    case Why::ScaleInCooldown: return msg::kWhyScaleInCooldown(until);
    case Why::WarmupHoldsScaleIn: return msg::kWhyWarmupHolds(until);
    case Why::Deployment: return msg::kWhyDeployment(until);
    case Why::AlreadyEnough: return msg::kWhyEnough(policy, decision.from, arithmetic(verdict));
    case Why::ScaleOutCooldown: return msg::kWhyScaleOutCooldown(until, decision.from, policy, arithmetic(verdict));
    case Why::WarmupCounts: return msg::kWhyWarmupCounts(until, decision.from, policy, arithmetic(verdict));
    case Why::ActivityInProgress: return msg::kWhyInProgress(policy, until);
    case Why::SimpleCooldown: return msg::kWhySimpleCooldown(policy, until);
    case Why::AtMaximum: return msg::kWhyAtMaximum(policy, arithmetic(verdict), verdict.limit);
    case Why::Suspended: return msg::kWhySuspended(policy, until);
    default: break;
  }
  if (decision.to == decision.from) {
    const Model model = modelFor(scenario_, metricOf(scenario_, scenario_.policies[verdict.source]));
    return sentences({explainAlarm(verdict), model.reportSeconds > model.periodSeconds
                                                 ? msg::kReportsSeldom(duration(model.reportSeconds))
                                                 : Text()});
  }
  const bool credited = decision.to > decision.from && verdict.basis < decision.from &&
                        scenario_.policies[verdict.source].adjustmentType != AdjustmentType::Exact &&
                        scenario_.model.countBasis != CountBasis::AtDatapoint;
  return sentences({explainAlarm(verdict), credited ? msg::kCreditGiven(verdict.basis) : Text(), limitNote(decision)});
}

Text Narrator::explainAppointment(const Decision& decision) const {
  const Verdict& verdict = decision.verdict;
  const Text until = when(verdict.untilSeconds);
  if (verdict.why == Why::SetFromOutside) return msg::kDidSet(verdict.wanted);
  if (verdict.why == Why::RefusedInCooldown) return msg::kSetRefusedInCooldown(verdict.wanted, until);
  if (verdict.why == Why::RefusedOutsideLimits)
    return msg::kSetRefusedOutside(verdict.wanted, verdict.basis, verdict.limit);
  if (verdict.why == Why::Unhealthy) {
    return verdict.untilSeconds > decision.atSeconds ? msg::kReplacementWaits(count(verdict.wanted), until)
                                                     : msg::kDidReplace(count(verdict.wanted));
  }
  const Schedule& schedule = scenario_.schedules[verdict.source];
  const Text name = excerpt(schedule.name.empty() ? schedule.expression : schedule.name);
  if (verdict.why == Why::ScheduleSuspended) return msg::kScheduleLost(name);
  if (verdict.why == Why::ScheduleRefused) return msg::kScheduleFailed(name, verdict.basis, verdict.limit);
  const Text unmoved = decision.to == decision.from ? Text(msg::kWithinNewLimits) : Text();
  return sentences({msg::kDidSchedule(name, verdict.basis, verdict.limit),
                    schedule.desired ? msg::kScheduleSetsCount(decision.to) : unmoved});
}

Text Narrator::explain(const Decision& decision) const {
  if (decision.verdict.why == Why::NoPolicy) return msg::kWhyNoPolicy;
  return isByPolicy(decision.verdict.why) ? explainPolicy(decision) : explainAppointment(decision);
}

}  // namespace scalecalc
