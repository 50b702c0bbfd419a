#include "engine/aws/lifecycle.h"

#include "engine/base/input/field_makers.h"
#include "engine/words/catalog/group.h"
#include "engine/words/catalog/service.h"

namespace scalecalc {
namespace {

constexpr Seconds kLongestHookSeconds = 2 * kDay;
constexpr Choice kHookResults[] = {{"ABANDON", msg::kAbandon, HookResult::Abandon},
                                   {"CONTINUE", msg::kContinue, HookResult::Continue}};

constexpr Field kDefaultCooldownField{
    "defaultCooldownSeconds", "default-cooldown", msg::kDefaultCooldown, Unit::Duration, 0, kDay,
    kDefaultCooldownSeconds};
constexpr Field kGroupWarmupField{"warmupSeconds", "", msg::kDefaultWarmup, Unit::Duration, 0, kDay};
constexpr Field kLaunchHookField{"launchHookSeconds", "launch-hook", msg::kLaunchHook, Unit::Duration, 0,
                                 kLongestHookSeconds};
constexpr Field kLaunchTimeoutField{"launchHookTimeoutSeconds", "",   msg::kHookTimeout, Unit::Duration, 30,
                                    kLongestHookSeconds,        kHour};
constexpr Field kLaunchResultField{
    .key = "launchHookResult", .label = msg::kHookResult, .unit = Unit::Choice, .choices = kHookResults};
constexpr Field kTerminateHookField{"terminateHookSeconds", "terminate-hook", msg::kTerminateHook, Unit::Duration, 0,
                                    kLongestHookSeconds};
constexpr Field kTerminateTimeoutField{"terminateHookTimeoutSeconds", "",   msg::kHookTimeout, Unit::Duration, 30,
                                       kLongestHookSeconds,           kHour};
constexpr Field kDeregistrationField{
    "deregistrationDelaySeconds", "deregistration-delay", msg::kDeregistrationDelay, Unit::Duration, 0, kHour};

constexpr Field kLaunchHookNameField = wordsField("launchHookName", msg::kLaunchHookName);
constexpr Field kTerminateHookNameField = wordsField("terminateHookName", msg::kTerminateHookName);

}  // namespace

Inputs inputsOf(GroupSettings& group) {
  return {{kDefaultCooldownField, group.defaultCooldownSeconds},
          {kGroupWarmupField, group.warmupSeconds},
          {kLaunchHookField, group.launchHookSeconds},
          {kLaunchTimeoutField, group.launchHookTimeoutSeconds},
          {kLaunchResultField, group.launchHookResult},
          {kDeregistrationField, group.deregistrationDelaySeconds},
          {kTerminateHookField, group.terminateHookSeconds},
          {kTerminateTimeoutField, group.terminateHookTimeoutSeconds},
          {kLaunchHookNameField, group.launchHookName},
          {kTerminateHookNameField, group.terminateHookName}};
}

Lifecycle lifecycleOf(const Timing& timing, const GroupSettings& group) {
  const auto until = [](std::optional<Seconds> hook, Seconds timeout) {
    return hook ? std::optional(std::min(*hook, timeout)) : hook;
  };
  return {.startSeconds = timing.startSeconds,
          .launchHookSeconds = until(group.launchHookSeconds, group.launchHookTimeoutSeconds),
          .launchIsAbandoned =
              group.launchHookSeconds > group.launchHookTimeoutSeconds && group.launchHookResult == HookResult::Abandon,
          .drainSeconds = group.deregistrationDelaySeconds,
          .terminateHookSeconds = until(group.terminateHookSeconds, group.terminateHookTimeoutSeconds),
          .stopSeconds = timing.stopSeconds,
          .settleSeconds = timing.settleSeconds};
}

CooldownStart cooldownStartOfScaleIn(const Lifecycle& lifecycle, const Model& model) {
  if (lifecycle.drainSeconds) {
    if (model.drainCooldown == DrainCooldown::AtStart) return {CooldownTrigger::DrainingBegan, 0};
    return {CooldownTrigger::DrainingEnded, *lifecycle.drainSeconds};
  }
  if (lifecycle.terminateHookSeconds) return {CooldownTrigger::HookEnded, *lifecycle.terminateHookSeconds};
  return {CooldownTrigger::Terminated, lifecycle.stopSeconds};
}

}  // namespace scalecalc
