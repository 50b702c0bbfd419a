#pragma once

#include <algorithm>
#include <array>

#include "engine/aws/cooldown.h"
#include "engine/aws/policies/policy.h"

namespace scalecalc {

// What can be suspended.
enum class Process { ScaleOut, ScaleIn, Schedules, Alarms, Replacement };

// A policy as one of its alarms invokes it.
struct Invocation {
  const Policy* policy;
  int index;
  AlarmRole role;
  Waits waits;
};

// A launch or termination that has just begun.
struct Activity {
  bool out;
  Count servingBefore;
  Seconds atSeconds;
  Seconds doneSeconds;  // When a cooldown would start to count.
};

// What may hold a policy back. Each holds while the time is before its value.
struct Timers {
  Seconds scaleOutCooldownUntil = 0;
  Count servingBeforeScaleOut = 0;
  std::array<Seconds, kMostPolicies + 1> scaleInCooldownUntil{};  // The joint one, then one for each policy.
  Seconds latestScaleInCooldownUntil = 0;
  Seconds deployingUntil = 0;
  Seconds activityUntil = 0;
  Seconds simpleCooldownUntil = 0;
  std::array<Seconds, static_cast<std::size_t>(Process::Replacement) + 1> suspensions{};

  static int cooldownSlotOf(const Invocation& by) { return by.waits.scalesInJointly ? 0 : by.index + 1; }
  auto& suspendedUntil(this auto& self, Process process) { return self.suspensions[static_cast<std::size_t>(process)]; }

  // `by` is null if no policy caused it.
  [[gnu::always_inline]] void start(const Activity& activity, const Invocation* by) {
    activityUntil = std::max(activityUntil, activity.doneSeconds);
    if (by == nullptr || by->waits.pacing == Pacing::Warmup) return;
    const auto& [out, servingBefore, now, doneSeconds] = activity;
    const Seconds cooldownSeconds = out ? by->waits.scaleOutCooldownSeconds : by->waits.scaleInCooldownSeconds;
    if (by->waits.pacing == Pacing::SimpleCooldown) {
      simpleCooldownUntil = doneSeconds + cooldownSeconds;
    } else if (out) {
      if (now >= scaleOutCooldownUntil) servingBeforeScaleOut = servingBefore;
      scaleOutCooldownUntil = now + scaleOutHoldSeconds(doneSeconds - now, cooldownSeconds);
      if (std::exchange(latestScaleInCooldownUntil, 0) > now) scaleInCooldownUntil = {};
    } else {
      const Seconds untilSeconds = now + scaleInHoldSeconds(doneSeconds - now, cooldownSeconds);
      scaleInCooldownUntil[cooldownSlotOf(*by)] = untilSeconds;
      latestScaleInCooldownUntil = std::max(latestScaleInCooldownUntil, untilSeconds);
    }
  }
};

}  // namespace scalecalc
