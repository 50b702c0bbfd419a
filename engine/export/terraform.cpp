#include "engine/export/resources.h"

namespace scalecalc {
namespace {

std::string snakeCase(std::string_view name) {
  std::string snake;
  for (const char letter : name) {
    const bool upper = letter >= 'A' && letter <= 'Z';
    if (upper && !snake.empty()) snake += '_';
    snake += upper ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return snake;
}

// JSON's escapes are HCL's, but for two. "${" and "%{" would start a template.
std::string hclValue(const Json& value) {
  const std::string json = printJson(value);
  std::string hcl;
  for (std::size_t i = 0; i < json.size(); ++i) {
    if (json[i] == '\\') {
      const char escaped = json[++i];
      hcl += escaped == 'b' ? "\\u0008" : (escaped == 'f' ? "\\u000c" : std::string{'\\', escaped});
    } else if ((json[i] == '$' || json[i] == '%') && (json[i + 1] == '{' || json[i + 1] == json[i])) {
      // Doubling is ambiguous in a run of these signs, and a template that yields the sign never is.
      const bool alone = json[i + 1] == '{' && json[i - 1] != json[i];
      hcl += alone ? std::string(2, json[i]) : (json[i] == '$' ? "${\"$\"}" : "${\"%\"}");
    } else {
      hcl += json[i];
    }
  }
  return hcl;
}

using Attributes = std::vector<std::pair<std::string, std::string>>;

// The attributes first, aligned as `terraform fmt` has them, and then the blocks.
std::string bodyOf(const Json& fields, Attributes attributes, const std::string& indent, bool ecs) {
  std::string blocks;
  const auto block = [&](const std::string& name, const Json& content) {
    blocks += "\n" + indent + name + " {\n" + bodyOf(content, {}, indent + "  ", ecs) + indent + "}\n";
  };
  for (auto field = fields.begin(); field != fields.end(); ++field) {
    if (field.key() == "Dimensions" && fields.contains("AlarmName")) {
      std::string pairs;
      for (const Json& each : *field)
        pairs += (pairs.empty() ? "" : ", ") + hclValue(each["Name"]) + " = " + hclValue(each["Value"]);
      attributes.emplace_back("dimensions", "{ " + pairs + " }");
    } else if (field->is_array()) {
      const char* name = field.key() != "Dimensions" ? "step_adjustment" : (ecs ? "dimensions" : "metric_dimension");
      for (const Json& item : *field) block(name, item);
    } else if (field->is_object()) {
      block(snakeCase(field.key()), *field);
    } else {
      attributes.emplace_back(snakeCase(field.key()), hclValue(*field));
    }
  }
  std::size_t width = 0;
  for (const auto& [name, value] : attributes) width = std::max(width, name.size());
  std::string body;
  for (const auto& [name, value] : attributes)
    body.append(indent).append(name).append(width - name.size(), ' ').append(" = ").append(value).append("\n");
  return body + blocks;
}

std::string resourceOf(const Resource& resource, bool ecs) {
  using Kind = Resource::Kind;
  const std::string prefix = ecs ? "aws_appautoscaling_" : "aws_autoscaling_";
  const std::string types[] = {prefix + "target",
                               prefix + "group",
                               prefix + "lifecycle_hook",
                               prefix + "policy",
                               "aws_cloudwatch_metric_alarm",
                               prefix + (ecs ? "scheduled_action" : "schedule")};
  Json fields = resource.request;
  Attributes attributes;
  for (const char* key : {"PolicyName", "LifecycleHookName", ecs ? "ScheduledActionName" : "",
                          resource.kind == Kind::Group ? "AutoScalingGroupName" : ""}) {
    if (fields.contains(key)) attributes.emplace_back("name", hclValue(fields[key]));
    fields.erase(key);
  }
  // A reference, so that Terraform creates the owner first.
  for (const char* key : {"ServiceNamespace", "ResourceId", "ScalableDimension"}) {
    if (resource.kind != Kind::Target && fields.erase(key) > 0)
      attributes.emplace_back(snakeCase(key), "aws_appautoscaling_target.target." + snakeCase(key));
  }
  if (fields.erase("AutoScalingGroupName") > 0)
    attributes.emplace_back("autoscaling_group_name", "aws_autoscaling_group.group.name");
  if (resource.kind == Kind::Alarm)
    attributes.emplace_back("alarm_actions", "[" + prefix + "policy." + snakeCase(policyIdOf(resource)) + ".arn]");
  for (const char* size : {"MinSize", "MaxSize", "DesiredCapacity"}) {
    // Left out, Terraform would set it to 0.
    if (!ecs && resource.kind == Kind::Schedule && !fields.contains(size)) put(fields, size, -1);
  }
  std::string launch;
  if (resource.kind == Kind::Group) {
    attributes.emplace_back("vpc_zone_identifier", "var.subnet_ids");
    launch = "\n  launch_template {\n    id = var.launch_template_id\n  }\n";
  }
  return "resource \"" + types[static_cast<int>(resource.kind)] + "\" \"" + snakeCase(resource.id) + "\" {\n" +
         bodyOf(fields, attributes, "  ", ecs) + launch + "}\n";
}

}  // namespace

std::string terraformOf(const Resources& resources, Language language) {
  const bool ecs = resources.platform == Platform::Ecs;
  std::string hcl;
  for (const Text& note : resources.notes) hcl += "# " + note.in(language) + "\n";
  if (!ecs) hcl += "variable \"launch_template_id\" {}\nvariable \"subnet_ids\" { type = list(string) }\n";
  for (const Resource& resource : resources.list) hcl += (hcl.empty() ? "" : "\n") + resourceOf(resource, ecs);
  return hcl;
}

}  // namespace scalecalc
