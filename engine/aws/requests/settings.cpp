#include "engine/aws/requests/settings.h"

#include <algorithm>

#include "engine/base/by_enum.h"
#include "engine/base/input/field_makers.h"
#include "engine/words/catalog/pricing.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/service.h"

namespace scalecalc {

namespace {

constexpr Choice kResourceKinds[] = {
    {"target", msg::kScalableTarget, Resource::Kind::Target}, {"group", msg::kGroupResource, Resource::Kind::Group},
    {"hook", msg::kHookResource, Resource::Kind::Hook},       {"policy", msg::kPolicyResource, Resource::Kind::Policy},
    {"alarm", msg::kAlarmResource, Resource::Kind::Alarm},    {"schedule", msg::kSchedule, Resource::Kind::Schedule}};
constexpr std::int64_t kLongestText = 2'048;

constexpr Field kOwnerClusterField = wordsField("cluster", msg::kCluster, kLongestText);
constexpr Field kOwnerNameField = wordsField("name", msg::kName, kLongestText);
constexpr Field kOwnerRegionField = wordsField("region", msg::kRegion);
constexpr Field kResourceKindField = requiredField(choiceField("type", msg::kType, kResourceKinds));
constexpr Field kTemplateIdField = wordsField("id", msg::kTemplateId, kLongestText);
constexpr Field kNotKeptField = wordsField("notKept", msg::kMembersNotKept, kLongestText);

void replaceDimensions(Json& json, const Json& from, const Json& to) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    if (json == from[i]) return void(json = to[i]);
  }
  if (!json.is_structured()) return;
  for (Json& each : json) replaceDimensions(each, from, to);
}

}  // namespace

bool existsOn(Platform platform, Resource::Kind kind) {
  if (kind == Resource::Kind::Group || kind == Resource::Kind::Hook) return traitsOf(platform).hasGroupSettings();
  return kind != Resource::Kind::Target || traitsOf(platform).hasScalableTarget;
}

const Resource* ServiceSettings::find(Resource::Kind kind, std::string_view named) const {
  for (const Resource& resource : resources) {
    if (resource.kind == kind && resource.name == named) return &resource;
  }
  return nullptr;
}

Inputs inputsOf(ServiceSettings& settings) {
  return {
      {kOwnerClusterField, settings.cluster}, {kOwnerNameField, settings.name}, {kOwnerRegionField, settings.region}};
}

Inputs inputsOf(Resource& resource) {
  return {{kResourceKindField, resource.kind},
          {kOwnerNameField, resource.name},
          {kTemplateIdField, resource.id},
          {kNotKeptField, resource.notKept}};
}

Json policyAction(const std::string& policy) {
  Json action;
  put(action, "Policy", policy);
  return action;
}

std::string_view nameKeyOf(Resource::Kind kind) {
  constexpr std::string_view kKeys[] = {"", "", "LifecycleHookName", "PolicyName", "AlarmName", "ScheduledActionName"};
  return entryFor(kKeys, kind);
}

std::string awsNameOf(const Resource& resource) { return textIn(resource.request, nameKeyOf(resource.kind)); }

Json ownDimensionsOf(const ServiceSettings& settings) {
  Json dimensions;
  if (settings.platform == Platform::Ecs) push(dimensions, {{"Name", "ClusterName"}, {"Value", settings.cluster}});
  push(dimensions, {{"Name", settings.platform == Platform::Ecs ? "ServiceName" : "AutoScalingGroupName"},
                    {"Value", settings.name}});
  return dimensions;
}

void renameOwner(ServiceSettings& settings, const std::string& cluster, const std::string& name) {
  const Json before = ownDimensionsOf(settings);
  settings.cluster = cluster;
  settings.name = name;
  const Json after = ownDimensionsOf(settings);
  for (Resource& resource : settings.resources) replaceDimensions(resource.request, before, after);
}

void forEachText(Json& json, const std::function<void(std::string&)>& visit) {
  if (json.is_string()) visit(json.get_ref<std::string&>());
  if (!json.is_structured()) return;
  for (Json& each : json) forEachText(each, visit);
}

bool invokesPolicy(const Resource& alarm, const std::string& policy) {
  return std::ranges::any_of(kActionLists, [&](std::string_view list) {
    return std::ranges::contains(member(alarm.request, list), policyAction(policy));
  });
}

}  // namespace scalecalc
