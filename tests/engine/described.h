#pragma once

#include "engine/base/text/format.h"
#include "engine/files/tables/rows.h"
#include "tests/engine/commands.h"

// Files as a host hands them to the engine, and parts of one ECS service as the AWS CLI describes them.
namespace scalecalc {

// Single quotes stand for double.
inline Json jsonFile(std::string text) {
  std::ranges::replace(text, '\'', '"');
  return {{"name", "file.json"}, {"texts", Json::array({{{"text", text}}})}};
}

inline Json tableFile(std::string text, char separator = ',', const std::string& name = "file.csv") {
  std::ranges::replace(text, separator, kCellEnd);
  std::ranges::replace(text, '\n', kRowEnd);
  return {{"name", name}, {"rows", Json::array({text})}, {"separator", std::string(1, separator)}};
}

// A row for each minute from noon on 12 November 2026.
inline Json minutesFile(const std::string& header, const std::vector<std::string>& rows) {
  std::string text = "time," + header;
  for (std::size_t minute = 0; minute < rows.size(); ++minute)
    text += "\n" +
            isoInstant(typedInstant("2026-11-12T12:00Z")->epochSeconds() + static_cast<Seconds>(minute) * kMinute) +
            "," + rows[minute];
  return tableFile(text);
}

// Each part is a file, so parts can be added together.
struct Described {
  std::vector<Json> files;

  Described operator+(const Described& more) const {
    Described sum = *this;
    sum.files.insert(sum.files.end(), more.files.begin(), more.files.end());
    return sum;
  }
};

namespace described {

inline Described part(const std::string& list, const std::string& members) {
  return {{jsonFile(
      "{'" + list +
      "': [{'ServiceNamespace': 'ecs', 'ResourceId': 'service/c/web', 'ScalableDimension': 'ecs:service:DesiredCount', " +
      members + "}]}")}};
}

inline Described limits(int min = 10, int max = 100) {
  return part("ScalableTargets", "'MinCapacity': " + std::to_string(min) + ", 'MaxCapacity': " + std::to_string(max));
}

inline std::string predefined(const std::string& type) {
  return "{'PredefinedMetricSpecification': {'PredefinedMetricType': '" + type + "'}}";
}

// A policy that holds CPU at 50, with `patch` laid over its configuration.
inline Described tracking(const std::string& patch = "{}", const std::string& name = "cpu") {
  Json configuration = json("{'TargetValue': 50, 'ScaleOutCooldown': 60, 'ScaleInCooldown': 180}");
  configuration.merge_patch(json(patch));
  if (!configuration.contains("CustomizedMetricSpecification") &&
      !configuration.contains("PredefinedMetricSpecification"))
    configuration.merge_patch(json(predefined("ECSServiceAverageCPUUtilization")));
  return part("ScalingPolicies",
              "'PolicyName': '" + name +
                  "', 'PolicyType': 'TargetTrackingScaling', 'TargetTrackingScalingPolicyConfiguration': " +
                  printJson(configuration));
}

inline std::string policyArn(const std::string& name) {
  return "arn:aws:autoscaling:eu-west-1:111122223333:scalingPolicy:1:resource/ecs/service/c/web:policyName/" + name;
}

inline Described steps(const std::string& name, const std::string& adjustments) {
  return part(
      "ScalingPolicies",
      "'PolicyName': '" + name + "', 'PolicyARN': '" + policyArn(name) +
          "', 'PolicyType': 'StepScaling', 'StepScalingPolicyConfiguration': {'AdjustmentType': 'ChangeInCapacity', 'Cooldown': 300, 'StepAdjustments': [" +
          adjustments + "]}");
}

// `side` is "Lower" or "Upper", and that bound is the threshold itself.
inline Described step(const std::string& name, const std::string& side, int adjustment) {
  return steps(name, "{'MetricInterval" + side + "Bound': 0, 'ScalingAdjustment': " + std::to_string(adjustment) + "}");
}

// `comparison` is "Greater" or "Less".
inline Described cpuAlarm(const std::string& policy, const std::string& comparison, int threshold) {
  return {{jsonFile(
      "{'MetricAlarms': [{'AlarmName': '" + policy +
      "', 'Namespace': 'AWS/ECS', 'MetricName': 'CPUUtilization', 'Statistic': 'Average', 'Period': 60, 'EvaluationPeriods': 1, 'Dimensions': [{'Name': 'ClusterName', 'Value': 'c'}, {'Name': 'ServiceName', 'Value': 'web'}], 'ComparisonOperator': '" +
      comparison + "ThanThreshold', 'Threshold': " + std::to_string(threshold) + ", 'AlarmActions': ['" +
      policyArn(policy) + "']}]}")}};
}

inline Described schedule(const std::string& name, const std::string& cron, const std::string& action) {
  return part("ScheduledActions", "'ScheduledActionName': '" + name + "', 'Schedule': 'cron(" + cron +
                                      ")', 'Timezone': 'Asia/Tokyo', 'ScalableTargetAction': {" + action + "}");
}

}  // namespace described
}  // namespace scalecalc
