#include "engine/export/resources.h"

#include <set>

#include "engine/export/dimensions.h"
#include "engine/scenario/fields.h"
#include "engine/text/catalog/tune.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

constexpr const char* kFillIn = "FILL_IN";

// Which of AWS's metrics a name stands for.
struct AwsMetric {
  const char* predefined;  // Null for a custom one.
  std::string name;
  std::string space;
  Json dimensions;
  std::string statistic = "Average";
  std::string resourceLabel;
};

class ResourceBuilder {
 public:
  ResourceBuilder(const Scenario& scenario, const ExportNames& names)
      : scenario_(scenario), names_(names), ecs_(scenario.platform == Platform::Ecs), resources_{scenario.platform} {}

  Resources build() {
    addOwner();
    for (std::size_t i = 0; i < scenario_.policies.size(); ++i) addPolicy(scenario_.policies[i], std::to_string(i + 1));
    for (std::size_t i = 0; i < scenario_.schedules.size(); ++i)
      addSchedule(scenario_.schedules[i], std::to_string(i + 1));
    if (const auto sets = std::ranges::count(scenario_.events, EventType::SetDesired, &ScenarioEvent::type); sets > 0)
      note(msg::kScalerNotExported(sets));
    if (std::ranges::contains(scenario_.events, EventType::Suspend, &ScenarioEvent::type))
      note(msg::kSuspensionNotExported);
    return std::move(resources_);
  }

 private:
  void note(const Text& text) {
    if (!std::ranges::contains(resources_.notes, text)) resources_.notes.push_back(text);
  }

  // The fields that say whose it is.
  Json owned() const {
    if (!ecs_) return {{"AutoScalingGroupName", names_.service}};
    return {{"ServiceNamespace", "ecs"},
            {"ResourceId", "service/" + names_.cluster + "/" + names_.service},
            {"ScalableDimension", "ecs:service:DesiredCount"}};
  }

  std::string uniqueName(const std::string& given, const std::string& fallback, const std::string& number) {
    std::string name = given.empty() ? fallback + "-" + number : given;
    while (!taken_.insert(fallback + name).second) name += "-" + number;
    return name;
  }

  void addHook(const char* id, const char* transition, Seconds timeoutSeconds, bool continues) {
    constexpr Seconds kLongestHeartbeatSeconds = 2 * kHour;
    Json request = owned();
    request.update({{"LifecycleHookName", id},
                    {"LifecycleTransition", transition},
                    {"HeartbeatTimeout", std::min(timeoutSeconds, kLongestHeartbeatSeconds)},
                    {"DefaultResult", continues ? "CONTINUE" : "ABANDON"}});
    note(msg::kCheckHooks);
    if (timeoutSeconds > kLongestHeartbeatSeconds) note(msg::kHeartbeatsNeeded);
    resources_.list.push_back({Resource::Kind::Hook, id, request});
  }

  void addOwner() {
    const GroupSettings& group = scenario_.group;
    Json request = owned();
    const bool guessed = scenario_.capacity.limitsAssumed;
    put(request, ecs_ ? "MinCapacity" : "MinSize", guessed ? Json(kFillIn) : Json(scenario_.capacity.min));
    put(request, ecs_ ? "MaxCapacity" : "MaxSize", guessed ? Json(kFillIn) : Json(scenario_.capacity.max));
    if (guessed) note(msg::kFillInLimits(kFillIn));
    if (ecs_) return resources_.list.push_back({Resource::Kind::Target, "Target", request});
    note(msg::kGroupIsPartial);
    // Without the group's description its cooldown is not known either.
    if (!guessed || group.defaultCooldownSeconds != kDefaultCooldownSeconds)
      put(request, "DefaultCooldown", group.defaultCooldownSeconds);
    if (group.warmupSeconds) put(request, "DefaultInstanceWarmup", *group.warmupSeconds);
    resources_.list.push_back({Resource::Kind::Group, "Group", request});
    if (group.launchHookSeconds)
      addHook("LaunchHook", "autoscaling:EC2_INSTANCE_LAUNCHING", group.launchHookTimeoutSeconds,
              group.launchHookResult == HookResult::Continue);
    if (group.terminateHookSeconds)
      addHook("TerminateHook", "autoscaling:EC2_INSTANCE_TERMINATING", group.terminateHookTimeoutSeconds, true);
    if (group.deregistrationDelaySeconds)
      note(msg::kDrainNotExported(settingDuration(*group.deregistrationDelaySeconds)));
  }

