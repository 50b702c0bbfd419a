#pragma once

#include "engine/aws/policies/kind.h"

namespace scalecalc {

// What step and simple policies share: an alarm of the user's own, and an adjustment.
struct Adjusting {
  AlarmSettings alarm;
  AdjustmentType adjustmentType = AdjustmentType::Change;
  std::optional<Count> minAdjustmentMagnitude;
  std::optional<Seconds> cooldownSeconds;
  bool operator==(const Adjusting&) const = default;

  Input typeInput();
  Input magnitudeInput();
  Checked<void> checkAdjusting(const Model& model) const;
  // The other's, if it has any, and the adjustment that it makes first.
  static std::pair<Adjusting, Count> adjustingLike(const Policy& other);

  [[gnu::always_inline]] Proposal proposalOf(Count adjustment, Why why, const Bases& bases) const {
    const Count change = adjustmentType == AdjustmentType::Exact ? adjustment - bases.desired : adjustment;
    if (change == 0) return {Direction::None, Why::NoStepApplies};
    const Count basis = change > 0 ? bases.ofScaleOut : bases.ofScaleIn;
    return {change > 0 ? Direction::Out : Direction::In, why, basis,
            adjustedCount(basis, adjustmentType, adjustment, minAdjustmentMagnitude.value_or(1))};
  }
  Text arithmeticOf(Count adjustment, const Reason& reason) const;

  Reach reachOfAdjustment(Count adjustment, const Bounds& bounds) const;
  // Whether any of these readings sets off its alarm.
  bool canGoOff(const Range& readings) const {
    return alarm.isBreachedBy(alarm.isHigh() ? readings.high : readings.low);
  }
  static std::optional<Micro> level() { return std::nullopt; }

  Json adjustingRequest() const;
  static Adjusting adjustingFrom(const Json& configuration);
};

}  // namespace scalecalc
