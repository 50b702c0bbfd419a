#pragma once

#include "engine/files/export/writers.h"
#include "tests/engine/described.h"

namespace scalecalc {

// The result, or else the problem.
inline Json replayOf(const std::vector<Json>& files, Json request = Json::object()) {
  put(request, "files", files);
  return ask("replay", request);
}

inline const std::string kAccount = "111122223333";

inline std::string arnOfPolicy(const ServiceSettings& settings, const std::string& name) {
  const std::string owner = settings.platform == Platform::Ecs ? "resource/ecs/" + settings.resourceId()
                                                               : "autoScalingGroupName/" + settings.name;
  return "arn:aws:autoscaling:eu-west-1:" + kAccount + ":scalingPolicy:1:" + owner + ":policyName/" + name;
}

// What AWS's describe calls would give for the settings, all in one object.
inline Json describedAs(const ServiceSettings& settings) {
  const char* lists[] = {
      "ScalableTargets", "AutoScalingGroups",
      "LifecycleHooks",  "ScalingPolicies",
      "MetricAlarms",    settings.platform == Platform::Ecs ? "ScheduledActions" : "ScheduledUpdateGroupActions"};
  Json described;
  for (const Resource& resource : settings.resources) {
    Json item = resource.request;
    if (resource.kind != Resource::Kind::Alarm) item.update(ownerMembersOf(settings));
    if (resource.kind == Resource::Kind::Policy) put(item, "PolicyARN", arnOfPolicy(settings, resource.name));
    for (const std::string_view list : kActionLists) {
      if (!item.contains(list)) continue;
      for (Json& action : item[list])
        action = action.is_string() ? action : Json(arnOfPolicy(settings, textIn(action, "Policy")));
    }
    push(described[lists[static_cast<int>(resource.kind)]], item);
  }
  return described;
}

inline std::string ecsActivity(const std::string& time, int to, const std::string& alarm,
                               const std::string& more = "") {
  return "{'ServiceNamespace': 'ecs', 'ResourceId': 'service/c/web', 'Description': 'Setting desired count to " +
         std::to_string(to) + ".', 'StartTime': '2026-11-12T" + time +
         ":00Z', 'Cause': 'monitor alarm TargetTracking-service/c/web-Alarm" + alarm +
         "-1 in state ALARM triggered policy cpu'" + more + "}";
}

inline const std::string kCpuPolicy =
    "{'ScalingPolicies': [{'ServiceNamespace': 'ecs', 'ResourceId': 'service/c/web', 'PolicyName': 'cpu', 'PolicyType': 'TargetTrackingScaling', "
    "'TargetTrackingScalingPolicyConfiguration': {'TargetValue': 50, 'ScaleOutCooldown': 60, 'PredefinedMetricSpecification': {'PredefinedMetricType': 'ECSServiceAverageCPUUtilization'}}}]}";

inline const std::string kTemplate =
    "{'Parameters': {'Most': {'Type': 'Number'}, 'Env': {'Type': 'String', 'Default': 'prod'}}, 'Mappings': {'Sizes': {'prod': {'Least': 3}}}, 'Conditions': {'Dev': {'Fn::Equals': [{'Ref': 'Env'}, 'dev']}}, 'Resources': {"
    "'Target': {'Type': 'AWS::ApplicationAutoScaling::ScalableTarget', 'Properties': {'ServiceNamespace': 'ecs', 'ResourceId': {'Fn::Sub': 'service/${Env}/web'}, 'MinCapacity': {'Fn::FindInMap': ['Sizes', {'Ref': 'Env'}, 'Least']}, 'MaxCapacity': {'Ref': 'Most'}}},"
    "'Up': {'Type': 'AWS::ApplicationAutoScaling::ScalingPolicy', 'Properties': {'PolicyType': 'StepScaling', 'ScalingTargetId': {'Ref': 'Target'}, 'StepScalingPolicyConfiguration': {'Cooldown': {'Fn::If': ['Dev', 0, 90]}, 'StepAdjustments': [{'MetricIntervalLowerBound': 0, 'ScalingAdjustment': 2}]}}},"
    "'High': {'Type': 'AWS::CloudWatch::Alarm', 'Properties': {'MetricName': 'CPUUtilization', 'ComparisonOperator': 'GreaterThanThreshold', 'Threshold': '75', 'Period': 60, 'EvaluationPeriods': 2, 'AlarmActions': [{'Ref': 'Up'}]}}}}";

inline const std::string kTerraformPlan =
    "{'format_version': '1.2', 'planned_values': {'root_module': {'child_modules': [{'address': 'module.app', 'resources': ["
    "{'address': 'module.app.aws_appautoscaling_target.t', 'type': 'aws_appautoscaling_target', 'name': 't', 'values': {'min_capacity': 2, 'max_capacity': 9, 'service_namespace': 'ecs'}},"
    "{'address': 'module.app.aws_appautoscaling_policy.p', 'type': 'aws_appautoscaling_policy', 'name': 'p', 'values': {'name': 'down', 'policy_type': 'StepScaling', 'target_tracking_scaling_policy_configuration': [], "
    "'step_scaling_policy_configuration': [{'adjustment_type': 'ChangeInCapacity', 'cooldown': null, 'step_adjustment': [{'metric_interval_lower_bound': '', 'metric_interval_upper_bound': '0', 'scaling_adjustment': -1}]}]}},"
    "{'address': 'module.app.aws_cloudwatch_metric_alarm.a', 'type': 'aws_cloudwatch_metric_alarm', 'name': 'a', 'values': {'alarm_name': 'low', 'metric_name': 'CPUUtilization', 'comparison_operator': 'LessThanThreshold', 'threshold': 20, 'period': 300, 'evaluation_periods': 3, 'datapoints_to_alarm': 0}}]}]}},"
    "'configuration': {'root_module': {'module_calls': {'app': {'module': {'resources': [{'address': 'aws_cloudwatch_metric_alarm.a', 'expressions': {'alarm_actions': {'references': ['aws_appautoscaling_policy.p.arn', 'aws_appautoscaling_policy.p']}}}]}}}}}}";

inline const std::string kGroupActivities =
    "{'Activities': [{'AutoScalingGroupName': 'g', 'StartTime': '2026-11-12T12:00:20.5Z', 'Cause': 'At 2026-11-12T12:00:05Z a user request update of AutoScalingGroup constraints to min: 1, max: 9, desired: 3 changing the desired capacity from 1 to 3.  At 2026-11-12T12:00:15Z an instance was started, increasing the capacity from 1 to 3.'},"
    "{'AutoScalingGroupName': 'g', 'StartTime': '2026-11-12T12:00:21Z', 'Cause': 'At 2026-11-12T12:00:05Z a user request update of AutoScalingGroup constraints to min: 1, max: 9, desired: 3 changing the desired capacity from 1 to 3.  At 2026-11-12T12:00:16Z a monitor alarm hot in state ALARM triggered policy up changing the desired capacity from 3 to 5.'}]}";

}  // namespace scalecalc
