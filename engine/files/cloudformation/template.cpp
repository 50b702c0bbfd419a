#include <map>
#include <set>

#include "engine/files/cloudformation/intrinsics.h"
#include "engine/files/read/readers.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

struct TemplateResource {
  std::string id;
  Json properties;
  std::string deciding;  // The parameter that would say whether it exists, if that is open.
};

class TemplateReader {
 public:
  explicit TemplateReader(const Record& file) : file_(file), reading_(file.reading()), intrinsics_(file) {}

  void read() {
    const Json& parameters = member(file_.json(), "Parameters");
    for (auto each = parameters.begin(); parameters.is_object() && each != parameters.end(); ++each)
      reading_.imported.settable.insert(each.key());
    for (const TemplateResource& target : resourcesOf("ApplicationAutoScaling::ScalableTarget")) readTarget(target);
    for (const TemplateResource& group : resourcesOf("AutoScaling::AutoScalingGroup")) {
      const std::string written = recordOf(group).text("AutoScalingGroupName");
      const std::string name = reading_.withoutSensitive(written);
      if (name != written) names_.try_emplace(written, name);
      readGroup(recordOf(group), adopt(Platform::Ec2, group.id, name.empty() ? placeholderFor(group.id) : name),
                originOf(group));
    }
    for (const TemplateResource& policy : resourcesOf("ApplicationAutoScaling::ScalingPolicy"))
      readPolicy(policy, Platform::Ecs);
    for (const TemplateResource& policy : resourcesOf("AutoScaling::ScalingPolicy")) readPolicy(policy, Platform::Ec2);
    for (const TemplateResource& hook : resourcesOf("AutoScaling::LifecycleHook"))
      readHook(recordOf(hook), groupOf(hook), originOf(hook));
    for (const TemplateResource& action : resourcesOf("AutoScaling::ScheduledAction"))
      readScheduledAction(recordOf(action), groupOf(action), originOf(action));
    for (const TemplateResource& pool : resourcesOf("AutoScaling::WarmPool"))
      groupOf(pool).notModelled.add(Feature::WarmPools);
    for (const TemplateResource& each : resourcesOf("ECS::CapacityProvider", {"AutoScalingGroupProvider"})) {
      const auto group = names_.find(recordOf(each)["AutoScalingGroupProvider"].marked("AutoScalingGroupArn"));
      if (group != names_.end())
        reading_.imported.service(Platform::Ec2, group->second).notModelled.add(Feature::CapacityProviders);
    }
    for (const char* type : {"CloudWatch::Alarm", "CloudWatch::CompositeAlarm"}) {
      for (const TemplateResource& alarm : resourcesOf(type)) readAlarm(recordOf(alarm), originOf(alarm));
    }
    if (reading_.imported.services.empty()) return;
    readEcsServices();
    reading_.held.push_back(msg::kHeldTemplate("CloudFormation", reading_.imported.services.size(), policies_.size()));
  }

 private:
  Record recordOf(const TemplateResource& resource) { return {resource.properties, resource.id, reading_}; }

  // For the resource that is read next.
  Origin originOf(const TemplateResource& resource) {
    if (!resource.deciding.empty())
      reading_.ask({resource.deciding, msg::kAskUnresolved(resource.deciding, resource.deciding)}, true);
    return {.format = Origin::Format::CloudFormation,
            .id = resource.id,
            .reference = placeholderFor(resource.id),
            .place = placeOf(resource)};
  }

  ResourcePlace placeOf(const TemplateResource& resource) const {
    const Json& found = member(*reading_.places, resource.id);
    ResourcePlace place{reading_.name, wholeIn(found, "line").value_or(0)};
    for (const Json& rule : member(found, "skips")) place.skips.push_back(scalarText(rule));
    return place;
  }

  // Only the alarms of scaling policies, so that nothing is asked about the others.
  bool matters(std::string_view type, const Json& properties) {
    return !type.starts_with("CloudWatch") || std::ranges::any_of(kActionLists, [&](std::string_view list) {
      return std::ranges::any_of(intrinsics_.resolved(member(properties, list)), [&](const Json& action) {
        return policies_.contains(markedText(action)) || markedText(action).contains(":scalingPolicy:");
      });
    });
  }

