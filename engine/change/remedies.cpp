#include "engine/change/remedies.h"

namespace scalecalc::remedy {

std::span<const Remedy* const> all() {
  static constexpr const Remedy* kAll[] = {
      &kScaleInCooldown, &kScaleOutCooldown, &kWarmup,         &kTarget,       &kMaximum,
      &kMinimum,         &kStepScaleOut,     &kTrackRequests,  &kFastMetrics,  &kStepScaleIn,
      &kRaiseMinimum,    &kLowerMaximum,     &kCustomScaler,   &kLowerMinimum, &kSpareHosts,
      &kHostStep,        &kBinpack,          &kPredictive,     &kStartTime,    &kHealthCheck,
      &kKeepCount,       &kLargerActions,    &kStepsForSimple, &kWakeOnDepth,  &kFillAtZero};
  return kAll;
}

const Remedy* named(std::string_view name) {
  const auto found = std::ranges::find_if(all(), [&](const Remedy* each) { return sameKey(each->name, name); });
  return found != all().end() ? *found : nullptr;
}

Changes worthTrying(const Today& today) {
  Changes changes;
  if (!today.outcome.workload.knowsNeed || metricWithoutData(today.scenario) != nullptr) return changes;
  for (const Remedy* each : all()) {
    if (each->worthTrying != nullptr) std::ranges::move(each->worthTrying(today), std::back_inserter(changes));
  }
  return changes;
}

}  // namespace scalecalc::remedy
