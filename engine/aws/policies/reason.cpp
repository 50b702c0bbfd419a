#include "engine/aws/policies/reason.h"

#include "engine/base/by_enum.h"

namespace scalecalc {

std::string_view nameOf(Why why) {
  constexpr std::string_view kNames[] = {"noPolicy",
                                         "alarmQuiet",
                                         "betweenThresholds",
                                         "scaleInDisabled",
                                         "noData",
                                         "alarmFilling",
                                         "lowAlarmFilling",
                                         "noStepApplies",
                                         "atMinimum",
                                         "heldByForecast",
                                         "alreadyRemoved",
                                         "otherPolicyBlocks",
                                         "oneFewerWouldPassTarget",
                                         "awaitingInvocation",
                                         "scaleInCooldown",
                                         "warmupHoldsScaleIn",
                                         "deployment",
                                         "highAlarmFilling",
                                         "alreadyEnough",
                                         "scaleOutCooldown",
                                         "warmupCounts",
                                         "activityInProgress",
                                         "simpleCooldown",
                                         "atMaximum",
                                         "suspended",
                                         "trackedScaleOut",
                                         "trackedScaleIn",
                                         "stepScaling",
                                         "simpleScaling",
                                         "forecast",
                                         "scheduled",
                                         "scheduleSuspended",
                                         "scheduleRefused",
                                         "setDesired",
                                         "refusedInCooldown",
                                         "refusedOutsideLimits",
                                         "unhealthy"};
  static_assert(std::size(kNames) == kWhyCount);
  return entryFor(kNames, why);
}

}  // namespace scalecalc
