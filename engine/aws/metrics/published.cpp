#include "engine/aws/metrics/published.h"

#include <algorithm>

#include "engine/base/input/typed.h"

namespace scalecalc {
namespace {

// The lists are from each service's page on its CloudWatch metrics.
struct PublishedMetrics {
  std::string_view space;
  std::string_view names;
  std::string_view dimensionSets;  // Bars part the sets, and the usual one is first. Each is in alphabetical order.
  std::string_view unit;           // Empty where AWS names none.
};

constexpr std::string_view kEcs = "AWS/ECS";
constexpr std::string_view kInsights = "ECS/ContainerInsights";
constexpr std::string_view kEc2 = "AWS/EC2";
constexpr std::string_view kBalancer = "AWS/ApplicationELB";
constexpr std::string_view kQueue = "AWS/SQS";
constexpr std::string_view kOfTasks = "ClusterName, ServiceName|ClusterName|ClusterName, TaskDefinitionFamily";
constexpr std::string_view kOfInstances = "AutoScalingGroupName|InstanceId|ImageId|InstanceType|";
constexpr std::string_view kOfTargets = "LoadBalancer, TargetGroup|LoadBalancer";

constexpr PublishedMetrics kPublished[] = {
    {kEcs, "CPUUtilization MemoryUtilization", "ClusterName, ServiceName|ClusterName", "Percent"},
    {kEcs, "CPUReservation MemoryReservation GPUReservation", "ClusterName", "Percent"},
    {kInsights, "RunningTaskCount PendingTaskCount DesiredTaskCount", "ClusterName, ServiceName", "Count"},
    {kInsights, "CpuUtilized CpuReserved", kOfTasks, "None"},
    {kInsights, "MemoryUtilized MemoryReserved", kOfTasks, "Megabytes"},
    {kEc2, "CPUUtilization", kOfInstances, "Percent"},
    {kEc2, "NetworkIn NetworkOut DiskReadBytes DiskWriteBytes", kOfInstances, "Bytes"},
    {kBalancer, "RequestCountPerTarget", "TargetGroup|LoadBalancer, TargetGroup", ""},
    {kBalancer, "RequestCount TargetResponseTime HTTPCode_Target_4XX_Count HTTPCode_Target_5XX_Count", kOfTargets, ""},
    {kBalancer, "HealthyHostCount UnHealthyHostCount", "LoadBalancer, TargetGroup", ""},
    {kBalancer, "HTTPCode_ELB_4XX_Count HTTPCode_ELB_5XX_Count ActiveConnectionCount", "LoadBalancer", ""},
    {kQueue,
     "ApproximateNumberOfMessagesVisible ApproximateNumberOfMessagesNotVisible ApproximateNumberOfMessagesDelayed "
     "NumberOfMessagesSent NumberOfMessagesReceived NumberOfMessagesDeleted",
     "QueueName", "Count"},
    {kQueue, "ApproximateAgeOfOldestMessage", "QueueName", "Seconds"}};

// Names that are often taken for a metric of that namespace, and what is meant.
struct FalseFriend {
  std::string_view space;
  std::string_view name;
  Mismatch::Of wrong;
  std::string_view meant;
};
constexpr FalseFriend kFalseFriends[] = {
    {kQueue, "ApproximateNumberOfMessages", Mismatch::Of::Name, "ApproximateNumberOfMessagesVisible"},
    {kEc2, "MemoryUtilization", Mismatch::Of::Namespace, "CWAgent"},
    {kEcs, "RunningTaskCount", Mismatch::Of::Namespace, kInsights},
    {kEcs, "DesiredTaskCount", Mismatch::Of::Namespace, kInsights},
    {kInsights, "CPUUtilization", Mismatch::Of::Namespace, kEcs},
    {kInsights, "MemoryUtilization", Mismatch::Of::Namespace, kEcs}};

// The ways in which Terraform's attributes that are not a dimension's value end, where the value is not yet known.
struct DimensionForm {
  std::string_view name;
  std::string_view start;
  std::string_view wrongAttributes;
  std::string_view form;
};
constexpr DimensionForm kDimensionForms[] = {
    {"LoadBalancer", "app/", "aws_lb aws_alb", "app/NAME/ID (arn_suffix)"},
    {"TargetGroup", "targetgroup/", "aws_lb_target_group aws_alb_target_group", "targetgroup/NAME/ID (arn_suffix)"},
    {"QueueName", "", "aws_sqs_queue", "NAME"},
    {"ClusterName", "", "aws_ecs_cluster", "NAME"},
    {"ServiceName", "", "aws_ecs_service", "NAME"}};

bool isOfWrongForm(const std::string& value, const DimensionForm& form) {
  if (value.starts_with("arn:") || value.starts_with("https://")) return true;
  if (!value.contains(kFillIn)) return !value.starts_with(form.start);
  const bool isWholeAddress = value.ends_with(".arn") || value.ends_with(".id") || value.ends_with(".url");
  return value.starts_with(kFillIn) && isWholeAddress &&
         std::ranges::any_of(splitAt(form.wrongAttributes, ' '), [&](std::string_view type) {
           return value.contains(std::string(type) + ".") && !value.contains("data.");
         });
}

std::optional<Mismatch> mismatchOfDimensions(const std::vector<Dimension>& dimensions,
                                             const PublishedMetrics& published) {
  std::vector<Text> names;
  for (const Dimension& each : dimensions) {
    // Enhanced Container Insights adds sets of its own.
    if (each.name.contains(kFillIn) || each.name == "TaskId") return std::nullopt;
    if (each.name != "AvailabilityZone") names.emplace_back(each.name);
  }
  std::ranges::sort(names, {}, &Text::en);
  const std::string asked = joined(names, ", ").en;
  const std::vector<std::string_view> sets = splitAt(published.dimensionSets, '|');
  if (!std::ranges::contains(sets, asked)) return Mismatch{Mismatch::Of::Dimensions, asked, std::string(sets.front())};
  for (const Dimension& each : dimensions) {
    const auto* form = std::ranges::find(kDimensionForms, each.name, &DimensionForm::name);
    if (form != std::end(kDimensionForms) && isOfWrongForm(each.value, *form))
      return Mismatch{Mismatch::Of::DimensionValue, each.name, std::string(form->form)};
  }
  return std::nullopt;
}

bool isMisspellingOf(const std::string& asked, std::string_view space) {
  const std::string plain = plainText(asked);
  return plain == plainText(space) ||
         (space == kInsights && plain.starts_with("aws/") && plain.ends_with("/containerinsights"));
}

}  // namespace

std::optional<Mismatch> mismatchOf(const AskedMetric& metric) {
  using enum Mismatch::Of;
  for (const FalseFriend& each : kFalseFriends) {
    if (each.space == metric.space && each.name == metric.name)
      return Mismatch{each.wrong, each.wrong == Name ? metric.name : metric.space, std::string(each.meant)};
  }
  for (const PublishedMetrics& published : kPublished) {
    if (!isMisspellingOf(metric.space, published.space)) continue;
    for (const std::string_view name : splitAt(published.names, ' ')) {
      if (plainText(name) != plainText(metric.name)) continue;
      if (metric.space != published.space) return Mismatch{Namespace, metric.space, std::string(published.space)};
      if (metric.name != name) return Mismatch{Name, metric.name, std::string(name)};
      if (!published.unit.empty() && !metric.unit.empty() && !metric.unit.contains(kFillIn) &&
          metric.unit != published.unit)
        return Mismatch{Unit, metric.unit, std::string(published.unit)};
      return metric.dimensions ? mismatchOfDimensions(*metric.dimensions, published) : std::nullopt;
    }
  }
  return std::nullopt;
}

bool risesWithLoad(const MetricIdentity& identity) {
  const std::string& name = identity.metricName;
  if (identity.own) return name.ends_with("Utilization") || name.starts_with("Network");
  if (identity.space == kBalancer) return name.starts_with("RequestCount") || name == "TargetResponseTime";
  return identity.space == kQueue &&
         (name == "ApproximateNumberOfMessagesVisible" || name == "ApproximateAgeOfOldestMessage");
}

}  // namespace scalecalc
