#include <algorithm>

#include "engine/aws/requests/api_shapes.h"
#include "engine/aws/requests/next_run.h"
#include "engine/base/calendar/recurrence.h"
#include "engine/base/text/format.h"
#include "engine/files/read/readers.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/run.h"

namespace scalecalc {

namespace {

using ResourceKind = Resource::Kind;

void noteArn(const std::string& arn, RecordedService& service) {
  const std::vector<std::string_view> parts = splitAt(arn, ':');
  if (parts.size() < 6 || parts[0] != "arn" || parts[3].empty() || parts[3].size() > 40) return;
  service.region = parts[3];
  service.account = parts[4];
}

RecordedResource& addResource(const Record& record, ResourceKind kind, RecordedService& service, const Origin& origin) {
  noteArn(record.text("PolicyARN|ScalableTargetARN|AutoScalingGroupARN|ScheduledActionARN|Arn"), service);
  return service.resources.emplace_back(readResource(record, kind, service.platform, origin));
}

bool anyHas(const Record& list, const std::function<bool(const Record&)>& test) {
  return list.json().is_structured() && std::ranges::any_of(list.items(), test);
}

void noteGroupFeatures(const Record& group, NotModelled& notModelled) {
  const auto weighted = [](const Record& each) {
    return each.has("WeightedCapacity") && each.marked("WeightedCapacity") != "1";
  };
  notModelled.add(Feature::InstanceWeights,
                  anyHas(group["MixedInstancesPolicy"]["LaunchTemplate"]["Overrides|Override"], weighted) ||
                      anyHas(group["Instances"], weighted) ||
                      (group.has("DesiredCapacityType") && group.text("DesiredCapacityType") != "units"));
  notModelled.add(Feature::WarmPools, group.has("WarmPoolConfiguration|WarmPool"));
  notModelled.add(Feature::ScaleInProtection,
                  group.flag("NewInstancesProtectedFromScaleIn|ProtectFromScaleIn") ||
                      anyHas(group["Instances"], [](const Record& each) { return each.flag("ProtectedFromScaleIn"); }));
  notModelled.add(Feature::CapacityProviders,
                  anyHas(group["Tags|Tag"], [](const Record& each) { return each.text("Key") == "AmazonECSManaged"; }));
}

// A value that only sharpens the answer is not asked for, so one that is unknown or odd counts as absent.
std::optional<Count> countIfKnown(const Record& value, Count least = 0, Count most = kMostTasks) {
  const auto amount = value.json().is_primitive() ? amountOf(value.json()).value_or(-kOne) : -kOne;
  return amount >= least * kOne && amount <= most * kOne ? std::optional(amount / kOne) : std::nullopt;
}

Purchase purchaseOfGroup(const Record& group) {
  const Record shares = group["MixedInstancesPolicy"]["InstancesDistribution"];
  const Record base = shares["OnDemandBaseCapacity"];
  const auto onDemandPercent = countIfKnown(shares["OnDemandPercentageAboveBaseCapacity"], 0, 100);
  if (!onDemandPercent || (base && !countIfKnown(base))) return {};
  return {.spotPercent = (100 - *onDemandPercent) * kOne, .onDemandBase = countIfKnown(base).value_or(0)};
}

Purchase purchaseOfService(const Record& described) {
  Purchase purchase{.isOnHosts = described.text("launchType") == "EC2"};
  const Record strategy = described["capacityProviderStrategy"];
  if (!strategy.json().is_structured() || isUnresolved(strategy.json())) return purchase;
  Count spotWeight = 0;
  Count wholeWeight = 0;
  bool hasSpot = false;
  for (const Record& each : strategy.items()) {
    const std::string provider = each.marked("capacityProvider");
    const bool isSpot = provider == "FARGATE_SPOT";
    const Count weight = countIfKnown(each["weight"]).value_or(each.has("weight") ? 1 : 0);
    hasSpot = hasSpot || isSpot;
    spotWeight += isSpot ? weight : 0;
    wholeWeight += weight;
    if (!isSpot) purchase.onDemandBase += countIfKnown(each["base"]).value_or(each.has("base") ? 1 : 0);
    if (!provider.empty() && !provider.starts_with("FARGATE")) purchase.isOnHosts = true;
  }
  if (!hasSpot) return {.isOnHosts = purchase.isOnHosts};
  purchase.onDemandBase = std::min(purchase.onDemandBase, kMostTasks);
  purchase.spotPercent = wholeWeight == 0 ? 100 * kOne : mulDivRound(100 * kOne, spotWeight, wholeWeight);
  return purchase;
}

// Terraform has the percentages beside the block that the API has them in.
void readPercentages(const Record& described, DeploymentSettings& deployment) {
  const auto percentOf = [&](const std::string& key, Count least, Count most) {
    const Record within = described["deploymentConfiguration"][key];
    return countIfKnown(within ? within : described["deployment" + key], least, most);
  };
  deployment.minimumHealthyPercent =
      percentOf("MinimumHealthyPercent", 0, 100).value_or(deployment.minimumHealthyPercent);
  deployment.maximumPercent = percentOf("MaximumPercent", 100, 10'000).value_or(deployment.maximumPercent);
}

std::string policyTypeOf(const Json& request, Platform platform) {
  if (request.contains("PolicyType")) return textIn(request, "PolicyType");
  if (request.contains(TargetTracking::configurationKey(platform))) return std::string(TargetTracking::kAwsType);
  return std::string(namesOf(platform).defaultPolicyType);
}

bool hasZeroCooldown(const Json& json) {
  for (auto item = json.begin(); json.is_object() && item != json.end(); ++item) {
    if (item.key().ends_with("Cooldown") ? *item == 0 : hasZeroCooldown(*item)) return true;
  }
  return false;
}

// A state has a 0 whether or not it was written. A plan has the source's keys beside its values.
std::vector<std::string> omittedCooldownsOf(const Record& policy, bool tracks, const Origin& origin) {
  const std::string_view block =
      tracks ? TargetTracking::configurationKey(Platform::Ecs) : "StepScalingPolicyConfiguration";
  const Record values = policy[block];
  const Record written = Record(*origin.writtenKeys, "", policy.reading())[block];
  std::vector<std::string> omitted;
  for (const std::string_view key : splitAt(tracks ? "scale_out_cooldown scale_in_cooldown" : "cooldown", ' ')) {
    if (values && !isUnresolved(values.json()) &&
        (!values.has(key) || (values[key].json() == 0 && written && !written.has(key))))
      omitted.emplace_back(key);
  }
  return omitted;
}

// Terraform's JSON has a 0 for these whether or not the source did.
void warnOfUnsetZero(const Record& record, const Resource& resource, std::string_view key, RecordedService& service) {
  if (record[key].json() == 0 && !resource.request.contains(key))
    service.coverage.assume(msg::kTerraformUnset(excerpt(record.place()), snakeCase(key)));
}

// "1024" or "1 vCPU"; "2048" or "2 GB".
std::optional<Micro> wholeUnitsOf(const std::string& text) {
  const Typed amount = typedAmount(text);
  if (!amount || *amount <= 0) return std::nullopt;
  return text.find_first_not_of("0123456789") == std::string::npos ? *amount / 1'024 : *amount;
}

}  // namespace

RecordedService* ecsServiceOf(const Record& item) {
  const std::string space = item.text("ServiceNamespace");
  const std::string resource = item.text("ResourceId");
  if (space == "ecs" || (space.empty() && (resource.empty() || resource.starts_with("service/"))))
    return &item.reading().imported.service(Platform::Ecs, resource);
  ++item.reading().recordsDeclined;
  const Text declined = msg::kNotEcs(excerpt(space), excerpt(resource));
  if (item.reading().declined.size() < 3 && !std::ranges::contains(item.reading().declined, declined))
    item.reading().declined.push_back(declined);
  return nullptr;
}

void readLimits(const Record& target, RecordedService& service, const Origin& origin) {
  addResource(target, ResourceKind::Target, service, origin);
  const Record state = target["SuspendedState"];
  if (state.flag("DynamicScalingOutSuspended")) service.suspended.push_back(Process::ScaleOut);
  if (state.flag("DynamicScalingInSuspended")) service.suspended.push_back(Process::ScaleIn);
  if (state.flag("ScheduledScalingSuspended")) service.suspended.push_back(Process::Schedules);
}

void readGroup(const Record& group, RecordedService& service, const Origin& origin) {
  Resource& read = addResource(group, ResourceKind::Group, service, origin).resource;
  // Terraform does not send a 0 when it creates the group, even one that is written.
  if (origin.format == Origin::Format::Terraform && member(read.request, "DefaultInstanceWarmup") == 0)
    read.request.erase("DefaultInstanceWarmup");
  warnOfUnsetZero(group, read, "DefaultInstanceWarmup", service);
  if (!group["DesiredCapacity"].json().is_object()) service.desired = group.count("DesiredCapacity");
  service.behindLoadBalancer = group.has("LoadBalancerNames|LoadBalancers|TargetGroupARNs|TrafficSources");
  service.targetGroupArn = scalarText(itemOf(member(group.json(), "TargetGroupARNs"), 0));
  noteGroupFeatures(group, service.notModelled);
  service.purchase = purchaseOfGroup(group);
  for (const Record& process : group["SuspendedProcesses"].items()) {
    const Choice* known =
        choiceNamed(processesOf(Platform::Ec2),
                    process.json().is_string() ? scalarText(process.json()) : process.text("ProcessName"));
    if (known != nullptr) service.suspended.push_back(static_cast<Process>(known->value));
    service.notModelled.add(Feature::OtherSuspensions, known == nullptr);
  }
  for (const Record& hook : group["LifecycleHookSpecificationList|InitialLifecycleHook"].items())
    readHook(hook, service, {origin.format});
}

void readHook(const Record& hook, RecordedService& service, const Origin& origin) {
  addResource(hook, ResourceKind::Hook, service, origin);
}

void readScalingPolicy(const Record& policy, RecordedService& service, const Origin& origin) {
  RecordedResource& read = addResource(policy, ResourceKind::Policy, service, origin);

  for (const std::string& reference : {origin.reference, policy.text("PolicyARN|Arn")}) {
    if (!reference.empty()) read.references.push_back(reference);
  }
  for (const Record& alarm : policy["Alarms"].items()) read.alarms.push_back(alarm.text("AlarmName"));

  Json& request = read.resource.request;
  const std::string type = policyTypeOf(request, service.platform);
  put(request, "PolicyType", type);
  const std::string_view tracking = TargetTracking::configurationKey(service.platform);
  if (type == TargetTracking::kAwsType && !request.contains(tracking)) {
    if (const auto target = policy[tracking].neededAmount("TargetValue"))
      put(request[tracking], "TargetValue", amountJson(*target));
    policy.reading().close(read);
  }
  const bool simple = type == SimpleScaling::kAwsType;
  warnOfUnsetZero(policy, read.resource, simple ? "Cooldown" : "EstimatedInstanceWarmup", service);
  // AWS ignores what belongs to another type, and Terraform refuses it.
  for (const char* key : simple ? std::array{"EstimatedInstanceWarmup", "MetricAggregationType"}
                                : std::array{"Cooldown", "ScalingAdjustment"})
    request.erase(key);
  request = inApiOrder(request, apiMembersOf(ResourceKind::Policy, service.platform)).value_or(request);
  if (origin.format != Origin::Format::Terraform || !traitsOf(service.platform).policiesHaveCooldowns ||
      !hasZeroCooldown(request))
    return;
  read.omittedCooldowns = omittedCooldownsOf(policy, type == TargetTracking::kAwsType, origin);
  service.coverage.assume(msg::kFoundZeroCooldown(excerpt(read.resource.name)));
}

void readScheduledAction(const Record& action, RecordedService& service, const Origin& origin) {
  RecordedResource& read = addResource(action, ResourceKind::Schedule, service, origin);

  Json& request = read.resource.request;

  if (origin.format == Origin::Format::Terraform && traitsOf(service.platform).schedulesSetDesired &&
      !(action.has("MinSize") && action.has("MaxSize") && action.has("DesiredCapacity")))
    service.coverage.assume(msg::kTerraformZeroSize(excerpt(read.resource.name)));
  const bool startWasWritten = origin.format == Origin::Format::Terraform
                                   ? origin.writtenKeys != nullptr && origin.writtenKeys->contains("start_time")
                                   : !origin.id.empty();
  if (!startWasWritten && startsAtARun(request, action.reading().options.zones)) request.erase("StartTime");

  const std::string_view key = namesOf(service.platform).scheduleKey;
  if (request.contains(key) || request.contains("StartTime")) return;
  if (const auto answer = action.answer("Schedule")) put(request, key, *answer);
  action.reading().close(read);
}

void readAlarm(const Record& alarm, const Origin& origin) {
  RecordedResource read = readResource(alarm, ResourceKind::Alarm, Platform::Ecs, origin);
  read.composite = alarm.has("AlarmRule");
  // Terraform's JSON has a threshold of 0 beside a band, which AWS would refuse.
  if (read.resource.request.contains("ThresholdMetricId")) read.resource.request.erase("Threshold");
  alarm.reading().imported.alarms.push_back(std::move(read));
}

void readEcsService(const Record& described, RecordedService& service) {
  noteArn(described.text("serviceArn"), service);
  service.taskDefinition = described.marked("taskDefinition");
  const std::string controller = described["deploymentController"].text("type");
  service.barsHighResolution = controller == "CODE_DEPLOY" || controller == "EXTERNAL" ||
                               anyHas(described["loadBalancers|loadBalancer"], [](const Record& each) {
                                 return each.has("loadBalancerName|elbName") && !each.has("targetGroupArn");
                               });
  const std::string strategy = described["deploymentConfiguration"].text("strategy");
  service.blueGreen = !strategy.empty() && strategy != "ROLLING";
  const std::vector<Record> balancers = described["loadBalancers|loadBalancer"].items();
  const Json& listed = member(described.json(), "loadBalancers");
  // AWS's output may have been cut down, so there only an empty list says that there is none.
  service.hasNoLoadBalancer = service.fromTemplate ? balancers.empty() : listed.is_array() && listed.empty();
  if (!balancers.empty()) service.targetGroupArn = balancers.front().text("targetGroupArn");
  service.purchase = purchaseOfService(described);
  readPercentages(described, service.deployment);
  service.notModelled.add(Feature::CapacityProviders,
                          anyHas(described["capacityProviderStrategy"], [](const Record& each) {
                            return !each.text("capacityProvider").starts_with("FARGATE");
                          }));
}

void readCountReset(const Record& count, RecordedService& service) {
  service.deployment.resetsCountTo = countIfKnown(count);
}

void readTaskDefinition(const Record& definition, const std::string& reference) {
  const auto vcpu = wholeUnitsOf(definition.text("cpu"));
  const auto memoryGb = wholeUnitsOf(definition.text("memory"));
  if (!vcpu || !memoryGb) return;
  const std::string family = definition.text("family");
  definition.reading().imported.taskDefinitions.push_back(
      {{reference, definition.text("taskDefinitionArn|arn"), family, family + ":" + definition.text("revision")},
       {*vcpu, *memoryGb},
       definition["runtimePlatform"].text("cpuArchitecture") == "ARM64" ? Architecture::Arm : Architecture::X86,
       definition.reading().number});
}

}  // namespace scalecalc