  AwsMetric awsMetricOf(const Metric& metric) {
    const std::string name = looseKey(metric.name);
    const bool fast = modelFor(scenario_, metric).periodSeconds == kHighResolutionSeconds;
    if (fast) note(msg::kFastNeedsService);
    const Json own = ownDimensionsJson(scenario_.platform, names_.cluster, names_.service);
    const MetricSource& source = metric.source;
    if (!source.space.empty())
      return {nullptr, source.metricName.empty() ? metric.name : source.metricName, source.space,
              dimensionsJson(source.dimensions), source.statistic.empty() ? "Average" : source.statistic};
    if (name == "cpu" || name == "cpuutilization") {
      if (!ecs_) return {"ASGAverageCPUUtilization", "CPUUtilization", "AWS/EC2", own};
      return {fast ? "ECSServiceAverageCPUUtilizationHighResolution" : "ECSServiceAverageCPUUtilization",
              "CPUUtilization", "AWS/ECS", own};
    }
    if (ecs_ && (name == "memory" || name == "memoryutilization"))
      return {fast ? "ECSServiceAverageMemoryUtilizationHighResolution" : "ECSServiceAverageMemoryUtilization",
              "MemoryUtilization", "AWS/ECS", own};
    if (!ecs_ && name == "networkin") return {"ASGAverageNetworkIn", "NetworkIn", "AWS/EC2", own};
    if (!ecs_ && name == "networkout") return {"ASGAverageNetworkOut", "NetworkOut", "AWS/EC2", own};
    const std::size_t group = source.resourceLabel.find("targetgroup/");
    const bool labelled = group != std::string::npos;
    if (!labelled) note(msg::kFillInMetric(excerpt(metric.name), kFillIn));
    if (name != "requests" && !labelled) return {nullptr, metric.name, kFillIn, dimensionsJson({{kFillIn, kFillIn}})};
    return {"ALBRequestCountPerTarget",
            "RequestCountPerTarget",
            "AWS/ApplicationELB",
            dimensionsJson({{"TargetGroup", labelled ? source.resourceLabel.substr(group) : kFillIn}}),
            "Sum",
            labelled ? source.resourceLabel : kFillIn};
  }

  Json trackingOf(const Policy& policy) {
    const AwsMetric metric = awsMetricOf(metricOf(scenario_, policy));
    Json configuration{{"TargetValue", amountJson(policy.target)}};
    if (metric.predefined == nullptr)
      put(configuration, "CustomizedMetricSpecification",
          {{"MetricName", metric.name},
           {"Namespace", metric.space},
           {"Dimensions", metric.dimensions},
           {"Statistic", metric.statistic}});
    else
      put(configuration["PredefinedMetricSpecification"], "PredefinedMetricType", metric.predefined);
    if (!metric.resourceLabel.empty())
      put(configuration["PredefinedMetricSpecification"], "ResourceLabel", metric.resourceLabel);
    // Always spelt out, since Terraform would send 0 for one that is left out.
    if (ecs_)
      configuration.update(
          {{"ScaleOutCooldown", policy.scaleOutCooldownSeconds}, {"ScaleInCooldown", policy.scaleInCooldownSeconds}});
    put(configuration, "DisableScaleIn", policy.disableScaleIn);
    return configuration;
  }

  Json adjustmentsOf(Policy policy) const {
    const Inputs inputs = inputsOf(policy, scenario_);
    Json configuration{{"AdjustmentType", inputNamed(inputs, "adjustmentType")->written()}};
    if (policy.minAdjustmentMagnitude) put(configuration, "MinAdjustmentMagnitude", *policy.minAdjustmentMagnitude);
    if (ecs_ || policy.cooldownSeconds)
      put(configuration, "Cooldown", policy.cooldownSeconds.value_or(kDefaultCooldownSeconds));
    if (policy.type == PolicyType::Simple)
      put(configuration, "ScalingAdjustment", policy.adjustment);
    else
      put(configuration, "MetricAggregationType", inputNamed(inputs, "metricAggregationType")->written());
    for (const StepAdjustment& step : policy.steps) {
      Json bounds;
      if (step.lower) put(bounds, "MetricIntervalLowerBound", amountJson(*step.lower));
      if (step.upper) put(bounds, "MetricIntervalUpperBound", amountJson(*step.upper));
      put(bounds, "ScalingAdjustment", step.adjustment);
      push(configuration["StepAdjustments"], bounds);
    }
    return configuration;
  }

