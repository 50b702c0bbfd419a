#include "engine/files/patch/read_back.h"

#include <algorithm>

#include "engine/files/patch/host_edits.h"
#include "engine/files/settings/configured_service.h"

namespace scalecalc {
namespace {

// A template may name what is added itself, so these are compared by what they do.
bool scaleAlike(const ServiceSettings& one, const ServiceSettings& other) {
  const auto withoutNames = [](const ServiceSettings& settings) {
    SimulatedView view = viewOf(settings);
    std::vector<std::pair<Policy, MetricIdentity>> policies;
    for (Policy policy : view.scaling.policies) {
      const auto metric = std::ranges::find(view.metrics, policy.metric, &Metric::name);
      policy.name = policy.metric = "";
      if (policy.adjusting() != nullptr) policy.adjusting()->alarm.name.clear();
      policies.emplace_back(policy, metric != view.metrics.end() ? metric->source : MetricIdentity());
    }
    for (Schedule& schedule : view.scaling.schedules) schedule.name.clear();
    return std::pair(policies, view.scaling.schedules);
  };
  const auto [policies, schedules] = withoutNames(one);
  const auto [otherPolicies, otherSchedules] = withoutNames(other);
  return std::ranges::is_permutation(policies, otherPolicies) && std::ranges::is_permutation(schedules, otherSchedules);
}

bool becomesAsWished(const ConfiguredService& before, const ConfiguredService& after,
                     const std::vector<const Wish*>& wishes) {
  ServiceSettings wanted = before.settings;
  DeploymentSettings deployment = before.recorded.deployment;
  std::optional<HostSettings> hosts = before.recorded.hosts;
  for (const Wish* wish : wishes) {
    wanted = withChanges(std::move(wanted), wish->changes);
    if (wish->keepsCount) deployment.resetsCountTo.reset();
    if (wish->hosts && hosts) hosts = withChangesOfHosts(*hosts, *wish->hosts);
  }
  // What the others on its hosts run follows their own settings.
  if (hosts && after.recorded.hosts) hosts->otherTasks = after.recorded.hosts->otherTasks;
  if (after.recorded.hosts != hosts) return false;
  if (wishes.empty()) return after.settings == wanted && after.recorded.deployment == deployment;
  // The count that a deployment sets is often the minimum's own variable, and then rightly follows it.
  if (deployment.resetsCountTo && after.recorded.deployment.resetsCountTo)
    deployment.resetsCountTo = after.recorded.deployment.resetsCountTo;

  const auto isAsWanted = [&](const Resource& each) {
    const Resource* read = after.settings.find(each.kind, each.name);
    return before.settings.find(each.kind, each.name) == nullptr ||
           (read != nullptr && memberChangesBetween(each, *read, wanted.platform).empty());
  };
  return after.complete == before.complete && after.recorded.deployment == deployment &&
         after.settings.resources.size() == wanted.resources.size() &&
         std::ranges::all_of(wanted.resources, isAsWanted) && scaleAlike(wanted, after.settings);
}

DeployedResource whereDeployed(const RecordedService& service, const std::string& address) {
  return {.root = service.root, .environment = service.environment, .address = address};
}

std::string withEnvironment(const DeployedResource& resource) {
  return resource.environment.empty() ? resource.address : resource.address + " (" + resource.environment + ")";
}

}  // namespace

ReadBack readBack(const Source& source, const TextEdits& edits, const std::vector<const Wish*>& wishes) {
  if (overlap(edits)) return {};
  const SourceReading& before = source.asWritten();
  const SourceReading after = source.readWith(edits);
  std::map<std::string, const RecordedService*> patched;
  for (const RecordedService& each : after.imported.services) patched[each.nameWithEnvironment()] = &each;
  std::map<const RecordedService*, std::vector<const Wish*>> wishesFor;
  for (const Wish* wish : wishes) wishesFor[wish->service].push_back(wish);

  ReadBack found{.grantsWishes = after.imported.services.size() == before.imported.services.size()};
  std::set<DeployedResource> wishedFor;
  for (const RecordedService& each : before.imported.services) {
    const auto counterpart = patched.find(each.nameWithEnvironment());
    if (counterpart == patched.end()) return {};
    const ConfiguredService was(before.imported, &each);
    const std::vector<const Wish*>& own = wishesFor[&each];
    const bool isRight = becomesAsWished(was, ConfiguredService(after.imported, counterpart->second), own);
    if (own.empty() && !isRight) found.othersChanged.insert(each.nameWithEnvironment());
    if (own.empty()) continue;
    found.grantsWishes = found.grantsWishes && isRight;
    for (const SourceLine& line : was.lines()) wishedFor.insert(whereDeployed(each, line.resource));
    for (const SourceLine& line : each.deployedAs.lines) wishedFor.insert(whereDeployed(each, line.resource));
    if (std::ranges::none_of(own, [](const Wish* wish) { return wish->hosts.has_value(); })) continue;
    for (const SourceLine& line : each.providerAs.lines) wishedFor.insert(whereDeployed(each, line.resource));
  }
  if (!found.othersChanged.empty()) return found;

  for (const auto& [resource, fingerprint] : before.fingerprints) {
    const auto now = after.fingerprints.find(resource);
    const bool isSame = now != after.fingerprints.end() && now->second == fingerprint;
    if (!isSame && !wishedFor.contains(resource)) found.othersChanged.insert(withEnvironment(resource));
  }
  return found;
}

}  // namespace scalecalc
