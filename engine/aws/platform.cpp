#include "engine/aws/platform.h"

#include "engine/words/catalog/group.h"
#include "engine/words/catalog/model.h"
#include "engine/words/catalog/ranges.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

constexpr PlatformTraits kEcsTraits{
    .words = {.owner = msg::kEcsService,
              .ownerName = msg::kService,
              .unit = msg::kTaskWord,
              .oneUnit = msg::kOneTask,
              .manyUnits = msg::kManyTasks,
              .unitsTitle = msg::kTasksColumn,
              .startTime = msg::kStartTime,
              .startDoubt = msg::kDoubtTaskStart},
    .names = {.key = "ecs",
              .owner = "service",
              .inPolicyArn = "resource/ecs/",
              .minimumKey = "MinCapacity",
              .maximumKey = "MaxCapacity",
              .scheduleKey = "Schedule",
              .timeZoneKey = "Timezone",
              .command = "application-autoscaling",
              .describePolicies = "describe-scaling-policies",
              .deletePolicy = "delete-scaling-policy",
              .putSchedule = "put-scheduled-action",
              .describedOwners = "services",
              .targetGroupsQuery = "services[].loadBalancers[?targetGroupArn][].[targetGroupArn]",
              .terraformPrefix = "aws_appautoscaling_",
              .terraformSchedule = "scheduled_action",
              .terraformMinimum = "min_capacity",
              .terraformMaximum = "max_capacity",
              .cloudFormationPolicy = "AWS::ApplicationAutoScaling::ScalingPolicy",
              .cloudFormationOwnerKey = "ScalingTargetId",
              .defaultPolicyType = "StepScaling"},
    .hasScalableTarget = true,
    .policiesHaveCooldowns = true,
    .enforcesLimits = false,
    .suspensionStopsFleet = false,
    .actsOnMissingData = false,
    .countReportsAtZero = false,
    .hasDeployments = true,
    .startsReplacementFirst = true,
    .hasHighResolutionMetrics = true,
    .hasBasicMonitoring = false,
    .hasListPrices = true,
    .launchesPerMinute = 500,
    .quota = kAwsMostTasks,
    .cron = CronDialect::SixFields,
    .schedulesSetDesired = false,
    .scheduleRunsAtEndTime = true,
    .schedulesGoByStartTime = false,
    .mostScheduleDelaySeconds = 60,
    .logsCountBefore = false,
    .activityEndsWhenServing = true};

constexpr PlatformTraits kEc2Traits{.words = {.owner = msg::kEc2Group,
                                              .ownerName = msg::kGroupName,
                                              .unit = msg::kInstanceWord,
                                              .oneUnit = msg::kOneInstance,
                                              .manyUnits = msg::kManyInstances,
                                              .unitsTitle = msg::kInstancesColumn,
                                              .startTime = msg::kLaunchTime,
                                              .startDoubt = msg::kDoubtLaunch},
                                    .names = {.key = "ec2",
                                              .owner = "group",
                                              .inPolicyArn = "autoScalingGroupName/",
                                              .minimumKey = "MinSize",
                                              .maximumKey = "MaxSize",
                                              .scheduleKey = "Recurrence",
                                              .timeZoneKey = "TimeZone",
                                              .command = "autoscaling",
                                              .describePolicies = "describe-policies",
                                              .deletePolicy = "delete-policy",
                                              .putSchedule = "put-scheduled-update-group-action",
                                              .describedOwners = "AutoScalingGroups",
                                              .targetGroupsQuery = "AutoScalingGroups[].TargetGroupARNs[].[@]",
                                              .terraformPrefix = "aws_autoscaling_",
                                              .terraformSchedule = "schedule",
                                              .terraformMinimum = "min_size",
                                              .terraformMaximum = "max_size",
                                              .cloudFormationPolicy = "AWS::AutoScaling::ScalingPolicy",
                                              .cloudFormationOwnerKey = "AutoScalingGroupName",
                                              .defaultPolicyType = "SimpleScaling"},
                                    .hasScalableTarget = false,
                                    .policiesHaveCooldowns = false,
                                    .enforcesLimits = true,
                                    .suspensionStopsFleet = true,
                                    .actsOnMissingData = true,
                                    .countReportsAtZero = true,
                                    .hasDeployments = false,
                                    .startsReplacementFirst = false,
                                    .hasHighResolutionMetrics = false,
                                    .hasBasicMonitoring = true,
                                    .hasListPrices = false,
                                    .launchesPerMinute = std::nullopt,
                                    .quota = std::nullopt,
                                    .cron = CronDialect::FiveFields,
                                    .schedulesSetDesired = true,
                                    .scheduleRunsAtEndTime = false,
                                    .schedulesGoByStartTime = true,
                                    .mostScheduleDelaySeconds = 120,
                                    .logsCountBefore = true,
                                    .activityEndsWhenServing = false};

}  // namespace

const PlatformTraits& traitsOf(Platform platform) { return platform == Platform::Ecs ? kEcsTraits : kEc2Traits; }

std::string cronExpression(const std::string& fields, Platform platform) {
  return traitsOf(platform).cron == CronDialect::SixFields ? "cron(" + fields + ")" : fields;
}

bool isPastQuota(Count count, Platform platform) { return count > traitsOf(platform).quota.value_or(kNever); }

}  // namespace scalecalc
