#include "engine/files/terraform/resources.h"

#include <algorithm>
#include <map>

#include "engine/files/read/hosts.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

// The names of the resource and of the module calls that hold it, with their keys, the innermost first.
std::vector<std::string> stepsOf(const TerraformResource& resource) {
  constexpr std::string_view kCall = ".module.";
  std::vector<std::string> steps;
  const std::string calls = "." + resource.module;
  for (std::size_t at = 0; (at = calls.find(kCall, at)) != std::string::npos;) {
    at += kCall.size();
    steps.insert(steps.begin(), calls.substr(at, std::min(calls.find(kCall, at), calls.size() - 1) - at));
  }
  steps.insert(steps.begin(), resource.name + resource.index);
  return steps;
}

// web["blue"] is "blue" and then "web".
std::vector<std::string> wordsOfStep(const std::string& step) {
  const std::size_t open = step.find('[');
  if (open == std::string::npos || step.ends_with("[0]")) return {step.substr(0, open)};
  std::string key = step.substr(open + 1, step.size() - open - 2);
  std::erase(key, '"');
  return {key, step.substr(0, open)};
}

// The user may pick a service by any of these.
void addAliases(const TerraformResource& resource, RecordedService& service) {
  service.aliases.insert({resource.address(), resource.type + "." + resource.name});
  for (const std::string& step : stepsOf(resource)) {
    service.aliases.insert({step, "module." + step});
    for (const std::string& word : wordsOfStep(step)) service.aliases.insert(word);
  }
}

class TerraformReader {
 public:
  explicit TerraformReader(FileReading& reading) : reading_(reading) {}

  void readOwner(const TerraformResource& resource) {
    const bool ecs = resource.type == "aws_appautoscaling_target";
    if (!ecs && resource.type != "aws_autoscaling_group") return;
    if (declines(resource)) return void(declinedOwners_.insert(resource.address()));
    const Record values = recordOf(resource);
    RecordedService& service = adopt(resource, values[ecs ? "resource_id" : "name"].json());
    names_[resource.address()] = names_[placeholderFor(resource.address())] = service.name;
    service.defaultsUsed.insert(resource.defaultsUsed.begin(), resource.defaultsUsed.end());
    (ecs ? readLimits : readGroup)(values, service, originOf(resource));
    if (ecs) return;
    readReset(resource, values["desired_capacity"], service);
    noteOwner(resource);
    const Record launch = values["launch_template"]
                              ? values["launch_template"]
                              : values["mixed_instances_policy"]["launch_template"]["launch_template_specification"];
    for (const std::string& key :
         {resource.launchAddress, values.text("launch_configuration"), launch.text("id|launch_template_id")}) {
      if (!key.empty()) groupsByLaunch_.emplace(key, service.name);
    }
  }

  void readPart(const TerraformResource& resource) {
    const std::string& type = resource.type;
    const Record values = recordOf(resource);
    if (declinedOwners_.contains(resource.ownerAddress) || declines(resource)) return;
    if (type == "aws_appautoscaling_policy" || type == "aws_autoscaling_policy") {
      ++policies;
      readScalingPolicy(values, ownerOf(resource), originOf(resource));
    }
    if (type == "aws_appautoscaling_scheduled_action" || type == "aws_autoscaling_schedule")
      readScheduledAction(values, ownerOf(resource), originOf(resource));
    if (type == "aws_autoscaling_lifecycle_hook") readHook(values, ownerOf(resource), originOf(resource));
    if (type == "aws_ecs_task_definition")
      readTaskDefinition(values, placeholderFor(resource.address() + (resource.lines.empty() ? "" : ".arn")));
    if (type == "aws_ecs_service") readService(resource);
    if (type == "aws_ecs_capacity_provider") readCapacityProvider(resource);
    if (type == "aws_ecs_cluster_capacity_providers") readClusterDefaults(values);
    if (type.starts_with("aws_launch_")) readMonitoring(resource);
    // Only the alarms of scaling policies, so that nothing is asked about the others.
    if (type.ends_with("_alarm") &&
        std::ranges::any_of(kActionLists, [&](std::string_view list) { return namesPolicy(values[list].json()); }))
      readAlarm(values, originOf(resource));
  }

  Count policies = 0;

 private:
  Record recordOf(const TerraformResource& resource) const { return {resource.values, resource.address(), reading_}; }

