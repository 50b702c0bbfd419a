#pragma once

#include "engine/diagnose/rule.h"

namespace scalecalc::rule {

extern const Rule kInvalidSettings;
extern const Rule kCannotScaleOut;
extern const Rule kCannotWake;
extern const Rule kTooFewToWake;
extern const Rule kQueueAsleep;
extern const Rule kLaunchesAbandoned;
extern const Rule kMetricIgnoresCount;
extern const Rule kRetriesOvershoot;
extern const Rule kMaximumReached;
extern const Rule kMinimumNeverRestored;
extern const Rule kPolicyBlocksScaleIn;
extern const Rule kCannotScaleIn;
extern const Rule kFlapping;
extern const Rule kStuckAboveMinimum;
extern const Rule kHeldByDeployment;
extern const Rule kHeldBySuspension;
extern const Rule kHeldByCooldown;
extern const Rule kUnreachableStep;
extern const Rule kThinHeadroom;
extern const Rule kCooldownOmitted;
extern const Rule kScheduleNeverRuns;
extern const Rule kScheduleNeverRestored;
extern const Rule kMemoryHoldsScaleIn;
extern const Rule kNotModelled;
extern const Rule kSuspectInput;
extern const Rule kSlowerScaleOut;
extern const Rule kSlowerScaleIn;
extern const Rule kLessHeadroom;

// In the order that they are told.
inline std::span<const Rule* const> all() {
  static constexpr const Rule* kAll[] = {
      &kInvalidSettings,     &kCannotScaleOut,        &kCannotWake,         &kTooFewToWake,      &kQueueAsleep,
      &kLaunchesAbandoned,   &kMetricIgnoresCount,    &kRetriesOvershoot,   &kMaximumReached,    &kMinimumNeverRestored,
      &kPolicyBlocksScaleIn, &kCannotScaleIn,         &kFlapping,           &kStuckAboveMinimum, &kHeldByDeployment,
      &kHeldBySuspension,    &kHeldByCooldown,        &kUnreachableStep,    &kThinHeadroom,      &kCooldownOmitted,
      &kScheduleNeverRuns,   &kScheduleNeverRestored, &kMemoryHoldsScaleIn, &kNotModelled,       &kSuspectInput,
      &kSlowerScaleOut,      &kSlowerScaleIn,         &kLessHeadroom};
  return kAll;
}

}  // namespace scalecalc::rule
