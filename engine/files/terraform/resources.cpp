#include "engine/files/terraform/resources.h"

#include <algorithm>
#include <map>

#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

// Its own name and address, and those of the module calls that hold it, with and without their keys.
void addAliases(const TerraformResource& resource, RecordedService& service) {
  const auto add = [&](const std::string& name) {
    const std::size_t open = name.find("[\"");
    service.aliases.insert({name, name.substr(0, name.find('['))});
    if (open != std::string::npos) service.aliases.insert(name.substr(open + 2, name.rfind('"') - open - 2));
  };
  add(resource.name + resource.index);
  service.aliases.insert({resource.address(), resource.type + "." + resource.name});
  const std::string calls = "." + resource.module;
  for (std::size_t at = 0; (at = calls.find(".module.", at)) != std::string::npos;) {
    at += std::string_view(".module.").size();
    const std::string call = calls.substr(at, std::min(calls.find(".module.", at), calls.size() - 1) - at);
    add(call);
    service.aliases.insert("module." + call);
  }
}

class TerraformReader {
 public:
  TerraformReader(const std::string& namePrefix, FileReading& reading) : namePrefix_(namePrefix), reading_(reading) {}

  void readOwner(const TerraformResource& resource) {
    const bool ecs = resource.type == "aws_appautoscaling_target";
    if ((!ecs && resource.type != "aws_autoscaling_group") || declines(resource)) return;
    const Record values = recordOf(resource);
    RecordedService& service = adopt(resource, values.marked(ecs ? "resource_id" : "name"));
    names_[resource.address()] = names_[placeholderFor(resource.address())] = service.name;
    owners_[service.platform].push_back(service.name);
    (ecs ? readLimits : readGroup)(values, service, originOf(resource));
  }

  void readPart(const TerraformResource& resource) {
    const std::string& type = resource.type;
    const Record values = recordOf(resource);
    if (declines(resource)) return;
    if (type == "aws_appautoscaling_policy" || type == "aws_autoscaling_policy") {
      ++policies;
      readScalingPolicy(values, ownerOf(resource), originOf(resource));
    }
    if (type == "aws_appautoscaling_scheduled_action" || type == "aws_autoscaling_schedule")
      readScheduledAction(values, ownerOf(resource), originOf(resource));
    if (type == "aws_autoscaling_lifecycle_hook") readHook(values, ownerOf(resource), originOf(resource));
    if (type == "aws_ecs_task_definition") readTaskDefinition(values, placeholderFor(resource.address()));
    if (type == "aws_ecs_service") readService(resource);
    if (type == "aws_ecs_capacity_provider") readCapacityProvider(values["auto_scaling_group_provider"]);
    // Only the alarms of scaling policies, so that nothing is asked about the others.
    if (type.ends_with("_alarm") &&
        std::ranges::any_of(kActionLists, [&](std::string_view list) { return namesPolicy(values[list].json()); }))
      readAlarm(values, originOf(resource));
  }

  Count policies = 0;

 private:
  Record recordOf(const TerraformResource& resource) const { return {resource.values, resource.address(), reading_}; }

  // A variable is asked for. Anything else is said, with what was assumed in its place.
  void doubt(const Json& unknown, const std::string& place, const Text& assumed) {
    const std::string name = textIn(unknown, kUnresolved);
    if (!name.empty()) return reading_.ask({name, msg::kAskUnresolved(name, name)}, true);
    const Text why = unknown.contains("cause") ? msg::kNotEvaluated(place, textIn(unknown, "cause")) : Text();
    reading_.ask({"", sentences({why, assumed, reading_.howToSettle})}, false);
  }

  // For the resource that is read next.
  Origin originOf(const TerraformResource& resource) {
    for (const auto& [address, unknown, isCount] : resource.unsure) {
      if (isCount)
        Record({{"count", unknown}}, address, reading_).answer("count");
      else
        doubt(unknown, address + ".for_each", msg::kOneInstanceAssumed(address));
    }
    if (isUnresolved(resource.actions))
      doubt(resource.actions, resource.address(), msg::kAlarmTieAssumed(resource.address()));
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

  RecordedService& adopt(const TerraformResource& resource, const std::string& awsName) {
    const bool named = !awsName.empty() && !awsName.contains(kFillIn);
    RecordedService& service =
        reading_.imported.service(platformOf(resource), named ? awsName : namePrefix_ + resource.address());
    if (!awsName.empty()) names_[resource.module + awsName] = names_[awsName] = service.name;
    service.fromTemplate = !named;
    service.address = resource.address();
    if (!named) service.awsName = awsName.empty() ? placeholderFor(resource.address()) : awsName;
    addAliases(resource, service);
    return service;
  }

  // By reference, or else by the same name, however little of it is known.
  RecordedService& ownerOf(const TerraformResource& resource) {
    const Json& written = recordOf(resource)["resource_id|autoscaling_group_name"].json();
    const std::string name = reading_.withoutSensitive(markedText(written));
    for (const std::string& key : {textIn(written, "owner"), resource.module + name, name}) {
      if (const auto known = names_.find(key); known != names_.end())
        return reading_.imported.service(platformOf(resource), known->second);
    }
    const std::vector<std::string>& owners = owners_[platformOf(resource)];
    if ((name.empty() || name.contains(kFillIn)) && owners.size() == 1)
      return reading_.imported.service(platformOf(resource), owners.front());
    return adopt(resource, name);
  }

  void readService(const TerraformResource& resource) {
    const Record values = recordOf(resource);
    for (RecordedService& service : reading_.imported.services) {
      const std::string& id = service.awsName.empty() ? service.name : service.awsName;
      if (!id.ends_with("/" + values.marked("name")) && !id.contains(placeholderFor(resource.address()))) continue;
      readEcsService(values, service);
      addAliases(resource, service);
    }
  }

  void readCapacityProvider(const Record& provider) {
    const std::string group = provider.marked("auto_scaling_group_arn");
    for (RecordedService& service : reading_.imported.services) {
      if (group == placeholderFor(service.address) || group.ends_with("autoScalingGroupName/" + service.name))
        service.notModelled.add(Feature::CapacityProviders);
    }
  }

  const std::string& namePrefix_;
  FileReading& reading_;
  std::map<std::string, std::string> names_;  // Of services, by each way to refer to them.
  std::map<Platform, std::vector<std::string>> owners_;
};

}  // namespace

bool isScalingResource(std::string_view type) {
  return type.contains("autoscaling_") || type == "aws_ecs_service" || type == "aws_ecs_task_definition" ||
         type == "aws_ecs_capacity_provider" || (type.starts_with("aws_cloudwatch_") && type.ends_with("_alarm"));
}

bool namesPolicy(const Json& actions) {
  const std::string written = printJson(actions);
  return written.contains("scalingPolicy") || written.contains("autoscaling_policy");
}

Count readTerraformResources(const std::vector<TerraformResource>& resources, const std::string& namePrefix,
                             FileReading& reading) {
  TerraformReader reader(namePrefix, reading);
  for (const TerraformResource& resource : resources) reader.readOwner(resource);
  for (const TerraformResource& resource : resources) reader.readPart(resource);
  return reader.policies;
}

}  // namespace scalecalc
