#pragma once

#include <bitset>

#include "engine/base/input/field.h"

namespace scalecalc {

// What can be read from a service's files and changes how it scales, but has no part in the model.
enum class Feature {
  CapacityProviders,
  PredictivePolicies,
  InstanceWeights,
  WarmPools,
  ScaleInProtection,
  AlarmActionsOnOk,
  DisabledAlarmActions,
  CompositeAlarms,
  AnomalyAlarms,
  AlarmWindows,
  OtherAlarms,
  MetricMath,
  DisabledPolicies,
  OtherPolicies,
  SeveralHooks,
  OtherSuspensions,
};

struct NotModelled {
  std::bitset<static_cast<int>(Feature::OtherSuspensions) + 1> features;
  bool operator==(const NotModelled&) const = default;

  void add(Feature feature, bool present = true) {
    if (present) features.set(static_cast<std::size_t>(feature));
  }
  bool has(Feature feature) const { return features[static_cast<std::size_t>(feature)]; }
  // Empty if there is nothing to say.
  Text caution() const;
  std::vector<std::string_view> names() const;
};

// In the order of `Feature`.
std::span<const Choice> featureNames();

}  // namespace scalecalc
