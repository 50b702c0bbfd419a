#include "engine/files/settings/service_settings.h"

#include <algorithm>

namespace scalecalc {

namespace {

// Names repeat across services and regions, so an ARN must name the owner as well as the policy.
bool isArnOf(const std::string& action, const Resource& policy, const RecordedService& service) {
  const std::string name = "policyName/" + awsNameOf(policy);
  if (!action.starts_with("arn:") || !(action.ends_with(name) || action.contains(name + ":createdBy/"))) return false;
  const std::vector<std::string_view> parts = splitAt(action, ':');
  if (parts.size() > 3 && !service.region.empty() && parts[3] != service.region) return false;
  if (!action.contains(":resource/") && !action.contains(":autoScalingGroupName/")) return true;
  return action.contains(":" + std::string(namesOf(service.platform).inPolicyArn) + service.name + ":");
}

bool invokes(const std::string& action, const RecordedResource& alarm, const RecordedResource& policy,
             const RecordedService& service) {
  if (std::ranges::contains(policy.references, action))
    return action.starts_with("arn:") || alarm.reading == policy.reading;
  return isArnOf(action, policy.resource, service);
}

// Rewrites its actions on the policies as references, and returns the first policy that it acts on, or null.
const RecordedResource* tie(RecordedResource& alarm, std::span<const RecordedResource> policies,
                            const RecordedService& service) {
  const RecordedResource* first = nullptr;
  Json& request = alarm.resource.request;
  for (const std::string_view list : kActionLists) {
    if (!request.contains(list)) continue;
    for (Json& action : request[list]) {
      const auto policy = std::ranges::find_if(
          policies, [&](const RecordedResource& each) { return invokes(scalarText(action), alarm, each, service); });
      if (policy == policies.end()) continue;
      action = policyAction(policy->resource.name);
      if (first == nullptr) first = &*policy;
    }
  }
  // Output that was cut down may have lost the actions. The policy's own list of alarms then tells.
  for (const RecordedResource& policy : policies) {
    if (first != nullptr || printJson(member(request, "AlarmActions")).contains("scalingPolicy") ||
        !std::ranges::contains(policy.alarms, alarm.resource.name))
      continue;
    push(request["AlarmActions"], policyAction(policy.resource.name));
    first = &policy;
  }
  return first;
}

std::pair<std::string, std::string> clusterAndNameOf(const std::string& awsName, Platform platform) {
  if (!traitsOf(platform).hasScalableTarget) return {"", awsName};
  const std::vector<std::string_view> parts = splitAt(awsName, '/');
  if (parts.size() == 3) return {std::string(parts[1]), std::string(parts[2])};
  return {std::string(kFillIn) + "_CLUSTER", std::string(kFillIn) + "_SERVICE"};
}

// An export looks the id up where an ARN or a query needs it, and so can be put in a repository. Names stay as they
// are.
void markOwnAccount(Json& request, const std::string& account) {
  if (account.empty()) return;
  forEachText(request, [&](std::string& text) {
    const std::size_t at = text.find(":" + account + ":");
    if (text.starts_with("arn:") && at != std::string::npos) text.replace(at + 1, account.size(), kOwnAccount);
  });
  if (!request.contains("Metrics")) return;
  for (Json& query : request["Metrics"]) {
    if (textIn(query, "AccountId") == account) put(query, "AccountId", kOwnAccount);
  }
}

}  // namespace

const SourceLine* WrittenResource::lineOf(const ApiMember& described, const Json& value, std::size_t earlier) const {
  for (const SourceLine& line : lines) {
    const std::string last = line.setting.substr(line.setting.rfind('.') + 1);
    const bool isOfMember = last == terraformNameOf(described) || last == snakeCase(described.key) ||
                            (!last.empty() && last == snakeCase(described.alsoKnownAs));
    // A template may write a number or a switch between quotes.
    const bool hasValue = value.is_structured() || typedText(line.value) == typedText(value) ||
                          (value.is_number() && amountOf(line.value).value_or(kMissing) == amountOf(value).value_or(0));
    if (isOfMember && hasValue && earlier-- == 0) return &line;
  }
  return nullptr;
}

ImportedSettings settingsOf(const RecordedService& service, const Imported& imported) {
  ImportedSettings result{.notModelled = service.notModelled};
  std::vector<RecordedResource> resources = service.resources;
  result.coverage = mergeResources(resources);
  const auto kindOf = [](const RecordedResource& each) { return each.resource.kind; };
  const auto found = std::ranges::equal_range(resources, Resource::Kind::Policy, {}, kindOf);
  const std::span<const RecordedResource> policies(found.begin(), found.end());

  std::vector<RecordedResource> alarms;
  for (const RecordedResource* candidate : imported.alarmsFor(policies)) {
    RecordedResource alarm = *candidate;
    const RecordedResource* policy = tie(alarm, policies, service);
    if (policy == nullptr) continue;
    const std::string type = textIn(policy->resource.request, "PolicyType");
    if (alarm.composite) {
      result.notModelled.add(Feature::CompositeAlarms);
    } else if (type == TargetTracking::kAwsType || type == "PredictiveScaling") {
      const std::pair managed(policy->resource.name, alarm.resource.request);
      if (!std::ranges::contains(result.managedAlarms, managed)) result.managedAlarms.push_back(managed);
    } else {
      alarms.push_back(std::move(alarm));
    }
  }
  result.coverage.absorb(mergeResources(alarms));
  resources.insert(found.end(), alarms.begin(), alarms.end());

  ServiceSettings& settings = result.settings;
  settings.platform = service.platform;
  settings.region = service.region;
  std::tie(settings.cluster, settings.name) =
      clusterAndNameOf(service.awsName.empty() ? service.name : service.awsName, service.platform);
  for (RecordedResource& each : resources) {
    for (OpenQuestion& question : each.questions) {
      question.unread.place = {.file = each.place.file, .line = each.place.line, .fingerprint = each.place.fingerprint};
      result.questions.push_back(std::move(question));
    }
    result.written.push_back(
        {.kind = each.resource.kind, .name = each.resource.name, .place = each.place, .lines = std::move(each.lines)});
    result.complete = result.complete && each.settled;
    if (!each.settled) continue;
    markOwnAccount(each.resource.request, service.account);
    settings.resources.push_back(std::move(each.resource));
  }
  // A template that was paired with a service's logs learns its names from them.
  if (const auto [cluster, name] = clusterAndNameOf(service.name, service.platform);
      service.namedByLogs && !name.contains(kFillIn))
    renameOwner(settings, cluster, name);
  return result;
}

}  // namespace scalecalc
