#include "engine/files/read/hosts.h"

#include <algorithm>

#include "engine/base/input/field_makers.h"
#include "engine/files/read/unresolved.h"
#include "engine/words/catalog/hosts.h"

namespace scalecalc {
namespace {

std::vector<Record> itemsIfKnown(const Record& list) {
  return list.json().is_structured() && !isUnresolved(list.json()) ? list.items() : std::vector<Record>();
}

std::vector<std::string> hostProvidersIn(const Record& strategy) {
  std::vector<std::string> providers;
  for (const Record& each : itemsIfKnown(strategy)) providers.push_back(each.marked("capacityProvider"));
  // Beside hosts, Fargate takes a share of the tasks, and so still counts as another provider.
  const auto isFargate = [](const std::string& each) { return each.empty() || each.starts_with("FARGATE"); };
  return std::ranges::all_of(providers, isFargate) ? std::vector<std::string>() : providers;
}

// A spread over zones leaves the packing within each to the next strategy.
Placement placementOf(const Record& service) {
  for (const Record& each : itemsIfKnown(service["placementStrategy|PlacementStrategies|ordered_placement_strategy"])) {
    if (plainText(each.text("type")) == "binpack") return Placement::Binpack;
    if (!each.text("field").starts_with("attribute:")) break;
  }
  return Placement::Spread;
}

std::optional<HostSettings> managedScalingOf(const Record& scaling) {
  if (!scaling || isUnresolved(scaling.json()) || (scaling.has("status") && scaling.text("status") != "ENABLED"))
    return std::nullopt;
  HostSettings settings;
  const Inputs inputs = inputsOf(settings);
  constexpr std::pair<const char*, const char*> kMembers[] = {{"targetCapacity", "targetCapacity"},
                                                              {"minimumScalingStepSize", "minimumStep"},
                                                              {"maximumScalingStepSize", "maximumStep"},
                                                              {"instanceWarmupPeriod", "warmupSeconds"}};
  for (const auto& [key, own] : kMembers) {
    if (scaling.has(key) && !readInput(*inputNamed(inputs, own), scaling[key].json())) return std::nullopt;
  }
  return settings.minimumStep <= settings.maximumStep ? std::optional(settings) : std::nullopt;
}

// A reference holds within its own reading. A name holds in any that is not of another environment.
const RecordedProvider* providerOf(const RecordedTenant& tenant, const Imported& imported) {
  std::vector<std::string> names = tenant.providers;
  if (tenant.takesClusterDefault && imported.defaultProviders.count(tenant.reading) == 1)
    names = imported.defaultProviders.find(tenant.reading)->second;
  if (names.size() != 1) return nullptr;
  const RecordedProvider* found = nullptr;
  for (const RecordedProvider& each : imported.providers) {
    if (!std::ranges::contains(each.references, names.front())) continue;
    if (each.written.reading == tenant.reading) return &each;
    if (names.front().contains(kFillIn) || (!each.environment.empty() && each.environment != tenant.environment))
      continue;
    if (found != nullptr && found->written.live == each.written.live && found->scaling != each.scaling) return nullptr;
    if (found == nullptr || each.written.live) found = &each;
  }
  return found;
}

// Its limits, or null.
const RecordedResource* limitsOfGroup(const RecordedService& group) {
  const RecordedResource* found = nullptr;
  for (const RecordedResource& each : group.resources) {
    if (each.resource.kind == Resource::Kind::Group && each.settled && (found == nullptr || each.live)) found = &each;
  }
  return found;
}

std::optional<Count> tasksThatFit(const RecordedTaskDefinition* task, const Imported& imported) {
  if (task == nullptr || imported.hostSizes.empty()) return std::nullopt;
  Count fewest = field::kTasksPerHost.most;
  for (const TaskSize& host : imported.hostSizes)
    fewest = std::min({fewest, host.vcpu / std::max<Micro>(task->size.vcpu, 1),
                       host.memoryGb / std::max<Micro>(task->size.memoryGb, 1)});
  return fewest > 0 ? std::optional(fewest) : std::nullopt;
}

// In tasks of this one's size, as far as the sizes are known.
Count otherTasksOn(const RecordedProvider& provider, const RecordedTenant& own, const Imported& imported) {
  const RecordedTaskDefinition* ownTask = imported.taskDefinitionNamed(own.taskDefinition, own.reading);
  std::map<std::string, Count> byService;
  for (const RecordedTenant& each : imported.tenants) {
    if (each.name == own.name || each.environment != own.environment || providerOf(each, imported) != &provider)
      continue;
    const RecordedTaskDefinition* task = imported.taskDefinitionNamed(each.taskDefinition, each.reading);
    const bool areSized = task != nullptr && ownTask != nullptr && ownTask->size.vcpu > 0 && ownTask->size.memoryGb > 0;
    byService[each.name] = areSized ? std::max(mulDivCeil(each.desired, task->size.vcpu, ownTask->size.vcpu),
                                               mulDivCeil(each.desired, task->size.memoryGb, ownTask->size.memoryGb))
                                    : each.desired;
  }
  Count tasks = 0;
  for (const auto& [name, count] : byService) tasks = std::min(tasks + count, kMostTasks);
  return tasks;
}

Series desiredCountsOf(const RecordedService& group) {
  Series counts;
  for (const RecordedActivity& each : group.activities) {
    if (counts.empty() && each.from) counts.push_back({0, *each.from});
    if (!counts.empty() && each.to) hold(counts, each.atSeconds, *each.to);
  }
  if (counts.empty() && group.desired && group.address.empty()) counts.push_back({0, *group.desired});
  return counts;
}

// Returns the group that it joined, or null.
const RecordedService* joinHostsOf(RecordedService& service, const Imported& imported) {
  const RecordedTenant& tenant = *service.tenancy;
  const RecordedProvider* provider = providerOf(tenant, imported);
  if (provider == nullptr) return nullptr;
  service.purchase.isOnHosts = true;
  service.notModelled.add(Feature::CapacityProviders);
  const auto group = std::ranges::find_if(imported.services, [&](const RecordedService& each) {
    return !traitsOf(each.platform).mayRunOnHosts() && each.name == provider->group &&
           each.environment == provider->environment;
  });
  const RecordedResource* limits = group != imported.services.end() ? limitsOfGroup(*group) : nullptr;
  if (!provider->scaling || limits == nullptr) return nullptr;

  HostSettings& hosts = service.hosts.emplace(*provider->scaling);
  hosts.max = wholeIn(limits->resource.request, "MaxSize").value_or(0);
  hosts.initial = hosts.min = std::min(wholeIn(limits->resource.request, "MinSize").value_or(0), hosts.max);
  hosts.placement = tenant.placement;
  hosts.otherTasks = otherTasksOn(*provider, tenant, imported);
  hosts.provider = provider->references.front().substr(0, kLongestName);
  const auto bySize = tasksThatFit(imported.taskDefinitionNamed(tenant.taskDefinition, tenant.reading), imported);
  hosts.tasksPerHost = tenant.tasksPerHost.value_or(bySize.value_or(0));
  service.hostsWereSized = !tenant.tasksPerHost && bySize;
  service.hostCounts = desiredCountsOf(*group);
  service.providerAs = provider->written;
  service.notModelled.features.set(static_cast<std::size_t>(Feature::CapacityProviders), hosts.tasksPerHost == 0);
  return &*group;
}

bool hasOwnPolicies(const RecordedService& group) {
  return std::ranges::any_of(group.resources, [](const RecordedResource& each) {
    return each.resource.kind > Resource::Kind::Hook && !each.resource.name.contains("ECSManagedAutoScaling");
  });
}

}  // namespace

void readProvider(const Record& provider, const std::string& group, std::vector<std::string> references,
                  const Origin& origin) {
  FileReading& reading = provider.reading();
  const std::string name = provider.marked("name");
  references.insert(references.begin(), name.empty() ? std::string(kFillIn) : name);
  reading.imported.providers.push_back(
      {.references = std::move(references),
       .group = group,
       .scaling = managedScalingOf(provider["autoScalingGroupProvider"]["managedScaling"]),
       .environment = reading.options.isReview() ? reading.environment.name : "",
       .written = {.live = origin.format == Origin::Format::Api,
                   .reading = reading.number,
                   .lines = {origin.lines.begin(), origin.lines.end()},
                   .place = origin.place}});
}

void readClusterDefaults(const Record& cluster) {
  if (cluster.has("defaultCapacityProviderStrategy"))
    cluster.reading().imported.defaultProviders.emplace(cluster.reading().number,
                                                        hostProvidersIn(cluster["defaultCapacityProviderStrategy"]));
}

RecordedTenant readTenant(const Record& service) {
  FileReading& reading = service.reading();
  const std::string name = service.text("serviceName|name");
  RecordedTenant tenant{.providers = hostProvidersIn(service["capacityProviderStrategy"]),
                        .takesClusterDefault = !service.has("capacityProviderStrategy|launchType"),
                        .placement = placementOf(service),
                        .taskDefinition = service.marked("taskDefinition"),
                        .name = name.empty() ? service.place() : name,
                        .environment = reading.options.isReview() ? reading.environment.name : "",
                        .reading = reading.number};
  if (tenant.providers.empty() && !tenant.takesClusterDefault) return tenant;
  if (const Json& desired = service["desiredCount"].json(); desired.is_primitive())
    tenant.desired = std::clamp<Count>(amountOf(desired).value_or(0) / kOne, 0, kMostTasks);
  for (const std::string& key : {std::string(kTasksPerHostKey), name + "." + std::string(kTasksPerHostKey)}) {
    const auto given = key.starts_with('.') ? std::nullopt : reading.givenValue(key);
    if (const auto typed =
            given ? Input(field::kTasksPerHost, tenant.tasksPerHost).type(*given) : std::expected<void, Text>();
        !typed)
      reading.fail(key, typed.error());
  }
  return reading.imported.tenants.emplace_back(std::move(tenant));
}

void readHostSize(const Record& containerInstance) {
  TaskSize size{};
  for (const Record& each : containerInstance["registeredResources"].items()) {
    const Micro units = each.whole("integerValue", 0, 100 * kMostTasks * 1'024).value_or(0) * kOne / 1'024;
    if (each.text("name") == "CPU") size.vcpu = units;
    if (each.text("name") == "MEMORY") size.memoryGb = units;
  }
  if (size.vcpu > 0 && size.memoryGb > 0) containerInstance.reading().imported.hostSizes.push_back(size);
}

void joinHosts(Imported& imported) {
  if (imported.providers.empty()) return;
  std::set<std::pair<std::string, std::string>> joined;
  for (RecordedService& service : imported.services) {
    const RecordedService* group = service.tenancy ? joinHostsOf(service, imported) : nullptr;
    if (group != nullptr && !hasOwnPolicies(*group)) joined.emplace(group->name, group->environment);
  }
  std::erase_if(imported.services, [&](const RecordedService& each) {
    return !traitsOf(each.platform).mayRunOnHosts() && joined.contains({each.name, each.environment});
  });
  // A host that failed to launch is the service's trouble too. One that came or went is no task.
  const auto isOfHosts = [&](const RecordedEvent& each) { return joined.contains({each.subject, ""}); };
  for (RecordedEvent& event : imported.events) {
    if (isOfHosts(event) && event.kind == RecordedEvent::Kind::LaunchFailed) event.subject.clear();
  }
  std::erase_if(imported.events,
                [&](const RecordedEvent& each) { return isOfHosts(each) && each.message.contains(" EC2 instance"); });
}

}  // namespace scalecalc
