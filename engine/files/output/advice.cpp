#include "engine/base/text/format.h"
#include "engine/files/output/log_record.h"
#include "engine/files/output/output.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

struct LookAlike {
  std::string_view marks;  // Any of these, separated by "|".
  Label what;
  std::string_view command;
  std::string_view groupCommand;  // Where it differs for EC2.
};

constexpr std::string_view kServicePolicies =
    "aws application-autoscaling describe-scaling-policies --service-namespace ecs --output json";
constexpr std::string_view kGroupPolicies = "aws autoscaling describe-policies --output json";
constexpr std::string_view kFetch = "scalecalc fetch --cluster CLUSTER --service SERVICE";

// The first that fits is taken, so what may quote another kind comes before it.
constexpr LookAlike kLookAlikes[] = {
    {"Terraform will perform|Terraform used the selected|OpenTofu will perform|+ resource \"|\"resource\":{\"aws_",
     msg::kLooksLikePlan, "terraform plan -out=tfplan && terraform show -json tfplan > plan.json"},
    {"aws-cdk-lib|aws_cdk|@aws-cdk/", msg::kLooksLikeCdk, "cdk synth > template.yaml"},
    {"SCALINGPOLICIES|DescribeScalingPolicies|DescribePolicies|TargetTrackingScaling|StepScaling|SimpleScaling|\"PolicyName\":\"",
     msg::kLooksLikePolicies, kServicePolicies, kGroupPolicies},
    {"\"PolicyARN\"", msg::kLooksLikePutPolicy, kServicePolicies, kGroupPolicies},
    {"METRICALARMS|DescribeAlarms|ThanThreshold|EqualToThreshold|Threshold Crossed|\"AlarmName\"",
     msg::kLooksLikeAlarms, "aws cloudwatch describe-alarms --output json"},
    {"SCHEDULEDACTIONS|SCHEDULEDUPDATEGROUPACTIONS|DescribeScheduledActions", msg::kLooksLikeSchedules,
     "aws application-autoscaling describe-scheduled-actions --service-namespace ecs --output json",
     "aws autoscaling describe-scheduled-actions --output json"},
    {"ACTIVITIES|DescribeScalingActivities|desired count to |triggered policy | EC2 instance|\"ActivityId\"",
     msg::kLooksLikeActivities,
     "aws application-autoscaling describe-scaling-activities --service-namespace ecs --output json",
     "aws autoscaling describe-scaling-activities --output json"},
    {"SCALABLETARGETS|ecs:service:DesiredCount", msg::kLooksLikeLimits,
     "aws application-autoscaling describe-scalable-targets --service-namespace ecs --output json"},
    {"AUTOSCALINGGROUPS|DescribeAutoScalingGroups", msg::kLooksLikeGroups,
     "aws autoscaling describe-auto-scaling-groups --output json"},
    {"Alarm updated from ", msg::kLooksLikeAlarmHistory, "aws cloudwatch describe-alarm-history --output json"},
    {"(service ", msg::kLooksLikeEvents,
     "aws ecs describe-services --cluster CLUSTER --services SERVICE --output json"},
    {"SERVICES\x1f|DescribeServices|\"runningCount\"", msg::kLooksLikeServices,
     "aws ecs describe-services --cluster CLUSTER --services SERVICE --output json"},
    {"\"MetricStat\"|\"MetricName\"", msg::kLooksLikeMetricQueries, kFetch}};

}  // namespace

Text adviceOn(std::string_view content) {
  if (content.contains("An error occurred ("))
    return msg::kAwsError(excerpt(between(content, "An error occurred (", ")")));
  const auto hasAny = [&](std::string_view marks) {
    return std::ranges::any_of(splitAt(marks, '|'), [&](std::string_view mark) { return content.contains(mark); });
  };
  const bool ofGroup = hasAny("utoScalingGroup|DescribePolicies|SimpleScaling|ASGAverage| EC2 instance|UPDATEGROUP");
  for (const LookAlike& each : kLookAlikes) {
    if (hasAny(each.marks))
      return msg::kAppearsToBe(each.what, ofGroup && !each.groupCommand.empty() ? each.groupCommand : each.command);
  }
  return {};
}

}  // namespace scalecalc
