#pragma once

#include "engine/diagnose/rule.h"

namespace scalecalc::rule {

extern const Rule kInvalidSettings;
extern const Rule kAlarmGetsNoData;
extern const Rule kInvertedPolicy;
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
extern const Rule kIdleMinimum;
extern const Rule kHeldByDeployment;
extern const Rule kHeldBySuspension;
extern const Rule kHeldByCooldown;
extern const Rule kUnreachableStep;
extern const Rule kCountReset;
extern const Rule kWrongResource;
extern const Rule kMetricTooSlow;
extern const Rule kStopsBusyWorkers;
extern const Rule kDeploymentStuck;
extern const Rule kHostsTooFew;
extern const Rule kHostsTooSlow;
extern const Rule kHostsStranded;
extern const Rule kForecastOnly;
extern const Rule kThinHeadroom;
extern const Rule kCooldownOmitted;
extern const Rule kScheduleNeverRuns;
extern const Rule kScheduleNeverRestored;
extern const Rule kMemoryHoldsScaleIn;
extern const Rule kSpotOnly;
extern const Rule kScheduleInUtc;
extern const Rule kTeamLimit;
extern const Rule kNotModelled;
extern const Rule kSuspectInput;
extern const Rule kSlowerScaleOut;
extern const Rule kSlowerScaleIn;
extern const Rule kLessHeadroom;

// In the order that they are told.
inline std::span<const Rule* const> all() {
  static constexpr const Rule* kAll[] = {&kInvalidSettings,     &kAlarmGetsNoData,   &kInvertedPolicy,
                                         &kCannotScaleOut,      &kCannotWake,        &kTooFewToWake,
                                         &kQueueAsleep,         &kLaunchesAbandoned, &kMetricIgnoresCount,
                                         &kRetriesOvershoot,    &kMaximumReached,    &kMinimumNeverRestored,
                                         &kPolicyBlocksScaleIn, &kCannotScaleIn,     &kFlapping,
                                         &kStuckAboveMinimum,   &kHeldByDeployment,  &kHeldBySuspension,
                                         &kHeldByCooldown,      &kIdleMinimum,       &kUnreachableStep,
                                         &kCountReset,          &kWrongResource,     &kMetricTooSlow,
                                         &kStopsBusyWorkers,    &kDeploymentStuck,   &kHostsTooFew,
                                         &kHostsTooSlow,        &kHostsStranded,     &kThinHeadroom,
                                         &kCooldownOmitted,     &kScheduleNeverRuns, &kScheduleNeverRestored,
                                         &kMemoryHoldsScaleIn,  &kForecastOnly,      &kSpotOnly,
                                         &kScheduleInUtc,       &kTeamLimit,         &kNotModelled,
                                         &kSuspectInput,        &kSlowerScaleOut,    &kSlowerScaleIn,
                                         &kLessHeadroom};
  return kAll;
}

// There must be one with that id.
inline const Rule& named(std::string_view id) { return **std::ranges::find(all(), id, &Rule::id); }

}  // namespace scalecalc::rule
