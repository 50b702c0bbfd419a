#include "engine/import/terraform.h"

#include <algorithm>
#include <map>

namespace scalecalc {

namespace {

class TerraformReader {
 public:
  explicit TerraformReader(FileReading& reading) : reading_(reading) {}

  void readOwner(const TerraformResource& resource) {
    const bool ecs = resource.type == "aws_appautoscaling_target";
    if ((!ecs && resource.type != "aws_autoscaling_group") || declines(resource)) return;
    const Record values = recordOf(resource);
    const std::string awsName = values.marked(ecs ? "resource_id" : "name");
    const bool named = !awsName.empty() && !awsName.contains(kFillIn);
    RecordedService& service =
        reading_.imported.service(ecs ? Platform::Ecs : Platform::Ec2, named ? awsName : resource.address());
    names_[placeholderFor(resource.address())] = names_[awsName] = service.name;
    owners_.push_back(service.name);
    service.fromTemplate = !named;
    if (!named) service.awsName = awsName.empty() ? placeholderFor(resource.address()) : awsName;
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
    if (type != "aws_cloudwatch_metric_alarm" && type != "aws_cloudwatch_composite_alarm") return;
    // Only the alarms of scaling policies, so that nothing is asked about the others.
    const auto scales = [&](std::string_view list) {
      const std::string actions = printJson(values[list].json());
      return actions.contains("scalingPolicy") || actions.contains("autoscaling_policy");
    };
    if (std::ranges::any_of(kActionLists, scales)) readAlarm(values, originOf(resource));
  }

  Count policies = 0;

 private:
  Record recordOf(const TerraformResource& resource) const { return {resource.values, resource.address(), reading_}; }

  static Origin originOf(const TerraformResource& resource) {
    return {Origin::Format::Terraform, resource.name + resource.index, placeholderFor(resource.address()),
            &resource.writtenKeys};
  }

  bool declines(const TerraformResource& resource) const {
    const std::string space = recordOf(resource).text("service_namespace");
    return resource.type.starts_with("aws_appautoscaling_") && !space.empty() && space != "ecs" &&
           ecsServiceOf(recordOf(resource)) == nullptr;
  }

  RecordedService& ownerOf(const TerraformResource& resource) {
    std::string name = recordOf(resource).marked("resource_id|autoscaling_group_name");
    if (const auto known = names_.find(name); known != names_.end() && !name.empty())
      name = known->second;
    else if ((name.empty() || name.contains(kFillIn)) && owners_.size() == 1)
      name = owners_.front();
    return reading_.imported.service(resource.type.starts_with("aws_app") ? Platform::Ecs : Platform::Ec2, name);
  }

  void readService(const TerraformResource& resource) {
    const Record values = recordOf(resource);
    for (RecordedService& service : reading_.imported.services) {
      const std::string& id = service.awsName.empty() ? service.name : service.awsName;
      if (id.ends_with("/" + values.marked("name")) || id.contains(placeholderFor(resource.address())))
        readEcsService(values, service);
    }
  }

  FileReading& reading_;
  std::map<std::string, std::string> names_;  // Of services, by each way to refer to them.
  std::vector<std::string> owners_;
};

}  // namespace

Count readTerraformResources(const std::vector<TerraformResource>& resources, FileReading& reading) {
  TerraformReader reader(reading);
  for (const TerraformResource& resource : resources) reader.readOwner(resource);
  for (const TerraformResource& resource : resources) reader.readPart(resource);
  return reader.policies;
}

}  // namespace scalecalc
