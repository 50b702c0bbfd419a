#pragma once

#include <optional>
#include <span>

#include "engine/base/arithmetic.h"

namespace scalecalc {

enum class AdjustmentType { Change, Exact, Percent };

// The bounds are offsets from the alarm's threshold, and a missing one is infinite.
struct StepAdjustment {
  std::optional<Micro> lower;
  std::optional<Micro> upper;
  Count adjustment = 0;
  bool operator==(const StepAdjustment&) const = default;
};

// Above the threshold a step is [lower, upper), and below it (lower, upper]. On it, the alarm's direction decides.
[[gnu::always_inline]] constexpr const StepAdjustment* stepFor(std::span<const StepAdjustment> steps, Micro offset,
                                                               bool alarmIsHigh) {
  const bool above = offset > 0 || (offset == 0 && alarmIsHigh);
  for (const StepAdjustment& step : steps) {
    const bool pastLower = !step.lower || offset > *step.lower || (above && offset == *step.lower);
    const bool shortOfUpper = !step.upper || offset < *step.upper || (!above && offset == *step.upper);
    if (pastLower && shortOfUpper) return &step;
  }
  return nullptr;
}

// A percentage is cut towards zero, but never to nothing nor under `leastMagnitude`.
[[gnu::always_inline]] constexpr Count adjustedCount(Count count, AdjustmentType type, Count adjustment,
                                                     Count leastMagnitude = 1) {
  if (type == AdjustmentType::Exact) return adjustment;
  if (type == AdjustmentType::Change || adjustment == 0) return std::max<Count>(count + adjustment, 0);
  const Count magnitude = std::max(count * (adjustment < 0 ? -adjustment : adjustment) / 100, leastMagnitude);
  return std::max<Count>(adjustment < 0 ? count - magnitude : count + magnitude, 0);
}

}  // namespace scalecalc
