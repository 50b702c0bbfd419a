#include "engine/aws/policies/adjusting.h"

#include "engine/aws/policies/policy.h"
#include "engine/base/by_enum.h"
#include "engine/base/input/field_makers.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/reasons.h"

namespace scalecalc {

namespace {

constexpr Choice kAdjustmentTypes[] = {{"ChangeInCapacity", msg::kByCount, AdjustmentType::Change},
                                       {"ExactCapacity", msg::kToCount, AdjustmentType::Exact},
                                       {"PercentChangeInCapacity", msg::kByPercent, AdjustmentType::Percent}};
constexpr Field kAdjustmentTypeField = choiceField("adjustmentType", msg::kAdjustmentType, kAdjustmentTypes);
constexpr Field kMagnitudeField = countField("minAdjustmentMagnitude", msg::kLeastMagnitude, 1);

}  // namespace

Input Adjusting::typeInput() { return {kAdjustmentTypeField, adjustmentType}; }
Input Adjusting::magnitudeInput() { return {kMagnitudeField, minAdjustmentMagnitude}; }

Checked<void> Adjusting::checkAdjusting(const Model& model) const {
  if (minAdjustmentMagnitude && adjustmentType != AdjustmentType::Percent)
    return refuse(kMagnitudeField.key, msg::kMagnitudeNeedsPercent);
  const auto checked = checkAlarm(alarm, model);
  return checked ? checked : refuse(memberPlace("alarm", checked.error().place), checked.error().reason);
}

std::pair<Adjusting, Count> Adjusting::adjustingLike(const Policy& other) {
  const Adjusting* given = other.adjusting();
  if (given == nullptr) {
    const Micro level = alarmsOf(other, modelOf({})).front().settings.threshold;
    return {{.alarm = {Comparison::Above, std::min(level / 5 * 7, kMostAmount)}}, 1};
  }
  const auto* simple = other.as<SimpleScaling>();
  const auto* stepped = other.as<StepScaling>();
  const Count firstStep = stepped != nullptr && !stepped->steps.empty() ? stepped->steps.front().adjustment : 1;
  return {{given->alarm, given->adjustmentType, given->minAdjustmentMagnitude},
          simple != nullptr ? simple->adjustment : firstStep};
}

Text Adjusting::arithmeticOf(Count adjustment, const Reason& reason) const {
  if (adjustmentType == AdjustmentType::Exact) return msg::kExactSum(reason.wanted);
  const char* unit = adjustmentType == AdjustmentType::Percent ? " %" : "";
  return msg::kChangeSum(reason.basis, (adjustment < 0 ? "− " : "+ ") + groupedDigits(std::abs(adjustment)) + unit,
                         reason.wanted);
}

Reach Adjusting::reachOfAdjustment(Count adjustment, const Bounds& bounds) const {
  // Missing data may set the alarm off where no reading can.
  if (!canGoOff(bounds.readings) && alarm.treatMissingData != MissingData::Breaching) return {};
  if (adjustmentType == AdjustmentType::Exact)
    return {.adds = adjustment > bounds.counts.low, .removes = adjustment < bounds.counts.high};
  return {.adds = adjustment > 0, .removes = adjustment < 0};
}

Json Adjusting::adjustingRequest() const {
  Json configuration;
  put(configuration, "AdjustmentType", entryFor(kAdjustmentTypes, adjustmentType).key);
  if (minAdjustmentMagnitude) put(configuration, "MinAdjustmentMagnitude", *minAdjustmentMagnitude);
  if (cooldownSeconds) put(configuration, "Cooldown", *cooldownSeconds);
  return configuration;
}

Adjusting Adjusting::adjustingFrom(const Json& configuration) {
  Adjusting read{.cooldownSeconds = wholeIn(configuration, "Cooldown")};
  if (const Choice* type = choiceNamed(kAdjustmentTypes, textIn(configuration, "AdjustmentType")))
    read.adjustmentType = static_cast<AdjustmentType>(type->value);
  const auto magnitude = wholeIn(configuration, "MinAdjustmentMagnitude");
  if (read.adjustmentType == AdjustmentType::Percent && magnitude > 0) read.minAdjustmentMagnitude = magnitude;
  return read;
}

}  // namespace scalecalc