  // With `keys`, only those properties are worked out.
  std::vector<TemplateResource> resourcesOf(const std::string& type,
                                            std::initializer_list<std::string_view> keys = {}) {
    std::vector<TemplateResource> found;
    const Json& resources = member(file_.json(), "Resources");
    for (auto each = resources.begin(); each != resources.end(); ++each) {
      const Json& properties = member(*each, "Properties");
      if (textIn(*each, "Type") != "AWS::" + type || !matters(type, properties)) continue;
      const Json exists = intrinsics_.holds(member(*each, "Condition"));
      if (exists == false) continue;
      Json wanted;
      for (const std::string_view key : keys) put(wanted, key, member(properties, key));
      // A port would be asked about, and has no bearing on scaling.
      for (Json& balancer : wanted.contains("LoadBalancers") ? wanted["LoadBalancers"] : wanted) {
        if (balancer.is_object()) balancer.erase("ContainerPort");
      }
      found.push_back(
          {each.key(), intrinsics_.resolved(wanted.is_null() ? properties : wanted), textIn(exists, kUnresolved)});
    }
    return found;
  }

  // A service whose name the template does not settle goes by its logical id.
  RecordedService& adopt(Platform platform, const std::string& id, const std::string& awsName) {
    const std::string name = awsName.empty() || awsName.contains(kFillIn) ? id : awsName;
    names_.try_emplace(placeholderFor(id), name);
    names_.try_emplace(awsName, name);
    RecordedService& service = reading_.imported.service(platform, name);
    service.fromTemplate = true;
    service.aliases.insert(id);
    service.address = id;
    service.awsName = awsName.empty() ? std::string(kFillIn) : awsName;
    return service;
  }

  RecordedService& ownerOf(Platform platform, const std::string& reference) {
    const auto known = names_.find(reference);
    if (known != names_.end()) return reading_.imported.service(platform, known->second);
    return adopt(platform, std::string(namesOf(platform).owner), reference);
  }

  RecordedService& groupOf(const TemplateResource& resource) {
    return ownerOf(Platform::Ec2, recordOf(resource).marked("AutoScalingGroupName"));
  }

  static bool declines(const Record& record) {
    return !record.text("ServiceNamespace").empty() && record.text("ServiceNamespace") != "ecs" &&
           ecsServiceOf(record) == nullptr;
  }

  void readTarget(const TemplateResource& target) {
    const Record record = recordOf(target);
    if (declines(record)) return void(declinedTargets_.insert(placeholderFor(target.id)));
    RecordedService& service = adopt(Platform::Ecs, target.id, record.marked("ResourceId"));
    readLimits(record, service, originOf(target));
    for (const Record& action : record["ScheduledActions"].items())
      readScheduledAction(action, service, {.format = Origin::Format::CloudFormation, .place = placeOf(target)});
  }

  void readPolicy(const TemplateResource& policy, Platform platform) {
    const Record record = recordOf(policy);
    const std::string target = record.marked("ScalingTargetId|ResourceId");
    if (declines(record) || declinedTargets_.contains(target)) return;
    policies_.insert(placeholderFor(policy.id));
    // A scalable target's own id is its resource id, its dimension and its namespace.
    readScalingPolicy(
        record, platform == Platform::Ec2 ? groupOf(policy) : ownerOf(platform, target.substr(0, target.find('|'))),
        originOf(policy));
  }

  void readEcsServices() {
    for (const TemplateResource& each :
         resourcesOf("ECS::Service", {"ServiceName", "TaskDefinition", "DeploymentController",
                                      "DeploymentConfiguration", "CapacityProviderStrategy", "LoadBalancers"})) {
      const std::string name = recordOf(each).text("ServiceName");
      for (RecordedService& service : reading_.imported.services) {
        if (service.awsName.ends_with("/" + (name.empty() ? placeholderFor(each.id + ".Name") : name)))
          readEcsService(recordOf(each), service);
      }
    }
    for (const TemplateResource& each : resourcesOf("ECS::TaskDefinition", {"Cpu", "Memory", "RuntimePlatform"}))
      readTaskDefinition(recordOf(each), placeholderFor(each.id));
  }

  const Record& file_;
  FileReading& reading_;
  Intrinsics intrinsics_;
  std::map<std::string, std::string> names_;  // Of services, by each way to refer to them.
  std::set<std::string> policies_;
  std::set<std::string> declinedTargets_;
};

}  // namespace

bool readCloudFormation(const Record& file) {
  if (!member(file.json(), "Resources").is_object()) return false;
  TemplateReader(file).read();
  return true;
}

}  // namespace scalecalc
