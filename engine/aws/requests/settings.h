#pragma once

#include <functional>
#include <utility>

#include "engine/aws/metrics/identity.h"
#include "engine/base/input/json.h"
#include "engine/base/text/secrets.h"

namespace scalecalc {

// One thing that AWS keeps for a service's scaling.
struct Resource {
  enum class Kind { Target, Group, Hook, Policy, Alarm, Schedule };
  Kind kind = Kind::Target;
  std::string name;  // What the scenario calls it. A target or a group has none.
  std::string id;    // What its template calls it, if it came from one.
  // The request that would create it, in the names of AWS's API and without its owner.
  // An alarm's action on one of the service's policies is {"Policy": its name}.
  Json request;
  std::string notKept;  // The members that were read but have no place in the request.
  bool operator==(const Resource&) const = default;
};

// All of a service's or a group's scaling settings, as AWS has them.
struct ServiceSettings {
  Platform platform = Platform::Ecs;
  std::string cluster;
  std::string name;  // Of the service or group.
  std::string region;
  std::vector<Resource> resources;
  bool operator==(const ServiceSettings&) const = default;

  // Null if there is none.
  const Resource* find(Resource::Kind kind, std::string_view named = {}) const;
  Resource* find(Resource::Kind kind, std::string_view named = {}) {
    return const_cast<Resource*>(std::as_const(*this).find(kind, named));
  }
  Resource::Kind ownerKind() const {
    return traitsOf(platform).hasScalableTarget ? Resource::Kind::Target : Resource::Kind::Group;
  }
  std::string resourceId() const { return "service/" + cluster + "/" + name; }
  // What AWS's scaling calls take for its name.
  std::string awsName() const { return traitsOf(platform).hasScalableTarget ? resourceId() : name; }
};

// A service has no group or hooks, and a group has no scalable target.
bool existsOn(Platform platform, Resource::Kind kind);

Inputs inputsOf(ServiceSettings& settings);
Inputs inputsOf(Resource& resource);

inline constexpr std::string_view kActionLists[] = {"AlarmActions", "OKActions", "InsufficientDataActions"};
Json policyAction(const std::string& policy);
// In any of its states.
bool invokesPolicy(const Resource& alarm, const std::string& policy);
// The member of its request that holds AWS's name for it. A target or a group has none.
std::string_view nameKeyOf(Resource::Kind kind);
std::string awsNameOf(const Resource& resource);
// The members that hold the minimum and the maximum.
inline std::pair<std::string_view, std::string_view> limitKeysOf(Platform platform) {
  return {namesOf(platform).minimumKey, namesOf(platform).maximumKey};
}
// Those under which AWS publishes the service's or group's own metrics.
Json ownDimensionsOf(const ServiceSettings& settings);
// Gives the owner other names, in its metrics' dimensions too.
void renameOwner(ServiceSettings& settings, const std::string& cluster, const std::string& name);
// Calls `visit` with every string in it.
void forEachText(Json& json, const std::function<void(std::string&)>& visit);

}  // namespace scalecalc
