#include <utility>

#include "engine/import/readers.h"
#include "engine/scenario/fields.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

std::optional<Count> neededCount(const Record& record, std::string_view keys) {
  return record.has(keys)
             ? record.count(keys)
             : record.neededAmount(keys).transform([](Micro each) { return std::min(each / kOne, kMostTasks); });
}

// Marks the service if anything has to be asked while it lives.
class AskWatch {
 public:
  AskWatch(const Record& record, RecordedService& service)
      : reading_(record.reading()), service_(service), before_(reading_.questionsAsked) {}
  AskWatch(const AskWatch&) = delete;
  ~AskWatch() { service_.incomplete = service_.incomplete || asked(); }
  bool asked() const { return reading_.questionsAsked > before_; }

 private:
  Reading& reading_;
  RecordedService& service_;
  int before_;
};

std::string watchedMetricOf(const Record& specification) {
  if (specification.has("MetricName")) return metricNameOf(specification.text("MetricName"));
  // Metric math is known by the label of the expression that it returns.
  for (const Record& query : specification["Metrics|MetricQuery"].items()) {
    if (plainText(query.text("ReturnData")) != "false" && query.has("Expression")) return query.text("Label|Id");
  }
  return "metric";
}

std::optional<Seconds> cooldownOf(const Record& configuration, std::string_view key, const Policy& policy,
                                  bool terraform) {
  const auto seconds = configuration.whole(key, 0, kDay);
  if (!terraform || seconds.value_or(0) != 0) return seconds;
  configuration.reading().dossier.warn(msg::kTerraformZero(excerpt(policy.name)));
  return 0;
}

void readTracking(const Record& configuration, RecordedPolicy& recorded, bool ecs, bool terraform) {
  Policy& policy = recorded.policy;
  const std::string predefined = configuration["PredefinedMetricSpecification"].text("PredefinedMetricType");
  policy.metric =
      predefined.empty() ? watchedMetricOf(configuration["CustomizedMetricSpecification"]) : metricNameOf(predefined);
  recorded.source = metricSourceOf(configuration["CustomizedMetricSpecification"]);
  recorded.source.resourceLabel = configuration["PredefinedMetricSpecification"].text("ResourceLabel");
  recorded.highResolution = predefined.ends_with("HighResolution");
  policy.target = std::max<Micro>(configuration.neededAmount("TargetValue").value_or(1), 1);
  policy.disableScaleIn = configuration.flag("DisableScaleIn");
  if (!ecs) return;
  policy.scaleOutCooldownSeconds =
      cooldownOf(configuration, "ScaleOutCooldown", policy, terraform).value_or(kDefaultCooldownSeconds);
  policy.scaleInCooldownSeconds =
      cooldownOf(configuration, "ScaleInCooldown", policy, terraform).value_or(kDefaultCooldownSeconds);
}

void readAdjustments(const Record& configuration, Policy& policy) {
  const std::string type = configuration.text("AdjustmentType");
  const std::string aggregation = configuration.text("MetricAggregationType");
  if (type == "ExactCapacity") policy.adjustmentType = AdjustmentType::Exact;
  if (type == "PercentChangeInCapacity") policy.adjustmentType = AdjustmentType::Percent;
  const auto magnitude = configuration.count("MinAdjustmentMagnitude|MinAdjustmentStep");
  if (policy.adjustmentType == AdjustmentType::Percent && magnitude > 0) policy.minAdjustmentMagnitude = magnitude;
  if (policy.type == PolicyType::Simple) {
    policy.adjustment = configuration.whole("ScalingAdjustment", -kMostTasks, kMostTasks).value_or(0);
    return;
  }
  if (aggregation == "Minimum" || aggregation == "Maximum")
    policy.aggregation = aggregation == "Minimum" ? Aggregation::Minimum : Aggregation::Maximum;
  for (const Record& step : configuration["StepAdjustments|StepAdjustment"].items()) {
    if (policy.steps.size() == kMostSteps) break;
    policy.steps.push_back({step.amount("MetricIntervalLowerBound", -kMostAmount),
                            step.amount("MetricIntervalUpperBound", -kMostAmount),
                            step.whole("ScalingAdjustment", -kMostTasks, kMostTasks).value_or(0)});
  }
}

// Terraform writes −1 for a size that a schedule leaves alone.
std::optional<Count> scheduledCount(const Record& action, std::string_view keys) {
  const auto count = action.whole(keys, -1, kMostTasks);
  return count == -1 ? std::nullopt : count;
}

}  // namespace

