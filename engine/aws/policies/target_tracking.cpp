#include "engine/aws/policies/target_tracking.h"

#include "engine/aws/policies/shared_fields.h"
#include "engine/base/input/field_makers.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/reasons.h"

namespace scalecalc {

namespace {

constexpr Field kPolicyTargetField = requiredField(field::kTarget);
constexpr Field kNoScaleInField = switchField("disableScaleIn", msg::kDisableScaleIn);

Pick pickOf(ScaleOutDatapoint datapoint) {
  if (datapoint == ScaleOutDatapoint::Highest) return Pick::Highest;
  return datapoint == ScaleOutDatapoint::Latest ? Pick::Latest : Pick::Mean;
}

}  // namespace

Inputs TargetTracking::inputs(const PolicyContext& context) {
  if (context.platform == Platform::Ec2)
    return {{kPolicyTargetField, target}, {kNoScaleInField, disableScaleIn}, warmupInput(warmupSeconds, context)};
  return {{kPolicyTargetField, target},
          {field::kScaleOutCooldown, scaleOutCooldownSeconds},
          {field::kScaleInCooldown, scaleInCooldownSeconds},
          {kNoScaleInField, disableScaleIn}};
}

std::vector<PolicyAlarm> TargetTracking::alarms(const Model& model) const {
  const bool paired = model.countBasis == CountBasis::AtDatapoint;
  return {{AlarmRole::High,
           {Comparison::Above, target, model.periodSeconds, model.highAlarmDatapoints},
           pickOf(model.scaleOutDatapoint),
           paired},
          {AlarmRole::Low,
           {Comparison::Below, lowThreshold(target, model), model.periodSeconds, model.lowAlarmDatapoints},
           Pick::Highest,
           paired,
           !disableScaleIn}};
}

Waits TargetTracking::waits(const PolicyContext& context) const {
  if (context.platform == Platform::Ecs)
    return {Pacing::Cooldowns, scaleOutCooldownSeconds, scaleInCooldownSeconds, 0, true};
  return {Pacing::Warmup, 0, 0, warmupSecondsOf(warmupSeconds, context.group), true};
}

Text TargetTracking::arithmetic(const Reason& reason) const {
  // Enough decimals that the sum can be checked by hand.
  const Count basis = std::max<Count>(reason.basis, 1);
  int decimals = 2;
  for (Micro grain = 10'000; grain > 1 && countForTarget(basis, roundTo(reason.metric, grain), target) != reason.wanted;
       grain /= 10)
    ++decimals;
  return msg::kTrackedSum(basis, decimal(reason.metric, decimals), decimal(target, 6), reason.wanted);
}

std::string_view TargetTracking::configurationKey(Platform platform) {
  return platform == Platform::Ecs ? "TargetTrackingScalingPolicyConfiguration" : "TargetTrackingConfiguration";
}

Json TargetTracking::request(Platform platform, const Json& metricSpecification) const {
  Json configuration;
  put(configuration, "TargetValue", amountJson(target));
  configuration.update(metricSpecification);
  if (platform == Platform::Ecs) {
    put(configuration, "ScaleOutCooldown", scaleOutCooldownSeconds);
    put(configuration, "ScaleInCooldown", scaleInCooldownSeconds);
  }
  put(configuration, "DisableScaleIn", disableScaleIn);
  Json json;
  put(json, configurationKey(platform), std::move(configuration));
  if (warmupSeconds) put(json, "EstimatedInstanceWarmup", *warmupSeconds);
  return json;
}

Json TargetTracking::metricSpecificationIn(const Json& request, Platform platform) {
  const Json& configuration = member(request, configurationKey(platform));
  return configuration.is_null() ? Json::object() : configuration;
}

TargetTracking TargetTracking::fromRequest(const Json& request, Platform platform) {
  const Json& configuration = member(request, configurationKey(platform));
  return {std::max<Micro>(amountIn(configuration, "TargetValue").value_or(1), 1),
          wholeIn(configuration, "ScaleOutCooldown").value_or(kDefaultCooldownSeconds),
          wholeIn(configuration, "ScaleInCooldown").value_or(kDefaultCooldownSeconds),
          member(configuration, "DisableScaleIn") == true, wholeIn(request, "EstimatedInstanceWarmup")};
}

}  // namespace scalecalc