  Json alarmRequestOf(Policy policy, const std::string& name) {
    constexpr const char* kOperators[] = {"GreaterThanThreshold", "GreaterThanOrEqualToThreshold", "LessThanThreshold",
                                          "LessThanOrEqualToThreshold"};
    const AwsMetric metric = awsMetricOf(metricOf(scenario_, policy));
    const AlarmSettings& alarm = policy.alarm;
    return {{"AlarmName", names_.service + "-" + name},
            {"Namespace", metric.space},
            {"MetricName", metric.name},
            {"Dimensions", metric.dimensions},
            {"Statistic", metric.statistic},
            {"Period", alarm.periodSeconds},
            {"EvaluationPeriods", alarm.evaluationPeriods},
            {"DatapointsToAlarm", alarm.datapointsNeeded()},
            {"Threshold", amountJson(alarm.threshold)},
            {"ComparisonOperator", kOperators[static_cast<int>(alarm.comparison)]},
            {"TreatMissingData", inputNamed(alarmInputsOf(policy), "treatMissingData")->written()}};
  }

  void addPolicy(const Policy& policy, const std::string& number) {
    constexpr const char* kTypes[] = {"TargetTrackingScaling", "StepScaling", "SimpleScaling"};
    const std::string name = uniqueName(policy.name, "policy", number);
    Json request = owned();
    request.update({{"PolicyName", name}, {"PolicyType", kTypes[static_cast<int>(policy.type)]}});
    if (policy.tracks())
      put(request, ecs_ ? "TargetTrackingScalingPolicyConfiguration" : "TargetTrackingConfiguration",
          trackingOf(policy));
    else if (ecs_)
      put(request, "StepScalingPolicyConfiguration", adjustmentsOf(policy));
    else
      request.update(adjustmentsOf(policy));
    if (policy.warmupSeconds) put(request, "EstimatedInstanceWarmup", *policy.warmupSeconds);
    resources_.list.push_back({Resource::Kind::Policy, "Policy" + number, request});
    if (!policy.tracks())
      resources_.list.push_back({Resource::Kind::Alarm, "AlarmOfPolicy" + number, alarmRequestOf(policy, name)});
  }

  void addSchedule(const Schedule& schedule, const std::string& number) {
    const auto instant = [](const std::string& text) { return isoInstant(typedInstant(text)->epochSeconds()); };
    const std::string plain = plainText(schedule.expression);
    const std::size_t open = schedule.expression.find('(');
    const std::string inner = open == std::string::npos
                                  ? schedule.expression
                                  : schedule.expression.substr(open + 1, schedule.expression.rfind(')') - open - 1);
    const bool once = plain.starts_with("at");
    Json request = owned();
    put(request, "ScheduledActionName", uniqueName(schedule.name, "schedule", number));
    if (!schedule.startTime.empty()) put(request, "StartTime", instant(schedule.startTime));
    if (!schedule.endTime.empty()) put(request, "EndTime", instant(schedule.endTime));
    if (!schedule.timeZone.empty() && (ecs_ || !once)) put(request, ecs_ ? "Timezone" : "TimeZone", schedule.timeZone);
    if (ecs_)
      put(request, "Schedule",
          std::string(once ? "at" : (plain.starts_with("rate") ? "rate" : "cron")) + "(" + inner + ")");
    else if (!once)
      put(request, "Recurrence", inner);
    else if (typedInstant(inner))
      put(request, "StartTime", instant(inner));
    if (!ecs_ && once && !schedule.timeZone.empty() && schedule.timeZone != "UTC")
      note(msg::kOnceInUtc(excerpt(schedule.timeZone)));
    Json& sizes = ecs_ ? request["ScalableTargetAction"] : request;
    if (schedule.min) put(sizes, ecs_ ? "MinCapacity" : "MinSize", *schedule.min);
    if (schedule.max) put(sizes, ecs_ ? "MaxCapacity" : "MaxSize", *schedule.max);
    if (schedule.desired) put(sizes, "DesiredCapacity", *schedule.desired);
    resources_.list.push_back({Resource::Kind::Schedule, "Schedule" + number, request});
  }

  const Scenario& scenario_;
  const ExportNames& names_;
  bool ecs_;
  Resources resources_;
  std::set<std::string> taken_;
};

}  // namespace

ExportNames exportNamesOf(const Scenario& scenario) {
  const std::vector<std::string_view> parts = splitAt(scenario.title, '/');
  if (parts.size() == 3 && parts[0] == "service") return {std::string(parts[1]), std::string(parts[2])};
  if (scenario.platform == Platform::Ecs) return {};
  return {.service = scenario.title.empty() || scenario.title.contains(' ') ? "my-group" : scenario.title};
}

Resources resourcesOf(const Scenario& scenario, const ExportNames& names) {
  return ResourceBuilder(scenario, names).build();
}

std::string policyIdOf(const Resource& alarm) { return alarm.id.substr(alarm.id.find("Policy")); }

std::string exported(const Resources& resources, ExportFormat format, Language language) {
  if (format == ExportFormat::Terraform) return terraformOf(resources, language);
  return format == ExportFormat::CloudFormation ? cloudFormationOf(resources, language)
                                                : cliCommandsOf(resources, language);
}

}  // namespace scalecalc