std::string metricNameOf(std::string_view awsName) {
  constexpr std::pair<std::string_view, const char*> kKnown[] = {{"CPUUtilization", "cpu"},
                                                                 {"MemoryUtilization", "memory"},
                                                                 {"RequestCountPerTarget", "requests"},
                                                                 {"NetworkIn", "networkIn"},
                                                                 {"NetworkOut", "networkOut"}};
  for (const auto& [part, name] : kKnown) {
    if (awsName.contains(part)) return name;
  }
  return std::string(awsName);
}

RecordedService* ecsServiceOf(const Record& item) {
  const std::string space = item.text("ServiceNamespace");
  const std::string resource = item.text("ResourceId");
  if (space == "ecs" || (space.empty() && (resource.empty() || resource.starts_with("service/"))))
    return &item.reading().dossier.service(Platform::Ecs, resource);
  const Text declined = msg::kNotEcs(excerpt(space), excerpt(resource));
  if (item.reading().declined.size() < 3 && !std::ranges::contains(item.reading().declined, declined))
    item.reading().declined.push_back(declined);
  return nullptr;
}

void readLimits(const Record& target, RecordedService& service) {
  const AskWatch watch(target, service);
  service.min = neededCount(target, "MinCapacity");
  service.max = neededCount(target, "MaxCapacity");
  const Record state = target["SuspendedState"];
  if (state.flag("DynamicScalingOutSuspended")) service.suspended.push_back(Process::ScaleOut);
  if (state.flag("DynamicScalingInSuspended")) service.suspended.push_back(Process::ScaleIn);
  if (state.flag("ScheduledScalingSuspended")) service.suspended.push_back(Process::Schedules);
}

void readGroup(const Record& group, RecordedService& service) {
  const AskWatch watch(group, service);
  service.min = neededCount(group, "MinSize");
  service.max = neededCount(group, "MaxSize");
  if (!group["DesiredCapacity"].json().is_object()) service.desired = group.count("DesiredCapacity");
  service.group.defaultCooldownSeconds =
      group.whole("DefaultCooldown|Cooldown", 0, kDay).value_or(kDefaultCooldownSeconds);
  if (const auto warmup = group.whole("DefaultInstanceWarmup", -1, kDay); warmup > 0)
    service.group.warmupSeconds = warmup;
  if (group.has("LoadBalancerNames|LoadBalancers|TargetGroupARNs|TrafficSources")) {
    service.group.deregistrationDelaySeconds = kDefaultCooldownSeconds;
    group.reading().dossier.warn(msg::kDrainAssumed);
  }
  for (const Record& process : group["SuspendedProcesses"].items()) {
    for (const Choice& known : processesOf(Platform::Ec2)) {
      if (known.key == (process.json().is_string() ? scalarText(process.json()) : process.text("ProcessName")))
        service.suspended.push_back(static_cast<Process>(known.value));
    }
  }
  for (const Record& hook : group["LifecycleHookSpecificationList|InitialLifecycleHook"].items())
    readHook(hook, service);
}

void readHook(const Record& hook, RecordedService& service) {
  const AskWatch watch(hook, service);
  const Seconds timeoutSeconds = hook.whole("HeartbeatTimeout", 30, 2 * kDay).value_or(kHour);
  GroupSettings& group = service.group;
  hook.reading().dossier.warn(msg::kHookAssumed);
  if (hook.text("LifecycleTransition").ends_with("LAUNCHING")) {
    group.launchHookSeconds = group.launchHookTimeoutSeconds = timeoutSeconds;
    group.launchHookResult = hook.text("DefaultResult") == "CONTINUE" ? HookResult::Continue : HookResult::Abandon;
  } else {
    group.terminateHookSeconds = group.terminateHookTimeoutSeconds = timeoutSeconds;
  }
}

