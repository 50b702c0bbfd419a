#include "engine/export/resources.h"

namespace scalecalc {
namespace {

Json refTo(const std::string& id) { return {{"Ref", id}}; }

// "{{resolve:" in a name would be looked up, unless the braces are only joined afterwards.
Json literal(const Json& value) {
  if (value.is_structured()) {
    Json copy = value;
    for (Json& each : copy) each = literal(each);
    return copy;
  }
  const std::string text = scalarText(value);
  if (!text.contains("{{")) return value;
  Json parts = Json::array();
  for (const std::string_view part : splitAt(text, '{')) push(parts, part);
  return {{"Fn::Join", Json::array({"{", parts})}};
}

// The template's schema has these as strings, where the API has numbers.
void quote(Json& properties, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    if (properties.contains(key)) put(properties, key, scalarText(properties[key]));
  }
}

Json propertiesOf(const Resource& resource, bool ecs) {
  using Kind = Resource::Kind;
  Json properties = literal(resource.request);
  if (resource.kind == Kind::Alarm) put(properties, "AlarmActions", Json::array({refTo(policyIdOf(resource))}));
  if (resource.kind == Kind::Group) {
    if (properties.contains("DefaultCooldown")) put(properties, "Cooldown", resource.request["DefaultCooldown"]);
    properties.erase("DefaultCooldown");
    quote(properties, {"MinSize", "MaxSize", "Cooldown"});
    put(properties, "LaunchTemplate",
        {{"LaunchTemplateId", refTo("LaunchTemplateId")}, {"Version", refTo("LaunchTemplateVersion")}});
    put(properties, "VPCZoneIdentifier", refTo("SubnetIds"));
  }
  if (resource.kind == Kind::Target || resource.kind == Kind::Group || resource.kind == Kind::Alarm) return properties;
  if (ecs) {
    for (const char* key : {"ServiceNamespace", "ResourceId", "ScalableDimension"}) properties.erase(key);
    if (resource.kind == Kind::Policy) put(properties, "ScalingTargetId", refTo("Target"));
    return properties;
  }
  // CloudFormation names a group's policies and schedules itself.
  for (const char* key : {"PolicyName", "ScheduledActionName"}) properties.erase(key);
  put(properties, "AutoScalingGroupName", refTo("Group"));
  quote(properties, {"Cooldown"});
  return properties;
}

}  // namespace

std::string cloudFormationOf(const Resources& resources, Language language) {
  const bool ecs = resources.platform == Platform::Ecs;
  const char* types[] = {"AWS::ApplicationAutoScaling::ScalableTarget",
                         "AWS::AutoScaling::AutoScalingGroup",
                         "AWS::AutoScaling::LifecycleHook",
                         ecs ? "AWS::ApplicationAutoScaling::ScalingPolicy" : "AWS::AutoScaling::ScalingPolicy",
                         "AWS::CloudWatch::Alarm",
                         "AWS::AutoScaling::ScheduledAction"};
  Json json{{"AWSTemplateFormatVersion", "2010-09-09"}};
  for (const Text& note : resources.notes) push(json["Metadata"]["Notes"], note.in(language));
  if (!ecs)
    put(json, "Parameters",
        {{"LaunchTemplateId", {{"Type", "String"}}},
         {"LaunchTemplateVersion", {{"Type", "String"}}},
         {"SubnetIds", {{"Type", "List<AWS::EC2::Subnet::Id>"}}}});
  for (const Resource& resource : resources.list) {
    if (ecs && resource.kind == Resource::Kind::Schedule)
      push(json["Resources"]["Target"]["Properties"]["ScheduledActions"], propertiesOf(resource, ecs));
    else
      put(json["Resources"], resource.id,
          {{"Type", types[static_cast<int>(resource.kind)]}, {"Properties", propertiesOf(resource, ecs)}});
  }
  return printJson(json, 2) + "\n";
}

}  // namespace scalecalc
