#pragma once

#include "engine/aws/model.h"
#include "engine/base/arithmetic.h"

namespace scalecalc {

// From an ECS scale-in to the end of its cooldown, which counts in whole minutes from the tasks' stop.
constexpr Seconds scaleInHoldSeconds(Seconds stopSeconds, Seconds cooldownSeconds) {
  return stopSeconds + roundUpTo(cooldownSeconds, kMinute);
}

// From an ECS scale-out to the end of its cooldown, which counts from the end of its activity.
constexpr Seconds scaleOutHoldSeconds(Seconds activitySeconds, Seconds cooldownSeconds) {
  return activitySeconds + cooldownSeconds;
}

// An alarm that stays on invokes its policy again at the first evaluation this long after the last time.
constexpr Seconds invocationSpacingSeconds(const Model& model) {
  return roundUpTo(model.alarmRepeatSeconds, std::min(model.periodSeconds, kMinute));
}

// From one action to the next, which needs the hold to be over and the alarm to invoke the policy.
constexpr Seconds actionIntervalSeconds(Seconds holdSeconds, const Model& model) {
  return roundUpTo(std::max<Seconds>(holdSeconds, 1), invocationSpacingSeconds(model));
}

}  // namespace scalecalc
