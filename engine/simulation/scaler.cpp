#include "engine/simulation/scaler.h"

#include "engine/base/by_enum.h"

namespace scalecalc {

namespace {

// On EC2, an alarm that is on for lack of data counts as at its threshold.
Reading readingOf(Watch& watch) {
  const Reading reading = watch.alarm.reading();
  return reading.metric != kMissing ? reading : Reading{watch.threshold};
}

}  // namespace

Scaler::Scaler(CloudWatch& cloudWatch, bool explains) : cloudWatch_(cloudWatch), explains_(explains) {
  for (Watch& watch : cloudWatch.watches()) {
    if (watch.by.role == AlarmRole::Low) lowAlarms_.push_back(&watch);
  }
}

// Among actions the largest count wins, in both directions.
[[gnu::always_inline]] inline void Scaler::offer(const Decision& decision, const Watch& decider, const Watch& invoker) {
  if (decision.to == decision.from) return wait(decision.reason);
  if (!invoker.invoked) {
    Reason reason = decision.reason;
    reason.why = Why::AwaitingInvocation;
    reason.untilSeconds = invoker.nextInvocationSeconds;
    return wait(reason);
  }
  if (decision_.to != decision_.from && decision.to <= decision_.to) return;
  decision_ = decision;
  actor_ = &decider.by;
}

// Missing data is never read as a low load, nor as a high one, by target tracking. An ECS step policy fails with
// "Metric data points must be provided" when its alarm is on for lack of data alone.
[[gnu::always_inline]] inline bool Scaler::waitsForAlarm(const Watch& watch) {
  const MetricFeed& feed = cloudWatch_.feedOf(watch);
  const auto& [policy, index, role, waits] = watch.by;
  if (watch.alarm.state() == AlarmState::Alarm) {
    const bool actsOnSilence =
        role == AlarmRole::Own && (waits.pacing != Pacing::Cooldowns || watch.alarm.hasDatapoints());
    if (actsOnSilence || !feed.silent()) return false;
  }
  if (!explains_) return true;
  const Micro latest = watch.alarm.comparable(feed.latest());
  if (feed.silent() || latest == kMissing) {
    wait({Why::NoData, index});
  } else if (watch.alarm.breaches(latest)) {
    constexpr Why kFilling[] = {Why::HighAlarmFilling, Why::LowAlarmFilling, Why::AlarmFilling};
    wait({entryFor(kFilling, role), index, latest, watch.alarm.progress()});
  } else if (role == AlarmRole::Own) {
    wait({Why::AlarmQuiet, index, latest});
  } else {
    wait({latest < watch.disabledLowThreshold ? Why::ScaleInDisabled : Why::BetweenThresholds, index, latest});
  }
  return true;
}

// If every low alarm is on, one that has just invoked its policy, or else the one that will first.
const Watch* Scaler::agreedScaleIn(const Counts& counts) {
  const Watch* invoker = nullptr;
  const Watch* blocker = nullptr;
  bool agreed = true;
  for (const Watch* watch : lowAlarms_) {
    if (!waitsForAlarm(*watch)) {
      const bool sooner =
          invoker == nullptr || (!invoker->invoked && watch->nextInvocationSeconds < invoker->nextInvocationSeconds);
      if (sooner || watch->invoked) invoker = watch;
      continue;
    }
    agreed = false;
    const MetricFeed& feed = cloudWatch_.feedOf(*watch);
    if (blocker == nullptr && !feed.silent() && !watch->alarm.breaches(feed.latest())) blocker = watch;
  }
  if (invoker == nullptr || agreed) return invoker;
  // With nothing to remove, no policy is to blame.
  if (counts.desired <= counts.min)
    wait({.why = Why::AtMinimum, .source = invoker->by.index, .limit = counts.min});
  else if (blocker != nullptr)
    wait({Why::OtherPolicyBlocks, blocker->by.index, cloudWatch_.feedOf(*blocker).latest()});
  return nullptr;
}

// They scale in together, as far as the one that wants the most lets them.
void Scaler::judgeLowAlarms(const Situation& situation) {
  const Watch* invoker = agreedScaleIn(situation.counts);
  if (invoker == nullptr || (!explains_ && situation.holdOn(invoker->by, false))) return;
  Decision joint{.reason = {.wanted = -1}};
  const Watch* decider = invoker;
  for (Watch* watch : lowAlarms_) {
    const Decision own = decide(watch->by, readingOf(*watch), situation);
    if (own.reason.wanted <= joint.reason.wanted) continue;
    joint = own;
    decider = watch;
  }
  const bool held = joint.to == joint.from && joint.reason.why != Why::OneFewerWouldPassTarget;
  if (held) joint.reason.source = invoker->by.index;
  offer(joint, *decider, *invoker);
}

const Decision& Scaler::decideAmongPolicies(const Situation& situation) {
  decision_ = {situation.nowSeconds, situation.counts.desired, situation.counts.desired};
  bool lowAlarmInvoked = false;
  for (Watch& watch : cloudWatch_.watches()) {
    if (!watch.invoked && !explains_) continue;
    if (watch.by.role == AlarmRole::Low)
      lowAlarmInvoked = true;
    else if (!waitsForAlarm(watch))
      offer(decide(watch.by, readingOf(watch), situation), watch, watch);
  }
  if (lowAlarmInvoked) judgeLowAlarms(situation);
  return decision_;
}

}  // namespace scalecalc
