#include "engine/aws/policies/simple_scaling.h"

#include "engine/aws/policies/shared_fields.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {

Inputs SimpleScaling::inputs(const PolicyContext& context) {
  return {typeInput(), {field::kAdjustment, adjustment}, magnitudeInput(), cooldownInput(cooldownSeconds, context)};
}

Checked<void> SimpleScaling::check(const Model& model) const {
  if (adjustmentType == AdjustmentType::Exact && adjustment < 0) return refuse(field::kAdjustment.key, msg::kNegative);
  return checkAdjusting(model);
}

SimpleScaling SimpleScaling::like(const Policy& other) {
  const auto [adjusting, adjustment] = adjustingLike(other);
  return {adjusting, adjustment};
}

Waits SimpleScaling::waits(const PolicyContext& context) const {
  const Seconds seconds = simpleCooldownSeconds(cooldownSeconds, context.group);
  return {Pacing::SimpleCooldown, seconds, seconds, context.group.warmupSeconds.value_or(0)};
}

Json SimpleScaling::request(Platform /*platform*/, const Json& /*metricSpecification*/) const {
  Json json = adjustingRequest();
  put(json, "ScalingAdjustment", adjustment);
  return json;
}

SimpleScaling SimpleScaling::fromRequest(const Json& request, Platform /*platform*/) {
  return {adjustingFrom(request), wholeIn(request, "ScalingAdjustment").value_or(0)};
}

}  // namespace scalecalc
