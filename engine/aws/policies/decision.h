#pragma once

#include <cassert>

#include "engine/aws/policies/timers.h"

namespace scalecalc {

// The one decision of what a policy does, for the simulator, Replay's judge and the estimate.
// It is all inline, since a search takes it millions of times.

struct Counts {
  Count desired;
  Count min = 0;
  Count max = kMostTasks;
  Count serving = desired;
  Count warm = serving;  // Serving, and past their warm-up.
  Count leaving = 0;
  Seconds warmingUntil = 0;
};

// A reason to wait, and until when.
struct Hold {
  Why why;
  Seconds untilSeconds = 0;
};

// All that a decision depends on, beside the policy and its alarm.
struct Situation {
  Seconds nowSeconds;
  Counts counts;
  const Timers& timers;
  const Model& model;

  [[gnu::always_inline]] Bases basesFor(Pacing pacing) const {
    const auto& [desired, min, max, serving, warm, leaving, warmingUntil] = counts;
    if (pacing == Pacing::SimpleCooldown) return {desired, serving, desired, desired};
    // Those still terminating count, so that one step does not remove twice.
    if (pacing == Pacing::Warmup) return {desired, serving, warm, desired + leaving};
    const bool credited = nowSeconds < timers.scaleOutCooldownUntil;
    return {desired, serving, credited ? std::min(timers.servingBeforeScaleOut, desired) : serving, desired};
  }

  [[gnu::always_inline]] std::optional<Hold> until(Seconds untilSeconds, Why why) const {
    return nowSeconds < untilSeconds ? std::optional(Hold{why, untilSeconds}) : std::nullopt;
  }

  [[gnu::always_inline]] std::optional<Hold> holdOn(const Invocation& by, bool out) const {
    const Seconds suspendedUntil = std::max(timers.suspendedUntil(out ? Process::ScaleOut : Process::ScaleIn),
                                            timers.suspendedUntil(Process::Alarms));
    if (nowSeconds < suspendedUntil) return Hold{Why::Suspended, suspendedUntil};
    if (by.waits.pacing == Pacing::SimpleCooldown) {
      if (nowSeconds < timers.activityUntil)
        return Hold{Why::ActivityInProgress, std::max(timers.activityUntil, timers.simpleCooldownUntil)};
      return until(timers.simpleCooldownUntil, Why::SimpleCooldown);
    }
    if (out) return std::nullopt;
    if (by.waits.pacing == Pacing::Warmup) {
      if (nowSeconds < counts.warmingUntil) return Hold{Why::WarmupHoldsScaleIn, counts.warmingUntil};
      return model.scaleInWaitsForCooldown ? until(timers.simpleCooldownUntil, Why::SimpleCooldown) : std::nullopt;
    }
    if (nowSeconds < timers.deployingUntil) return Hold{Why::Deployment, timers.deployingUntil};
    return until(timers.scaleInCooldownUntil[Timers::cooldownSlotOf(by)], Why::ScaleInCooldown);
  }

  // Why a scale-out that asks for no more than the desired count adds nothing.
  Hold credit() const {
    if (const auto cooldown = until(timers.scaleOutCooldownUntil, Why::ScaleOutCooldown)) return *cooldown;
    return until(counts.warmingUntil, Why::WarmupCounts).value_or(Hold{Why::AlreadyEnough});
  }
};

// What a policy does when its alarm is on. The reading may be missing only where the policy needs none.
[[gnu::always_inline]] inline Decision decide(const Invocation& by, Reading reading, const Situation& situation) {
  const Counts& counts = situation.counts;
  assert(counts.min <= counts.max && counts.warm <= counts.serving);
  assert(reading.metric != kMissing || !needsReading(*by.policy, by.role));
  const Bases bases = situation.basesFor(by.waits.pacing);
  const Proposal asked = visitKind(
      by.policy->kind, [&](const auto& kind) { return kind.propose(by.role, reading, bases, situation.model); });
  const bool out = asked.direction == Direction::Out;
  const auto decision = [&](Count to, Hold hold) {
    return Decision{situation.nowSeconds,
                    counts.desired,
                    to,
                    {hold.why, by.index, reading.metric, asked.basis, asked.wanted, out ? counts.max : counts.min,
                     hold.untilSeconds}};
  };
  if (asked.direction == Direction::None) return decision(counts.desired, {asked.why});
  if (out ? counts.desired >= counts.max && asked.wanted > counts.desired : counts.desired <= counts.min)
    return decision(counts.desired, {out ? Why::AtMaximum : Why::AtMinimum});
  if (const auto hold = situation.holdOn(by, out)) return decision(counts.desired, *hold);
  const Count to = std::clamp(asked.allowed, counts.min, counts.max);
  if (out ? to > counts.desired : to < counts.desired) return decision(to, {asked.why});
  return decision(counts.desired, out ? situation.credit() : Hold{asked.whyNoneRemoved});
}

}  // namespace scalecalc