void readScalingPolicy(const Record& policy, RecordedService& service, std::vector<std::string> references,
                       bool terraform) {
  const AskWatch watch(policy, service);
  const bool ecs = service.platform == Platform::Ecs;
  RecordedPolicy recorded{{.name = policy.text("PolicyName|Name")}, std::move(references)};
  if (recorded.policy.name.empty() && !recorded.references.empty()) recorded.policy.name = recorded.references.front();
  const std::string type = policy.text("PolicyType");
  if (type == "PredictiveScaling" || plainText(policy.text("Enabled")) == "false") {
    return policy.reading().dossier.warn(
        (type == "PredictiveScaling" ? msg::kPredictiveLeftOut : msg::kDisabledLeftOut)(excerpt(recorded.policy.name)));
  }
  if (policy.has("PolicyARN|Arn")) {
    const std::vector<std::string_view> parts =
        splitAt(recorded.references.emplace_back(policy.text("PolicyARN|Arn")), ':');
    if (parts.size() > 3) service.region = parts[3];
  }
  for (const Record& alarm : policy["Alarms"].items()) recorded.alarms.push_back(alarm.text("AlarmName"));
  const Record tracking = policy["TargetTrackingScalingPolicyConfiguration|TargetTrackingConfiguration"];
  if (tracking || type == "TargetTrackingScaling") {
    readTracking(tracking, recorded, ecs, terraform);
  } else {
    const Record configuration = ecs ? policy["StepScalingPolicyConfiguration"] : policy;
    recorded.policy.type = ecs || type == "StepScaling" ? PolicyType::Step : PolicyType::Simple;
    readAdjustments(configuration, recorded.policy);
    if (ecs || recorded.policy.type == PolicyType::Simple)
      recorded.policy.cooldownSeconds = cooldownOf(configuration, "Cooldown", recorded.policy, terraform && ecs);
  }
  // In a Terraform state, 0 also stands for "not set".
  const auto warmup = ecs || recorded.policy.type == PolicyType::Simple
                          ? std::nullopt
                          : policy.whole("EstimatedInstanceWarmup", 0, kDay);
  if (!terraform || warmup > 0) recorded.policy.warmupSeconds = warmup;
  if (!watch.asked()) service.policies.push_back(std::move(recorded));
}

void readScheduledAction(const Record& action, RecordedService& service) {
  const AskWatch watch(action, service);
  const Record sizes = action.has("ScalableTargetAction") ? action["ScalableTargetAction"] : action;
  const auto written = [&](std::string_view keys) {
    return action.time(keys).transform([](Seconds at) { return isoInstant(at); }).value_or("");
  };
  Schedule schedule{action.text("ScheduledActionName|Name"),
                    action.text("Schedule|Recurrence"),
                    action.text("Timezone"),
                    scheduledCount(sizes, "MinCapacity|MinSize"),
                    scheduledCount(sizes, "MaxCapacity|MaxSize"),
                    scheduledCount(sizes, "DesiredCapacity"),
                    written("StartTime|Time"),
                    written("EndTime")};
  if (schedule.expression.empty() && !schedule.startTime.empty()) {
    schedule.expression = "at(" + std::exchange(schedule.startTime, "").substr(0, 19) + ")";
    schedule.timeZone.clear();
  }
  // Once a recurring action has run, EC2 reports its next run as its start time.
  if (service.platform == Platform::Ec2 && action.has("ScheduledActionARN")) schedule.startTime.clear();
  if (schedule.expression.empty()) {
    const std::string key = memberPlace(action.place(), "Schedule");
    schedule.expression = action.reading().answerTo(key, msg::kAskUnresolved(excerpt(key), "Schedule")).value_or("");
  }
  if (!watch.asked()) service.schedules.push_back(schedule);
}

void readAlarm(const Record& alarm, const std::string& name, std::vector<std::string> actions) {
  constexpr std::string_view kOperators[] = {"GreaterThanThreshold", "GreaterThanOrEqualToThreshold",
                                             "LessThanThreshold", "LessThanOrEqualToThreshold"};
  constexpr std::string_view kTreatments[] = {"missing", "ignore", "breaching", "notBreaching"};
  const auto* comparison = std::ranges::find(kOperators, alarm.text("ComparisonOperator"));
  if (comparison == std::end(kOperators) || plainText(alarm.text("ActionsEnabled")) == "false") return;
  for (const Record& action : alarm["AlarmActions"].items()) actions.push_back(scalarText(action.json()));
  const auto threshold =
      alarm.has("Threshold") ? alarm.amount("Threshold", -kMostAmount) : alarm.neededAmount("Threshold");
  if (!threshold || *threshold < 0) return;
  AlarmSettings settings{static_cast<Comparison>(comparison - kOperators), *threshold,
                         alarm.whole("Period", 0, 7 * kDay).value_or(kMinute),
                         alarm.whole("EvaluationPeriods", 1, 100'000).value_or(1)};
  if (const auto toAlarm = alarm.count("DatapointsToAlarm"); toAlarm > 0 && toAlarm < settings.evaluationPeriods)
    settings.datapointsToAlarm = toAlarm;
  if (const auto* treatment = std::ranges::find(kTreatments, alarm.text("TreatMissingData"));
      treatment != std::end(kTreatments))
    settings.treatMissingData = static_cast<MissingData>(treatment - kTreatments);
  if (settings.periodSeconds == 0) settings.periodSeconds = kMinute;
  alarm.reading().dossier.alarms.push_back(
      {name, watchedMetricOf(alarm), settings, std::move(actions), metricSourceOf(alarm)});
}

}  // namespace scalecalc
