#pragma once

#include <optional>

#include "engine/aws/model.h"
#include "engine/base/input/field.h"

namespace scalecalc {

enum class HookResult { Abandon, Continue };

// The settings of an EC2 Auto Scaling group. Hooks and draining are unset unless it has them.
struct GroupSettings {
  Seconds defaultCooldownSeconds = kDefaultCooldownSeconds;
  std::optional<Seconds> warmupSeconds;
  std::optional<Seconds> launchHookSeconds;  // How long the hook's action takes.
  Seconds launchHookTimeoutSeconds = kHour;
  HookResult launchHookResult = HookResult::Abandon;  // What a timeout leads to.
  std::optional<Seconds> terminateHookSeconds;
  Seconds terminateHookTimeoutSeconds = kHour;
  std::optional<Seconds> deregistrationDelaySeconds;
  std::string launchHookName;
  std::string terminateHookName;
  bool operator==(const GroupSettings&) const = default;
};
Inputs inputsOf(GroupSettings& group);

// How long an instance or task spends in each state, in the order that it passes through them.
struct Lifecycle {
  Seconds startSeconds = 0;
  std::optional<Seconds> launchHookSeconds;
  bool launchIsAbandoned = false;
  std::optional<Seconds> drainSeconds;
  std::optional<Seconds> terminateHookSeconds;
  Seconds stopSeconds = 0;
  Seconds settleSeconds = 0;

  Seconds untilInService() const { return startSeconds + launchHookSeconds.value_or(0); }
  Seconds untilGone() const { return drainSeconds.value_or(0) + terminateHookSeconds.value_or(0) + stopSeconds; }
};
Lifecycle lifecycleOf(const Timing& timing, const GroupSettings& group);

// What ends a simple policy's activity, and so starts its cooldown.
enum class CooldownTrigger { InService, Terminated, HookEnded, DrainingEnded, DrainingBegan };
struct CooldownStart {
  CooldownTrigger trigger;
  Seconds afterSeconds;  // From the action.
};
CooldownStart cooldownStartOfScaleIn(const Lifecycle& lifecycle, const Model& model);

constexpr Seconds simpleCooldownSeconds(std::optional<Seconds> ofPolicy, const GroupSettings& group) {
  return ofPolicy.value_or(group.defaultCooldownSeconds);
}

constexpr Seconds warmupSecondsOf(std::optional<Seconds> ofPolicy, const GroupSettings& group) {
  return ofPolicy.value_or(group.warmupSeconds.value_or(group.defaultCooldownSeconds));
}

}  // namespace scalecalc
