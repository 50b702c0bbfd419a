#include "engine/files/fetch/calls.h"

#include "engine/aws/metrics/behaviour.h"
#include "engine/base/input/typed.h"
#include "engine/base/text/format.h"

namespace scalecalc {

namespace {

void addQuery(Json& queries, const std::string& label, const MetricIdentity& identity, const Json& dimensions,
              Seconds periodSeconds) {
  push(queries,
       {{"Id", "m" + std::to_string(queries.size() + 1)},
        {"Label", label},
        {"MetricStat",
         {{"Metric", {{"Namespace", identity.space}, {"MetricName", identity.metricName}, {"Dimensions", dimensions}}},
          {"Period", periodSeconds},
          {"Stat", identity.statistic}}}});
}

// A label is all that a reply says of its metric, so it has the name, the dimensions and the statistic.
void addLabelledQuery(Json& queries, const MetricIdentity& identity, Seconds periodSeconds) {
  std::string label = identity.metricName;
  Json dimensions = Json::array();
  for (const auto& [name, value] : identity.dimensions) {
    push(dimensions, {{"Name", name}, {"Value", value}});
    label += " " + value;
  }
  addQuery(queries, label + " " + identity.statistic, identity, dimensions, periodSeconds);
}

AwsCall historyCall(const FetchTarget& target, const std::string& alarm, const std::string& file, const char* type) {
  return {file,
          "cloudwatch",
          "describe-alarm-history",
          {{"alarm-name", alarm},
           {"history-item-type", type},
           {"start-date", isoInstant(target.fromSeconds)},
           {"end-date", isoInstant(target.toSeconds)}}};
}

}  // namespace

std::vector<std::string> AwsCall::arguments(const FetchTarget& target) const {
  std::vector<std::string> words{api, operation};
  auto all = flags;
  if (!target.owner.region.empty()) all.emplace_back("region", target.owner.region);
  for (const auto& [flag, value] : all) {
    // A value that starts with a dash is joined on, or it would be taken for a flag.
    words.push_back("--" + flag + (value.starts_with('-') ? "=" + value : ""));
    if (!value.empty() && !value.starts_with('-')) words.push_back(value);
  }
  return words;
}

std::string AwsCall::action() const {
  std::string name = (api == "elbv2" ? "elasticloadbalancing" : api) + ":";
  for (const std::string_view word : splitAt(operation, '-')) name += capitalized(word).en;
  return name;
}

std::vector<AwsCall> describingCalls(const FetchTarget& target) {
  const ServiceSettings& owner = target.owner;
  if (owner.platform == Platform::Ec2) {
    const std::pair<std::string, std::string> group{"auto-scaling-group-name", owner.name};
    return {{"group", "autoscaling", "describe-auto-scaling-groups", {{"auto-scaling-group-names", owner.name}}},
            {"policies", "autoscaling", "describe-policies", {group}},
            {"hooks", "autoscaling", "describe-lifecycle-hooks", {group}},
            {"schedules", "autoscaling", "describe-scheduled-actions", {group}},
            {"activities", "autoscaling", "describe-scaling-activities", {group}}};
  }
  const std::string api = "application-autoscaling";
  const std::pair<std::string, std::string> space{"service-namespace", "ecs"};
  const std::pair<std::string, std::string> resource{"resource-id", owner.resourceId()};
  return {{"service", "ecs", "describe-services", {{"cluster", owner.cluster}, {"services", owner.name}}},
          {"policies", api, "describe-scaling-policies", {space, resource}},
          {"limits", api, "describe-scalable-targets", {space, {"resource-ids", owner.resourceId()}}},
          {"schedules", api, "describe-scheduled-actions", {space, resource}},
          {"activities", api, "describe-scaling-activities", {space, resource, {"include-not-scaled-activities", ""}}}};
}

AwsCall alarmsCall(const std::string& actionPrefix) {
  return {"alarms", "cloudwatch", "describe-alarms", {{"action-prefix", actionPrefix}}};
}

AwsCall alarmHistoryCall(const FetchTarget& target, const std::string& alarm, const std::string& file) {
  return historyCall(target, alarm, file, "StateUpdate");
}

AwsCall alarmActionsCall(const FetchTarget& target, const std::string& alarm, const std::string& file) {
  return historyCall(target, alarm, file, "Action");
}

AwsCall taskDefinitionCall(const std::string& arn) {
  return {
      "task-definition",
      "ecs",
      "describe-task-definition",
      {{"task-definition", arn},
       // Containers' environments may hold secrets, and only the size is needed.
       {"query",
        "{taskDefinition: taskDefinition.{taskDefinitionArn: taskDefinitionArn, family: family, revision: revision, cpu: cpu, memory: memory, runtimePlatform: runtimePlatform}}"}}};
}

AwsCall targetGroupCall(const std::string& arn, const std::string& file) {
  return {file, "elbv2", "describe-target-groups", {{"target-group-arns", arn}}};
}

AwsCall targetGroupAttributesCall(const std::string& arn, const std::string& file) {
  return {file, "elbv2", "describe-target-group-attributes", {{"target-group-arn", arn}}};
}

AwsCall providerCall(const std::string& provider) {
  return {"provider", "ecs", "describe-capacity-providers", {{"capacity-providers", provider}}};
}

std::vector<AwsCall> hostGroupCalls(const std::string& group) {
  return {{"hosts", "autoscaling", "describe-auto-scaling-groups", {{"auto-scaling-group-names", group}}},
          {"activities-of-hosts", "autoscaling", "describe-scaling-activities", {{"auto-scaling-group-name", group}}}};
}

AwsCall hostListCall(const FetchTarget& target, const std::string& instanceId) {
  return {"host-list",
          "ecs",
          "list-container-instances",
          {{"cluster", target.owner.cluster}, {"filter", "ec2InstanceId == " + instanceId}}};
}

AwsCall hostSizeCall(const FetchTarget& target, const std::string& containerInstance) {
  return {"host-size",
          "ecs",
          "describe-container-instances",
          {{"cluster", target.owner.cluster},
           {"container-instances", containerInstance},
           {"query", "{containerInstances: containerInstances[].{registeredResources: registeredResources}}"}}};
}

AwsCall forecastCall(const FetchTarget& target, const std::string& policy) {
  // AWS gives no more at once.
  constexpr Seconds kLongestSeconds = 30 * kDay;
  const Seconds toSeconds = target.toSeconds + kHour;
  AwsCall call{"forecast",
               "autoscaling",
               "get-predictive-scaling-forecast",
               {{"policy-name", policy},
                {"start-time", isoInstant(std::max(target.fromSeconds - kHour, toSeconds - kLongestSeconds))},
                {"end-time", isoInstant(toSeconds)}}};
  if (!traitsOf(target.owner.platform).hasScalableTarget) {
    call.flags.emplace_back("auto-scaling-group-name", target.owner.name);
    return call;
  }
  call.api = "application-autoscaling";
  call.flags.insert(call.flags.end(), {{"service-namespace", "ecs"},
                                       {"resource-id", target.owner.resourceId()},
                                       {"scalable-dimension", "ecs:service:DesiredCount"}});
  return call;
}

AwsCall metricsCall(const FetchTarget& target, const std::string& queries, const std::string& file) {
  return {file,
          "cloudwatch",
          "get-metric-data",
          {{"start-time", isoInstant(target.fromSeconds)},
           {"end-time", isoInstant(target.toSeconds)},
           {"metric-data-queries", queries}}};
}

Seconds usualPeriodOf(const FetchTarget& target) { return std::max(kMinute, target.finestPeriodSeconds); }

Json usualQueries(const FetchTarget& target) {
  Json queries = Json::array();
  for (const KnownMetric& known : knownMetrics()) {
    if (known.appliesTo(target.owner.platform) && known.reads != KnownMetric::Reads::Share)
      addQuery(queries, std::string(known.metricName), known.identity(), ownDimensionsOf(target.owner),
               usualPeriodOf(target));
  }
  return queries;
}

Json queriesFor(const FetchTarget& target, MetricIdentity identity, Seconds periodSeconds) {
  periodSeconds = std::max(periodSeconds, target.finestPeriodSeconds);
  Json queries = identity.math.empty() ? Json::array() : parseOwnJson(identity.math);
  for (Json& query : queries) {
    if (query.contains("MetricStat")) put(query["MetricStat"], "Period", periodSeconds);
  }
  if (!identity.math.empty()) return queries;
  for (const Json& each : identity.own ? ownDimensionsOf(target.owner) : Json())
    identity.dimensions.push_back({textIn(each, "Name"), textIn(each, "Value")});
  if (const std::size_t at = identity.resourceLabel.find("/targetgroup/"); at != std::string::npos)
    identity.dimensions = {{"LoadBalancer", identity.resourceLabel.substr(0, at)},
                           {"TargetGroup", targetGroupOf(identity)}};
  if (identity.statistic.empty()) identity.statistic = "Average";
  addLabelledQuery(queries, identity, periodSeconds);
  return queries;
}

Json reservationQueries(const FetchTarget& target, const std::string& provider) {
  Json queries = Json::array();
  addLabelledQuery(queries,
                   {"AWS/ECS/ManagedScaling",
                    "CapacityProviderReservation",
                    "Maximum",
                    "",
                    {{"CapacityProviderName", provider}, {"ClusterName", target.owner.cluster}}},
                   usualPeriodOf(target));
  return queries;
}

Json queueQueries(const FetchTarget& target, const std::string& queueName) {
  Json queries = Json::array();
  for (const std::string_view name :
       {"NumberOfMessagesSent", "NumberOfMessagesDeleted", "ApproximateNumberOfMessagesVisible"}) {
    addLabelledQuery(
        queries,
        {"AWS/SQS", std::string(name), name.starts_with("Number") ? "Sum" : "Average", "", {{"QueueName", queueName}}},
        usualPeriodOf(target));
  }
  return queries;
}

Json loadBalancerQueries(const FetchTarget& target, const std::string& balancer, const std::string& targetGroup) {
  Json queries = Json::array();
  constexpr std::pair<std::string_view, const char*> kWanted[] = {
      {"RequestCount", "Sum"},          {"HTTPCode_Target_5XX_Count", "Sum"}, {"HTTPCode_ELB_5XX_Count", "Sum"},
      {"TargetResponseTime", "p99"},    {"TargetResponseTime", "Average"},    {"HealthyHostCount", "Minimum"},
      {"UnHealthyHostCount", "Maximum"}};
  for (const auto& [name, statistic] : kWanted) {
    MetricIdentity identity{"AWS/ApplicationELB", std::string(name), statistic, "", {{"LoadBalancer", balancer}}};
    // The load balancer's own errors belong to no target group.
    if (!name.contains("ELB")) identity.dimensions.push_back({"TargetGroup", targetGroup});
    addLabelledQuery(queries, identity, usualPeriodOf(target));
  }
  return queries;
}

}  // namespace scalecalc
