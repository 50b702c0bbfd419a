#pragma once

#include <set>

#include "tests/engine/commands.h"

namespace scalecalc {

using SourceTexts = std::vector<std::pair<std::string, std::string>>;

// The files of a folder, as the host hands them over. Single quotes stand for double.
inline Json folderWith(const SourceTexts& texts) {
  Json files = Json::array();
  for (auto [name, text] : texts) {
    std::ranges::replace(text, '\'', '"');
    const bool isTerraform =
        name.contains(".tf") || name.ends_with(".tofu") || name.ends_with(".hcl") || name.ends_with("modules.json");
    Json file{{"name", name}, {"inFolder", true}, {"isTerraform", isTerraform}, {"text", text}};
    if (text.contains("autoscaling_") || text.contains("AutoScaling::"))
      put(file, "speaksOf", isTerraform ? "settings" : "template");
    if (!isTerraform) put(file, "values", Json::array({parseOwnJson(text)}));
    push(files, std::move(file));
  }
  return files;
}

inline Json checkOfFolder(const SourceTexts& texts, const std::string& options = "{}") {
  Json request = json(options);
  put(request, "files", folderWith(texts));
  return ask("check", request);
}

// "web (prod) 2-9 55; api ?", in the order of their names, and then the verdict.
inline std::string digestOf(const Json& check) {
  if (!check.contains("services")) return printJson(check);
  std::set<std::string> lines;
  for (const Json& service : check.at("services")) {
    const std::string name = textIn(service, "name");
    const Json& settings = service.at("settings");
    std::string line = name.starts_with("service/") ? name.substr(name.rfind('/') + 1) : name;
    if (!service.at("environment").is_null()) line += " (" + textIn(service, "environment") + ")";
    line += settings.is_null() ? " ?" : " " + textIn(settings, "min") + "-" + textIn(settings, "max");
    for (const Json& policy : member(settings, "policies"))
      line += " " + textIn(policy, policy.at("target").is_null() ? "type" : "target");
    lines.insert(line);
  }
  std::vector<Text> parts(lines.begin(), lines.end());
  parts.emplace_back(textIn(check, "verdict"));
  return joined(parts, "; ").en;
}

// Each argument is an expression.
inline std::string scaledService(const std::string& max, const std::string& id = "'service/c/web'",
                                 const std::string& target = "55") {
  return "resource 'aws_appautoscaling_target' 'this' {\n service_namespace = 'ecs'\n resource_id = " + id +
         "\n min_capacity = 2\n max_capacity = " + max +
         "\n}\nresource 'aws_appautoscaling_policy' 'cpu' {\n name = 'cpu'\n policy_type = 'TargetTrackingScaling'\n resource_id = aws_appautoscaling_target.this.resource_id\n"
         " target_tracking_scaling_policy_configuration {\n target_value = " +
         target +
         "\n scale_in_cooldown = 60\n scale_out_cooldown = 60\n predefined_metric_specification { predefined_metric_type = 'ECSServiceAverageCPUUtilization' }\n }\n}\n";
}

}  // namespace scalecalc
