#include <set>

#include "engine/import/readers.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

struct TerraformResource {
  std::string module;  // With its final dot.
  std::string type;
  std::string name;
  Record values;
};

// From `terraform show -json`.
void collectModule(const Record& module, std::vector<TerraformResource>& resources) {
  for (const Record& resource : module["resources"].items()) {
    if (resource.text("mode") == "data") continue;
    const std::string path = module.has("address") ? module.text("address") + "." : "";
    resources.push_back({path,
                         resource.text("type"),
                         resource.text("name"),
                         {resource["values"].json(), resource.text("address"), module.reading()}});
  }
  for (const Record& child : module["child_modules"].items()) collectModule(child, resources);
}

// From a state file.
void collectState(const Record& file, std::vector<TerraformResource>& resources) {
  for (const Record& resource : file["resources"].items()) {
    for (const Record& instance :
         resource.text("mode") == "data" ? std::vector<Record>() : resource["instances"].items()) {
      const std::string address = resource.text("type") + "." + resource.text("name");
      resources.push_back({resource.has("module") ? resource.text("module") + "." : "",
                           resource.text("type"),
                           resource.text("name"),
                           {instance["attributes"].json(), address, file.reading()}});
    }
  }
}

// In a plan, what is not yet created is known only by the references in the configuration.
using References = std::map<std::string, std::vector<std::string>>;
void collectReferences(const Record& module, const std::string& path, References& references) {
  for (const Record& resource : module["resources"].items()) {
    for (const char* attribute : {"alarm_actions", "resource_id", "autoscaling_group_name"}) {
      for (const Record& each : resource["expressions"][attribute]["references"].items())
        references[path + resource.text("address")].push_back(path + scalarText(each.json()));
    }
  }
  const Json& calls = module["module_calls"].json();
  for (auto call = calls.begin(); calls.is_object() && call != calls.end(); ++call) {
    collectReferences({member(*call, "module"), module.place(), module.reading()}, path + "module." + call.key() + ".",
                      references);
  }
}

class TerraformReader {
 public:
  TerraformReader(Reading& reading, References references) : reading_(reading), references_(std::move(references)) {}

  void readOwner(const TerraformResource& resource) {
    const bool ecs = resource.type == "aws_appautoscaling_target";
    if (!ecs && resource.type != "aws_autoscaling_group") return;
    if (ecs && declines(resource)) return;
    const std::string name = resource.values.text(ecs ? "resource_id" : "name");
    names_[addressOf(resource)] = name.empty() ? addressOf(resource) : name;
    RecordedService& service =
        reading_.dossier.service(ecs ? Platform::Ecs : Platform::Ec2, names_[addressOf(resource)]);
    service.fromTemplate = name.empty();
    (ecs ? readLimits : readGroup)(resource.values, service);
  }

  void readPart(const TerraformResource& resource) {
    const std::string& type = resource.type;
    if (type.starts_with("aws_appautoscaling_") && declines(resource)) return;
    if (type == "aws_appautoscaling_policy" || type == "aws_autoscaling_policy") {
      ++policies;
      readScalingPolicy(resource.values, ownerOf(resource), {addressOf(resource)}, true);
    }
    if (type == "aws_appautoscaling_scheduled_action" || type == "aws_autoscaling_schedule")
      readScheduledAction(resource.values, ownerOf(resource));
    if (type == "aws_autoscaling_lifecycle_hook") readHook(resource.values, ownerOf(resource));
    if (type != "aws_cloudwatch_metric_alarm") return;
    const std::vector<std::string>& referred = references_[addressOf(resource)];
    const bool scales =
        scalarText(resource.values["alarm_actions"].json()).contains("scalingPolicy") ||
        std::ranges::any_of(referred, [](const std::string& each) { return each.contains("autoscaling_policy"); });
    if (scales)
      readAlarm(resource.values,
                resource.values.has("alarm_name") ? resource.values.text("alarm_name") : addressOf(resource), referred);
  }

  Count policies = 0;

 private:
  static std::string addressOf(const TerraformResource& resource) {
    return resource.module + resource.type + "." + resource.name;
  }

  static bool declines(const TerraformResource& resource) {
    const std::string space = resource.values.text("service_namespace");
    return !space.empty() && space != "ecs" && ecsServiceOf(resource.values) == nullptr;
  }

  RecordedService& ownerOf(const TerraformResource& resource) {
    std::string name = resource.values.text("resource_id|autoscaling_group_name");
    for (const std::string& referred : references_[addressOf(resource)]) {
      if (name.empty() && names_.contains(referred)) name = names_[referred];
    }
    if (name.empty() && names_.size() == 1) name = names_.begin()->second;
    return reading_.dossier.service(resource.type.starts_with("aws_app") ? Platform::Ecs : Platform::Ec2, name);
  }

  Reading& reading_;
  References references_;
  std::map<std::string, std::string> names_;  // Of services, by address.
};

}  // namespace

bool readTerraform(const Record& file) {
  Reading& reading = file.reading();
  if (!file.has("terraform_version") && !file.has("format_version")) return false;
  const std::string format = file.text("format_version");
  if (format.empty() ? file.text("version") != "4" : !format.starts_with("1.") && !format.starts_with("0.")) {
    reading.fail(format.empty() ? "version" : "format_version",
                 msg::kUnknownTerraformFormat(excerpt(file.text("format_version|version"))));
    return true;
  }
  std::vector<TerraformResource> resources;
  collectModule(file["planned_values|values"]["root_module"], resources);
  collectState(file, resources);
  References references;
  collectReferences(file["configuration"]["root_module"], "", references);
  TerraformReader reader(reading, std::move(references));
  for (const TerraformResource& resource : resources) reader.readOwner(resource);
  for (const TerraformResource& resource : resources) reader.readPart(resource);
  if (!reading.dossier.services.empty())
    reading.held.push_back(msg::kHeldTemplate("Terraform", reading.dossier.services.size(), reader.policies));
  return true;
}

}  // namespace scalecalc
