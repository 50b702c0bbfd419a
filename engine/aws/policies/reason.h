#pragma once

#include <string_view>

#include "engine/base/series.h"

namespace scalecalc {

// Why the count changed at some moment, or did not. Where several waits apply, the one listed later is told.
enum class Why : std::uint8_t {
  NoPolicy,
  AlarmQuiet,
  BetweenThresholds,
  ScaleInDisabled,
  NoData,
  AlarmFilling,
  LowAlarmFilling,
  NoStepApplies,
  AtMinimum,
  HeldByForecast,
  AlreadyRemoved,
  OtherPolicyBlocks,
  OneFewerWouldPassTarget,
  AwaitingInvocation,
  ScaleInCooldown,
  WarmupHoldsScaleIn,
  Deployment,
  HighAlarmFilling,
  AlreadyEnough,
  ScaleOutCooldown,
  WarmupCounts,
  ActivityInProgress,
  SimpleCooldown,
  AtMaximum,
  Suspended,
  // What policies do.
  TrackedScaleOut,
  TrackedScaleIn,
  StepScaling,
  SimpleScaling,
  Forecast,
  // What schedules do.
  Scheduled,
  ScheduleSuspended,
  ScheduleRefused,
  // What events do.
  SetFromOutside,
  RefusedInCooldown,
  RefusedOutsideLimits,
  Unhealthy,
};
inline constexpr std::size_t kWhyCount = static_cast<std::size_t>(Why::Unhealthy) + 1;

constexpr bool isByPolicy(Why why) { return why < Why::Scheduled; }
// As results spell it: "lowAlarmFilling".
std::string_view nameOf(Why why);

// A reason with the figures behind it. Which of them are set depends on the reason.
struct Reason {
  Why why = Why::NoPolicy;
  int source = -1;  // The index of the policy, schedule or event.
  Micro metric = kMissing;
  Count basis = 0;   // The count that the arithmetic starts from, or the datapoints that an alarm has.
  Count wanted = 0;  // Its result, before any limit.
  Count limit = 0;   // The minimum or maximum that bears on it.
  Seconds untilSeconds = 0;
};

// One moment of a run: an evaluation of the alarms, a scheduled action or an event.
struct Decision {
  Seconds atSeconds = 0;
  Count from = 0;
  Count to = 0;
  Reason reason;
};

}  // namespace scalecalc
