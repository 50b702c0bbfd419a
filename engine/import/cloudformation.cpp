#include <set>

#include "engine/import/intrinsics.h"
#include "engine/import/readers.h"
#include "engine/text/catalog/replay.h"

namespace scalecalc {
namespace {

struct TemplateResource {
  std::string id;
  std::string type;
  Json properties;
};

class TemplateReader {
 public:
  explicit TemplateReader(const Record& file) : file_(file), reading_(file.reading()), intrinsics_(file) {}

  void read() {
    for (const TemplateResource& target : resourcesOf("ApplicationAutoScaling::ScalableTarget")) readTarget(target);
    for (const TemplateResource& group : resourcesOf("AutoScaling::AutoScalingGroup")) {
      const std::string name = recordOf(group).text("AutoScalingGroupName");
      readGroup(recordOf(group), adopt(Platform::Ec2, group.id, name));
    }
    for (const TemplateResource& policy : resourcesOf("ApplicationAutoScaling::ScalingPolicy"))
      readPolicy(policy, Platform::Ecs);
    for (const TemplateResource& policy : resourcesOf("AutoScaling::ScalingPolicy")) readPolicy(policy, Platform::Ec2);
    for (const TemplateResource& hook : resourcesOf("AutoScaling::LifecycleHook"))
      readHook(recordOf(hook), groupOf(hook));
    for (TemplateResource& action : resourcesOf("AutoScaling::ScheduledAction")) {
      if (action.properties.is_object()) put(action.properties, "Name", action.id);
      readScheduledAction(recordOf(action), groupOf(action));
    }
    for (const TemplateResource& alarm : resourcesOf("CloudWatch::Alarm"))
      readAlarm(recordOf(alarm),
                recordOf(alarm).has("AlarmName") ? recordOf(alarm).text("AlarmName") + alarm.id : alarm.id);
    if (!reading_.dossier.services.empty())
      reading_.held.push_back(msg::kHeldTemplate("CloudFormation", reading_.dossier.services.size(), policies_.size()));
  }

 private:
  Record recordOf(const TemplateResource& resource) { return {resource.properties, resource.id, reading_}; }

  // Only the alarms of scaling policies, so that nothing is asked about the others.
  bool matters(std::string_view type, const Json& properties) {
    if (type != "CloudWatch::Alarm") return true;
    const Json actions = intrinsics_.resolved(member(properties, "AlarmActions"));
    return std::ranges::any_of(actions, [&](const Json& action) { return policies_.contains(scalarText(action)); });
  }

  std::vector<TemplateResource> resourcesOf(const std::string& type) {
    std::vector<TemplateResource> found;
    const Json& resources = member(file_.json(), "Resources");
    for (auto each = resources.begin(); each != resources.end(); ++each) {
      if (scalarText(member(*each, "Type")) != "AWS::" + type || intrinsics_.holds(member(*each, "Condition")) == false)
        continue;
      if (matters(type, member(*each, "Properties")))
        found.push_back({each.key(), type, intrinsics_.resolved(member(*each, "Properties"))});
    }
    return found;
  }

  RecordedService& adopt(Platform platform, const std::string& id, const std::string& name) {
    RecordedService& service =
        reading_.dossier.service(platform, names_.try_emplace(id, name.empty() ? id : name).first->second);
    service.fromTemplate = true;
    return service;
  }

  RecordedService& groupOf(const TemplateResource& resource) {
    const std::string id = recordOf(resource).text("AutoScalingGroupName");
    return adopt(Platform::Ec2, id.empty() ? "group" : id, "");
  }

  bool declines(const Record& record) {
    return !record.text("ServiceNamespace").empty() && record.text("ServiceNamespace") != "ecs" &&
           ecsServiceOf(record) == nullptr;
  }

  void readTarget(const TemplateResource& target) {
    const Record record = recordOf(target);
    if (declines(record)) return void(declinedTargets_.insert(target.id));
    RecordedService& service = adopt(Platform::Ecs, target.id, record.text("ResourceId"));
    lastTarget_ = target.id;
    readLimits(record, service);
    for (const Record& action : record["ScheduledActions"].items()) readScheduledAction(action, service);
  }

  void readPolicy(const TemplateResource& policy, Platform platform) {
    const Record record = recordOf(policy);
    const std::string target = record.text("ScalingTargetId|ResourceId");
    if (declines(record) || declinedTargets_.contains(target)) return;
    policies_.insert(policy.id);
    readScalingPolicy(
        record,
        platform == Platform::Ec2 ? groupOf(policy) : adopt(platform, target.empty() ? lastTarget_ : target, ""),
        {policy.id});
  }

  const Record& file_;
  Reading& reading_;
  Intrinsics intrinsics_;
  std::map<std::string, std::string> names_;  // Of services, by logical id.
  std::set<std::string> policies_;
  std::set<std::string> declinedTargets_;
  std::string lastTarget_ = "service";
};

}  // namespace

bool readCloudFormation(const Record& file) {
  if (!member(file.json(), "Resources").is_object()) return false;
  TemplateReader(file).read();
  return true;
}

}  // namespace scalecalc
