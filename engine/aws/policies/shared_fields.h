#pragma once

#include "engine/aws/policies/kind.h"
#include "engine/base/input/field_makers.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {

// Inputs that several kinds of policy have.

namespace field {

inline constexpr Field kWarmup = durationField("warmupSeconds", msg::kWarmup, 0, kDay);
inline constexpr Field kCooldown = durationField("cooldownSeconds", msg::kCooldown, 0, kDay);
inline constexpr Field kAdjustment = requiredField(countField("adjustment", msg::kAdjustment, -kMostTasks));

}  // namespace field

inline Input warmupInput(std::optional<Seconds>& seconds, const PolicyContext& context) {
  return {field::kWarmup, seconds, warmupSecondsOf({}, context.group)};
}

inline Input cooldownInput(std::optional<Seconds>& seconds, const PolicyContext& context) {
  return {field::kCooldown, seconds, simpleCooldownSeconds({}, context.group)};
}

}  // namespace scalecalc
