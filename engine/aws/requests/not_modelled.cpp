#include "engine/aws/requests/not_modelled.h"

#include "engine/words/catalog/service.h"

namespace scalecalc {

namespace {

constexpr Choice kFeatures[] = {
    {"capacityProviders", msg::kNoCapacityProviders, Feature::CapacityProviders},
    {"predictivePolicies", msg::kNoPredictivePolicies, Feature::PredictivePolicies},
    {"instanceWeights", msg::kNoInstanceWeights, Feature::InstanceWeights},
    {"warmPools", msg::kNoWarmPools, Feature::WarmPools},
    {"scaleInProtection", msg::kNoScaleInProtection, Feature::ScaleInProtection},
    {"alarmActionsOnOk", msg::kNoAlarmActionsOnOk, Feature::AlarmActionsOnOk},
    {"disabledAlarmActions", msg::kNoDisabledAlarmActions, Feature::DisabledAlarmActions},
    {"compositeAlarms", msg::kNoCompositeAlarms, Feature::CompositeAlarms},
    {"anomalyAlarms", msg::kNoAnomalyAlarms, Feature::AnomalyAlarms},
    {"alarmWindows", msg::kNoAlarmWindows, Feature::AlarmWindows},
    {"otherAlarms", msg::kNoOtherAlarms, Feature::OtherAlarms},
    {"metricMath", msg::kNoMetricMath, Feature::MetricMath},
    {"disabledPolicies", msg::kNoDisabledPolicies, Feature::DisabledPolicies},
    {"otherPolicies", msg::kNoOtherPolicies, Feature::OtherPolicies},
    {"severalHooks", msg::kNoSeveralHooks, Feature::SeveralHooks},
    {"otherSuspensions", msg::kNoOtherSuspensions, Feature::OtherSuspensions},
};
static_assert(std::size(kFeatures) == NotModelled().features.size());

}  // namespace

Text NotModelled::caution() const {
  std::vector<Text> labels;
  for (const Choice& each : kFeatures) {
    if (features[each.value]) labels.emplace_back(each.label);
  }
  return labels.empty() ? Text() : msg::kNotModelled(joined(labels, {"; ", "、"}));
}

std::vector<std::string_view> NotModelled::names() const {
  std::vector<std::string_view> keys;
  for (const Choice& each : kFeatures) {
    if (features[each.value]) keys.push_back(each.key);
  }
  return keys;
}

std::span<const Choice> featureNames() { return kFeatures; }

}  // namespace scalecalc
