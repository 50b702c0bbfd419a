#include "engine/aws/requests/changes.h"

#include <algorithm>
#include <ranges>

namespace scalecalc {

namespace {

// Together these name a metric, so another metric replaces them all.
constexpr std::string_view kMetricMembers[] = {"PredefinedMetricSpecification",
                                               "CustomizedMetricSpecification",
                                               "Namespace",
                                               "MetricName",
                                               "Dimensions",
                                               "Statistic",
                                               "ExtendedStatistic",
                                               "Unit",
                                               "Metrics",
                                               "EvaluateLowSampleCountPercentile",
                                               "PredefinedMetricPairSpecification",
                                               "PredefinedScalingMetricSpecification",
                                               "PredefinedLoadMetricSpecification",
                                               "CustomizedScalingMetricSpecification",
                                               "CustomizedLoadMetricSpecification"};

Json withoutPeriods(Json json) {
  if (json.is_object()) json.erase("Period");
  if (!json.is_structured()) return json;
  for (Json& each : json) each = withoutPeriods(std::move(each));
  return json;
}

// An alarm may notify others too, so its actions change as a set.
Json changedActions(const Json& now, const Json& before, const Json& after) {
  Json actions = Json::array();
  for (const Json& action : now) {
    if (!std::ranges::contains(before, action) || std::ranges::contains(after, action)) push(actions, action);
  }
  for (const Json& action : after) {
    if (!std::ranges::contains(actions, action)) push(actions, action);
  }
  return actions;
}

Json changed(Json now, Json before, const Json& after) {
  if (before == after) return now;
  if (now.is_array() && before.is_array() && after.is_array() && now.size() == before.size() &&
      now.size() == after.size()) {
    for (std::size_t i = 0; i < now.size(); ++i) now[i] = changed(now[i], before[i], after[i]);
    return now;
  }
  if (!now.is_object() || !before.is_object() || !after.is_object()) return after;
  const auto differs = [&](std::string_view key) {
    return withoutPeriods(member(before, key)) != withoutPeriods(member(after, key));
  };
  if (std::ranges::any_of(kMetricMembers, differs)) {
    for (const std::string_view key : kMetricMembers) {
      now.erase(key);
      before.erase(key);
    }
  }
  for (auto item = before.begin(); item != before.end(); ++item) {
    if (!after.contains(item.key())) now.erase(item.key());
  }
  for (auto item = after.begin(); item != after.end(); ++item) {
    const Json& own = member(now, item.key());
    const Json& was = member(before, item.key());
    // An alarm that needs all of its datapoints need not say so.
    if (item.key() == "DatapointsToAlarm" && own.is_null() && *item == member(after, "EvaluationPeriods")) continue;
    if (was != *item)
      put(now, item.key(), item.key() == "AlarmActions" ? changedActions(own, was, *item) : changed(own, was, *item));
  }
  return now;
}

// A policy of another type shares nothing with what it was but its name.
Json changedRequest(const Resource& now, const Resource& before, const Resource& after) {
  if (member(before.request, "PolicyType") == member(after.request, "PolicyType"))
    return changed(now.request, before.request, after.request);
  Json request = after.request;
  put(request, nameKeyOf(now.kind), awsNameOf(now));
  return request;
}

// Returns whether the alarm has any action left.
bool dropActionsOnAbsentPolicies(Resource& alarm, const ServiceSettings& settings) {
  bool any = false;
  for (const std::string_view list : kActionLists) {
    Json kept = Json::array();
    for (const Json& action : member(alarm.request, list)) {
      if (action.is_string() || settings.find(Resource::Kind::Policy, textIn(action, "Policy")) != nullptr)
        push(kept, action);
    }
    any = any || !kept.empty();
    if (kept.empty())
      alarm.request.erase(list);
    else
      put(alarm.request, list, std::move(kept));
  }
  return any;
}

// Null unless it is a target tracking policy.
Json trackedMetricOf(const Resource& policy) {
  for (const char* key : {"TargetTrackingScalingPolicyConfiguration", "TargetTrackingConfiguration"}) {
    const Json& configuration = member(policy.request, key);
    if (configuration.is_null()) continue;
    return Json::array({member(configuration, "PredefinedMetricSpecification"),
                        member(configuration, "CustomizedMetricSpecification")});
  }
  return nullptr;
}

}  // namespace

bool standsInTheWay(const Resource& present, const Resource& added) {
  if (present.kind != added.kind || present.name == added.name) return false;
  if (present.kind == Resource::Kind::Policy)
    return !trackedMetricOf(added).is_null() && trackedMetricOf(added) == trackedMetricOf(present);
  // Only a service's actions have a Schedule, and they may share a time.
  if (present.kind != Resource::Kind::Schedule || present.request.contains("Schedule")) return false;
  const char* when = added.request.contains("Recurrence") ? "Recurrence" : "StartTime";
  return member(present.request, when) == member(added.request, when);
}

std::vector<ResourceChange> inWorkableOrder(std::vector<ResourceChange> changes) {
  for (auto next = changes.begin(); next != changes.end(); ++next) {
    if (!next->after) continue;
    const auto clearing = std::find_if(next + 1, changes.end(), [&](const ResourceChange& each) {
      return each.before && standsInTheWay(*each.before, *next->after);
    });
    if (clearing != changes.end()) std::rotate(next, clearing, clearing + 1);
  }
  return changes;
}

std::vector<ResourceChange> changesBetween(const ServiceSettings& before, const ServiceSettings& after) {
  std::vector<ResourceChange> changes;
  for (const Resource& resource : after.resources) {
    const Resource* was = before.find(resource.kind, resource.name);
    if (was == nullptr)
      changes.push_back({std::nullopt, resource});
    else if (was->request != resource.request)
      changes.push_back({*was, resource});
  }
  // Backwards, so that an alarm goes before the policy that it invokes.
  for (const Resource& was : before.resources | std::views::reverse) {
    if (after.find(was.kind, was.name) == nullptr) changes.push_back({was, std::nullopt});
  }
  return changes;
}

ServiceSettings withChanges(ServiceSettings now, const std::vector<ResourceChange>& changes) {
  std::vector<Resource>& resources = now.resources;
  for (const auto& change : changes) {
    const auto& [before, after] = change;
    const auto own = std::ranges::find_if(resources, [&](const Resource& each) {
      return each.kind == change.either().kind && each.name == change.either().name;
    });
    if (own == resources.end()) {
      if (after) resources.push_back(*after);
    } else if (after) {
      own->request = before ? changedRequest(*own, *before, *after) : after->request;
    } else if (own->kind == Resource::Kind::Alarm) {
      put(own->request, "AlarmActions",
          changedActions(member(own->request, "AlarmActions"), member(before->request, "AlarmActions"), Json::array()));
    } else {
      resources.erase(own);
    }
  }
  std::vector<Resource> kept;
  for (Resource resource : resources) {
    if (resource.kind != Resource::Kind::Alarm || dropActionsOnAbsentPolicies(resource, now))
      kept.push_back(std::move(resource));
  }
  std::ranges::stable_sort(kept, {}, &Resource::kind);
  resources = std::move(kept);
  return now;
}

}  // namespace scalecalc
