#include "engine/simulation/scaler.h"

#include "engine/rules/target_tracking.h"

namespace scalecalc {
namespace {

// What a step policy compares with its bounds. An alarm that is on for lack of data counts as at its threshold.
Micro aggregateOf(const Alarm& alarm, const Policy& policy) {
  Wide sum = 0;
  int count = 0;
  Micro least = kNever;
  Micro most = 0;
  alarm.forEachDatapoint([&](const Datapoint& datapoint, int /*age*/) {
    sum += datapoint.value;
    ++count;
    least = std::min(least, datapoint.value);
    most = std::max(most, datapoint.value);
  });
  if (count == 0) return policy.alarm.threshold;
  if (policy.aggregation == Aggregation::Average) return narrowDiv(sum, count);
  return policy.aggregation == Aggregation::Minimum ? least : most;
}

}  // namespace

Scaler::Scaler(const Scenario& scenario, const Monitor& monitor, const ScalingTarget& target,
               const PlatformRules& rules, bool explains)
    : policies_(scenario.policies),
      monitor_(monitor),
      target_(target),
      rules_(rules),
      explains_(explains),
      model_(modelOf(scenario.model, scenario.platform)) {
  for (const Watch& watch : monitor.watches()) {
    if (watch.role == AlarmRole::Low) lowAlarms_.push_back(&watch);
  }
}

void Scaler::wait(const Verdict& verdict, Hold hold) {
  if (!outranks(hold.why)) return;
  decision_.verdict = verdict;
  decision_.verdict.why = hold.why;
  decision_.verdict.untilSeconds = hold.untilSeconds;
}

std::optional<Hold> Scaler::holdOn(int policy, bool out) const {
  const Seconds untilSeconds = std::max(target_.suspendedUntil(out ? Process::ScaleOut : Process::ScaleIn),
                                        target_.suspendedUntil(Process::Alarms));
  if (decision_.atSeconds < untilSeconds) return Hold{Why::Suspended, untilSeconds};
  return rules_.holdOn(policy, out, decision_.atSeconds);
}

// Among actions the largest count wins, in both directions.
void Scaler::offerInvoked(const Verdict& verdict, Count to, const Watch& invoker) {
  if (!invoker.invoked) return wait(verdict, {Why::AwaitingInvocation, invoker.nextInvocationSeconds});
  if (decision_.to != decision_.from && to <= decision_.to) return;
  decision_.verdict = verdict;
  decision_.to = to;
}

void Scaler::offerScaleOut(Verdict verdict, const Watch& invoker) {
  verdict.limit = verdict.wanted < target_.min ? target_.min : target_.max;
  if (target_.desired >= target_.max && verdict.wanted > target_.desired) return wait(verdict, {Why::AtMaximum});
  if (const auto hold = holdOn(verdict.source, true)) return wait(verdict, *hold);
  const Count to = std::clamp(verdict.wanted, target_.min, target_.max);
  if (to <= target_.desired) return wait(verdict, rules_.credit(decision_.atSeconds));
  offerInvoked(verdict, to, invoker);
}

Scaler::Reading Scaler::readingOf(const Watch& watch, ScaleOutDatapoint pick, Count running) const {
  const bool paired = model_.countBasis == CountBasis::AtDatapoint;
  Reading picked{kMissing, running};
  if (pick == ScaleOutDatapoint::Highest && !paired) {
    watch.alarm.forEachDatapoint(
        [&](const Datapoint& each, int /*age*/) { picked.metric = std::max(picked.metric, each.value); });
    return picked;
  }
  Wide sum = 0;
  int count = 0;
  Micro highest = kMissing;
  watch.alarm.forEachDatapoint([&](const Datapoint& each, int /*age*/) {
    const Count basis = paired ? std::max<Count>(each.count, 1) : running;
    const Micro load = paired ? mulDivFloor(basis, each.value, 1) : each.value;
    if (count++ == 0 || (pick == ScaleOutDatapoint::Highest && load > highest)) {
      picked = {each.value, basis};
      highest = load;
    }
    sum += load;
  });
  if (pick == ScaleOutDatapoint::Mean) picked.metric = narrowDiv(sum, count * (paired ? picked.basis : 1));
  return picked;
}

// Missing data is never read as a low load, nor as a high one, by target tracking.
bool Scaler::waitsForAlarm(const Watch& watch, Why filling, Why quiet) {
  const Gauge& gauge = monitor_.gaugeOf(watch);
  if (watch.alarm.state() == AlarmState::Alarm && (watch.role == AlarmRole::Own || !gauge.silent())) return false;
  if (gauge.silent()) {
    wait({Why::NoData, watch.policy});
  } else if (watch.alarm.breaches(gauge.latest())) {
    wait({filling, watch.policy, gauge.latest(), watch.alarm.progress()});
  } else {
    wait({quiet, watch.policy, gauge.latest()});
  }
  return true;
}

void Scaler::judgeHighAlarm(const Watch& watch) {
  const Policy& policy = policies_[watch.policy];
  const bool wouldScaleIn =
      policy.disableScaleIn && monitor_.gaugeOf(watch).latest() < lowThreshold(policy.target, model_);
  if (waitsForAlarm(watch, Why::HighAlarmFilling, wouldScaleIn ? Why::ScaleInDisabled : Why::BetweenThresholds)) return;
  const auto [metric, basis] =
      readingOf(watch, model_.scaleOutDatapoint, rules_.scaleOutBasis(policy, decision_.atSeconds));
  offerScaleOut({Why::TrackedScaleOut, watch.policy, metric, basis, countForTarget(basis, metric, policy.target)},
                watch);
}

// If every low alarm is on, one that has just invoked its policy, or else the one that will first.
const Watch* Scaler::agreedScaleIn() {
  const Watch* invoker = nullptr;
  const Watch* blocker = nullptr;
  bool agreed = true;
  for (const Watch* watch : lowAlarms_) {
    if (!waitsForAlarm(*watch, Why::LowAlarmFilling, Why::BetweenThresholds)) {
      const bool sooner =
          invoker == nullptr || (!invoker->invoked && watch->nextInvocationSeconds < invoker->nextInvocationSeconds);
      if (sooner || watch->invoked) invoker = watch;
      continue;
    }
    agreed = false;
    const Gauge& gauge = monitor_.gaugeOf(*watch);
    if (blocker == nullptr && !gauge.silent() && !watch->alarm.breaches(gauge.latest())) blocker = watch;
  }
  if (invoker == nullptr) return nullptr;
  if (target_.desired <= target_.min) {
    wait({.why = Why::AtMinimum, .source = invoker->policy, .limit = target_.min});
    return nullptr;
  }
  if (blocker != nullptr) wait({Why::OtherPolicyBlocks, blocker->policy, monitor_.gaugeOf(*blocker).latest()});
  return agreed ? invoker : nullptr;
}

void Scaler::judgeLowAlarms() {
  const Watch* invoker = agreedScaleIn();
  if (invoker == nullptr) return;
  if (const auto hold = holdOn(invoker->policy, false)) return wait({.source = invoker->policy}, *hold);
  Verdict verdict{.wanted = -1};
  for (const Watch* watch : lowAlarms_) {
    const auto [metric, basis] = readingOf(*watch, ScaleOutDatapoint::Highest, target_.fleet.serving());
    const Count wanted = countForTarget(basis, metric, policies_[watch->policy].target);
    if (wanted > verdict.wanted) verdict = {Why::TrackedScaleIn, watch->policy, metric, basis, wanted, target_.min};
  }
  const Count to =
      std::min(limitScaleIn(target_.desired, verdict.wanted, target_.min, model_.scaleInCapPercent).to, target_.max);
  if (to == target_.desired) return wait(verdict, {Why::OneFewerWouldPassTarget});
  if (target_.desired > target_.max) verdict.limit = target_.max;
  offerInvoked(verdict, to, *invoker);
}

void Scaler::judgeOwnAlarm(const Watch& watch) {
  const Policy& policy = policies_[watch.policy];
  if (waitsForAlarm(watch, Why::AlarmFilling, Why::AlarmQuiet)) return;
  const bool simple = policy.type == PolicyType::Simple;
  Verdict verdict{simple ? Why::SimpleScaling : Why::StepScaling, watch.policy, aggregateOf(watch.alarm, policy)};
  const StepAdjustment* step =
      simple ? nullptr : stepFor(policy.steps, verdict.metric - policy.alarm.threshold, policy.alarm.isHigh());
  const Count adjustment = step != nullptr ? step->adjustment : policy.adjustment;
  const Count change = policy.adjustmentType == AdjustmentType::Exact ? adjustment - target_.desired : adjustment;
  if ((!simple && step == nullptr) || change == 0) return wait(verdict, {Why::NoStepApplies});
  verdict.basis = change > 0 ? rules_.scaleOutBasis(policy, decision_.atSeconds) : rules_.stepScaleInBasis(policy);
  verdict.wanted =
      adjustedCount(verdict.basis, policy.adjustmentType, adjustment, policy.minAdjustmentMagnitude.value_or(1));
  if (change > 0) return offerScaleOut(verdict, watch);

  verdict.limit = verdict.wanted > target_.max ? target_.max : target_.min;
  if (target_.desired <= target_.min) return wait(verdict, {Why::AtMinimum});
  if (const auto hold = holdOn(watch.policy, false)) return wait(verdict, *hold);
  const Count to = std::clamp(verdict.wanted, target_.min, target_.max);
  if (to >= target_.desired) return wait(verdict, {Why::AlreadyRemoved});
  offerInvoked(verdict, to, watch);
}

const Decision& Scaler::decide(Seconds nowSeconds) {
  decision_ = {nowSeconds, target_.desired, target_.desired};
  bool lowAlarmInvoked = false;
  for (const Watch& watch : monitor_.watches()) {
    if (!watch.invoked && !explains_) continue;
    lowAlarmInvoked = lowAlarmInvoked || watch.role == AlarmRole::Low;
    if (watch.role == AlarmRole::High) judgeHighAlarm(watch);
    if (watch.role == AlarmRole::Own) judgeOwnAlarm(watch);
  }
  if (lowAlarmInvoked) judgeLowAlarms();
  return decision_;
}

}  // namespace scalecalc