  // For the resource that is read next.
  Origin originOf(const TerraformResource& resource) {
    for (const auto& [place, unknown] : resource.unsure) reading_.waitFor(unknown, place);
    if (isUnresolved(resource.actions)) reading_.waitFor(resource.actions, resource.address() + ".alarm_actions");
    return {Origin::Format::Terraform,
            resource.name + resource.index,
            placeholderFor(resource.address()),
            &resource.writtenKeys,
            resource.lines,
            resource.place};
  }

  static Platform platformOf(const TerraformResource& resource) {
    return resource.type.starts_with("aws_app") ? Platform::Ecs : Platform::Ec2;
  }

  bool declines(const TerraformResource& resource) const {
    const std::string space = recordOf(resource).text("service_namespace");
    return platformOf(resource) == Platform::Ecs && !space.empty() && space != "ecs" &&
           ecsServiceOf(recordOf(resource)) == nullptr;
  }

  // Text with a placeholder can be the same for two values that differ, so source is tied by identity instead.
  static std::vector<std::string> keysOf(const TerraformResource& resource, const std::string& awsName) {
    const bool isKnown = !awsName.empty() && !awsName.contains(kFillIn);
    if (isKnown) return {awsName};
    if (!resource.ownerIdentity.empty()) return {resource.ownerIdentity};
    return awsName.empty() ? std::vector<std::string>() : std::vector{resource.module + awsName};
  }

  RecordedService& adopt(const TerraformResource& resource, const Json& written) {
    const std::string awsName = reading_.withoutSensitive(markedText(written));
    const bool named = !awsName.empty() && !awsName.contains(kFillIn);
    RecordedService& service = reading_.imported.service(platformOf(resource), named ? awsName : resource.address());
    for (const std::string& key : keysOf(resource, awsName)) names_[key] = service.name;
    service.fromTemplate = !named;
    service.address = resource.address();
    if (!named) service.awsName = awsName.empty() ? placeholderFor(resource.address()) : awsName;
    if (traitsOf(service.platform).hasScalableTarget)
      servicesByLastName_.emplace(awsName.substr(awsName.rfind('/') + 1), service.name);
    else
      groups_.insert(service.name);
    addAliases(resource, service);

    const std::string known =
        reading_.withoutSensitive(knownText(written.is_null() ? member(resource.values, "name_prefix") : written));
    const std::string lastKnown = known.substr(known.rfind('/') + 1);
    service.context = {lastKnown.contains(kFillIn) ? "" : lastKnown};
    for (const std::string& step : stepsOf(resource))
      std::ranges::move(wordsOfStep(step), std::back_inserter(service.context));
    return service;
  }

  // By reference, or else by the same name, however little of it is known. Otherwise it is no other service's.
  RecordedService& ownerOf(const TerraformResource& resource) {
    const Json& written = recordOf(resource)["resource_id|autoscaling_group_name"].json();
    const std::string name = reading_.withoutSensitive(markedText(written));
    std::vector<std::string> keys = keysOf(resource, name);
    // A plan has the placeholder of the resource that is referred to.
    keys.insert(keys.begin(), {resource.ownerAddress, resource.ownerIdentity.empty() ? name : ""});
    const auto key = std::ranges::find_if(keys, [&](const std::string& each) { return names_.contains(each); });
    RecordedService& service =
        key != keys.end() ? reading_.imported.service(platformOf(resource), names_[*key]) : adopt(resource, written);
    service.defaultsUsed.insert(resource.defaultsUsed.begin(), resource.defaultsUsed.end());
    return service;
  }

  void noteOwner(const TerraformResource& resource) {
    const std::string address = resource.address();
    reading_.noteOwner(address, {recordOf(resource).marked("name"), placeholderFor(address),
                                 placeholderFor(address + ".name"), placeholderFor(address + ".id")});
  }

  // Source resets the count unless it ignores it, and a plan shows the drop itself. A state does not tell.
  static void readReset(const TerraformResource& resource, const Record& count, RecordedService& service) {
    const bool isLowered =
        resource.countBefore.is_number() && count.json().is_number() && count.json() < resource.countBefore;
    if (isLowered) service.countBeforePlan = amountOf(resource.countBefore).value_or(0) / kOne;
    if (!isLowered && (!resource.isSource || resource.ignoresCount)) return;
    readCountReset(count, service);
    // The provider takes an ECS service's count for 0 if it is left out, and leaves a group's alone.
    if (!count && resource.type == "aws_ecs_service") service.deployment.resetsCountTo = 0;
  }

