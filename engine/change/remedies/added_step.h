#pragma once

#include "engine/scenario/scenario.h"

namespace scalecalc::remedy {

// How a step policy that a remedy adds adjusts the count: by a percentage, under a cooldown that outlasts the lag, so
// that it does not act again on datapoints from before its last action.
inline Adjusting adjustingByPercent(const AlarmSettings& alarm, Platform platform) {
  constexpr Seconds kCooldownSeconds = 3 * kMinute;
  Adjusting adjusting{.alarm = alarm, .adjustmentType = AdjustmentType::Percent};
  if (traitsOf(platform).policiesHaveCooldowns) adjusting.cooldownSeconds = kCooldownSeconds;
  return adjusting;
}

}  // namespace scalecalc::remedy