  // A launch template has basic monitoring unless it says otherwise, and a launch configuration has detailed.
  void readMonitoring(const TerraformResource& resource) {
    const Record values = recordOf(resource);
    const bool isTemplate = resource.type == "aws_launch_template";
    const Record enabled = isTemplate ? values["monitoring"]["enabled"] : values["enable_monitoring"];
    const bool isBasic = enabled ? plainText(markedText(enabled.json())) == "false"
                                 : isTemplate && !isUnresolved(values["monitoring"].json());
    for (const std::string& key : {resource.address(), values.text(isTemplate ? "id" : "name")}) {
      for (auto [each, end] = groupsByLaunch_.equal_range(key); each != end; ++each) {
        RecordedService& group = reading_.imported.service(Platform::Ec2, each->second);
        group.hasBasicMonitoring = isBasic;
        group.deployedAs = {.lines = resource.lines, .place = resource.place};
      }
    }
  }

  void readService(const TerraformResource& resource) {
    const Record values = recordOf(resource);
    noteOwner(resource);
    const RecordedTenant tenant = readTenant(values);
    for (const std::string& name :
         {values.marked("name"), placeholderFor(resource.address()), placeholderFor(resource.address() + ".id")}) {
      for (auto [each, end] = servicesByLastName_.equal_range(name); each != end && !name.empty(); ++each) {
        RecordedService& service = reading_.imported.service(Platform::Ecs, each->second);
        readEcsService(values, service);
        service.tenancy = tenant;
        readReset(resource, values["desired_count"], service);
        service.deployedAs = {.reading = reading_.number, .lines = resource.lines, .place = resource.place};
        addAliases(resource, service);
        service.context.insert(service.context.begin() + 1, resource.name);
      }
    }
  }

  void readCapacityProvider(const TerraformResource& resource) {
    const std::string arn = recordOf(resource)["auto_scaling_group_provider"].marked("auto_scaling_group_arn");
    std::string group = arn.substr(arn.rfind('/') + 1);
    for (const std::string& key : {resource.ownerAddress, arn, group}) {
      if (!names_.contains(key) || !groups_.contains(names_[key])) continue;
      group = names_[key];
      reading_.imported.service(Platform::Ec2, group).notModelled.add(Feature::CapacityProviders);
      break;
    }
    const std::string address = resource.address();
    readProvider(recordOf(resource), group,
                 {placeholderFor(address), placeholderFor(address + ".name"), placeholderFor(address + ".id"),
                  placeholderFor(address + ".arn")},
                 {.format = Origin::Format::Terraform, .lines = resource.lines, .place = resource.place});
  }

  FileReading& reading_;
  std::map<std::string, std::string> names_;                    // Of services, by each way to refer to them.
  std::multimap<std::string, std::string> servicesByLastName_;  // Of ECS, by the end of their resource ids.
  std::multimap<std::string, std::string> groupsByLaunch_;      // By each way to refer to a launch template.
  std::set<std::string> groups_;
  std::set<std::string> declinedOwners_;
};

}  // namespace

bool isScalingResource(std::string_view type) {
  constexpr std::string_view kTypes[] = {"aws_appautoscaling_target",
                                         "aws_appautoscaling_policy",
                                         "aws_appautoscaling_scheduled_action",
                                         "aws_autoscaling_group",
                                         "aws_autoscaling_policy",
                                         "aws_autoscaling_schedule",
                                         "aws_autoscaling_lifecycle_hook",
                                         "aws_cloudwatch_metric_alarm",
                                         "aws_cloudwatch_composite_alarm",
                                         "aws_ecs_service",
                                         "aws_ecs_task_definition",
                                         "aws_launch_template",
                                         "aws_launch_configuration",
                                         "aws_ecs_capacity_provider",
                                         "aws_ecs_cluster_capacity_providers"};
  return std::ranges::contains(kTypes, type);
}

bool namesPolicy(const Json& actions) {
  const std::string written = printJson(actions);
  return written.contains("scalingPolicy") || written.contains("autoscaling_policy");
}

Count readTerraformResources(const std::vector<TerraformResource>& resources, FileReading& reading) {
  TerraformReader reader(reading);
  for (const TerraformResource& resource : resources) reader.readOwner(resource);
  for (const TerraformResource& resource : resources) reader.readPart(resource);
  return reader.policies;
}

}  // namespace scalecalc
