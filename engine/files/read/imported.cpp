#include "engine/files/read/imported.h"

#include "engine/base/coverage.h"
#include "engine/base/text/format.h"
#include "engine/files/read/hosts.h"
#include "engine/files/read/recorded_series.h"
#include "engine/files/read/service_names.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {
namespace {

// Enough for any real account. Past it, more of the same would tell the user nothing.
constexpr std::size_t kMostQuestions = 50;

template <class Item>
void moveAll(std::vector<Item>& into, std::vector<Item>& from) {
  into.insert(into.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
}

// Sorts by the key, and lets `merge` fold each repeat into the first of its kind.
template <class Item, class Key, class Merge>
void mergeRepeats(std::vector<Item>& items, Key key, Merge merge) {
  std::multimap<decltype(key(items.front())), std::size_t> order;
  for (std::size_t i = 0; i < items.size(); ++i) order.emplace(key(items[i]), i);
  std::vector<Item> kept;
  for (auto each = order.begin(); each != order.end(); ++each) {
    if (each != order.begin() && std::prev(each)->first == each->first) {
      merge(kept.back(), items[each->second]);
    } else {
      kept.push_back(std::move(items[each->second]));
    }
  }
  items = std::move(kept);
}

}  // namespace

void RecordedService::settle() {
  using Kind = RecordedActivity::Kind;
  // A file that was cut down may repeat another's activities without their ids or causes.
  const auto detailOf = [](const RecordedActivity& each) {
    return std::pair(each.kind != Kind::Unattributed, !each.id.empty());
  };
  std::map<std::pair<Seconds, std::optional<Count>>, std::pair<bool, bool>> best;
  for (const RecordedActivity& each : activities) {
    auto& detail = best[{each.atSeconds, each.to}];
    detail = std::max(detail, detailOf(each));
  }
  std::erase_if(activities, [&](const RecordedActivity& each) {
    return each.to && detailOf(each) < best[{each.atSeconds, each.to}];
  });
  // Within one second, limits are set first and policies act last. A decision ends with the last of its records.
  mergeRepeats(
      activities,
      [](const RecordedActivity& each) {
        return std::tuple(each.atSeconds, each.kind != Kind::LimitsSet, each.kind == Kind::ByPolicy, each.id, each.to,
                          each.min, each.max);
      },
      [](RecordedActivity& first, const RecordedActivity& again) {
        first.endSeconds = std::max(first.endSeconds, again.endSeconds);
        first.endsByRecord.insert(again.endsByRecord.begin(), again.endsByRecord.end());
        first.overriddenTo = std::max(first.overriddenTo, again.overriddenTo);
        first.launchFailure = std::max(first.launchFailure, again.launchFailure);
      });
  mergeRepeats(deployments, [](const auto& each) { return each.first; }, [](const auto&, const auto&) {});
}

RecordedService& Imported::service(Platform platform, const std::string& name) {
  const auto [known, fresh] = serviceIndex_.try_emplace({platform, name, ""}, services.size());
  if (fresh) services.push_back({platform, name});
  return services[known->second];
}

const RecordedTaskDefinition* Imported::taskDefinitionNamed(const std::string& arn, std::size_t reading) const {
  for (const RecordedTaskDefinition& each : taskDefinitions) {
    const bool named = std::ranges::contains(each.references, arn) ||
                       std::ranges::contains(each.references, arn.substr(arn.rfind('/') + 1));
    // A template's reference holds only within its own reading.
    if (named && arn.starts_with(kFillIn) && each.reading != reading) continue;
    if (arn.empty() ? taskDefinitions.size() == 1 && services.size() == 1 : named) return &each;
  }
  return nullptr;
}

void Imported::indexAlarms() {
  for (std::size_t i = 0; i < alarms.size(); ++i) {
    const Json& request = alarms[i].resource.request;
    bool isByReference = !alarms[i].live;
    for (const std::string_view list : kActionLists) {
      for (const Json& action : member(request, list)) {
        isByReference = isByReference && !scalarText(action).contains("scalingPolicy");
        alarmIndex_.insert({{alarms[i].reading, scalarText(action)}, i});
      }
    }
    if (!isByReference) alarmIndex_.insert({{}, i});
  }
}

std::vector<const RecordedResource*> Imported::alarmsFor(std::span<const RecordedResource> policies) const {
  std::set<const RecordedResource*> found;
  const auto add = [&](std::size_t reading, const std::string& reference) {
    for (auto [each, end] = alarmIndex_.equal_range({reading, reference}); each != end; ++each)
      found.insert(&alarms[each->second]);
  };
  add(0, "");
  for (const RecordedResource& policy : policies) {
    for (const std::string& reference : policy.references) add(policy.reading, reference);
  }
  return {found.begin(), found.end()};
}

void Imported::ask(const OpenQuestion& question) {
  if (questions.size() < kMostQuestions && !std::ranges::contains(questions, question.key, &OpenQuestion::key))
    questions.push_back(question);
}

void absorb(RecordedService& service, RecordedService other) {
  service.aliases.merge(other.aliases);
  service.coverage.absorb(other.coverage);
  service.behindLoadBalancer = service.behindLoadBalancer || other.behindLoadBalancer;
  service.hasNoLoadBalancer = service.hasNoLoadBalancer || other.hasNoLoadBalancer;
  service.barsHighResolution = service.barsHighResolution || other.barsHighResolution;
  service.blueGreen = service.blueGreen || other.blueGreen;
  service.planned = service.planned || other.planned;
  service.hasBasicMonitoring = service.hasBasicMonitoring || other.hasBasicMonitoring;
  const auto reset =
      service.deployment.resetsCountTo ? service.deployment.resetsCountTo : other.deployment.resetsCountTo;
  if (service.deployment == DeploymentSettings()) service.deployment = other.deployment;
  service.deployment.resetsCountTo = reset;
  if (!service.countBeforePlan) service.countBeforePlan = other.countBeforePlan;
  if (service.purchase == Purchase()) service.purchase = other.purchase;
  if (!service.tenancy) service.tenancy = other.tenancy;
  if (!service.hosts) std::tie(service.hosts, service.hostCounts) = std::tie(other.hosts, other.hostCounts);
  if (service.forecast.empty()) service.forecast = other.forecast;
  if (service.deployedAs.place.file.empty()) service.deployedAs = other.deployedAs;
  service.fromState = service.fromState || other.fromState;
  service.defaultsUsed.merge(other.defaultsUsed);
  if (service.mayHaveMore.empty()) service.mayHaveMore = other.mayHaveMore;
  if (service.context.empty()) service.context = other.context;
  service.notModelled.features |= other.notModelled.features;
  if (!service.desired) service.desired = other.desired;
  if (service.healthCheck == HealthCheck()) service.healthCheck = other.healthCheck;
  if (!service.deregistrationDelaySeconds) service.deregistrationDelaySeconds = other.deregistrationDelaySeconds;
  for (const auto text : {&RecordedService::awsName, &RecordedService::region, &RecordedService::account,
                          &RecordedService::taskDefinition, &RecordedService::address, &RecordedService::root,
                          &RecordedService::targetGroupArn}) {
    if ((service.*text).empty()) service.*text = other.*text;
  }
  if (other.utcOffsetSeconds != 0) service.utcOffsetSeconds = other.utcOffsetSeconds;
  moveAll(service.suspended, other.suspended);
  moveAll(service.resources, other.resources);
  moveAll(service.activities, other.activities);
  moveAll(service.deployments, other.deployments);
}

Coverage mergeResources(std::vector<RecordedResource>& resources) {
  Coverage coverage;
  const auto key = [](const RecordedResource& each) {
    // Two templates may each call their own alarm the same.
    const bool unnamed = each.resource.kind == Resource::Kind::Alarm && awsNameOf(each.resource).contains(kFillIn);
    return std::tuple(each.resource.kind, each.resource.name, unnamed ? each.reading : 0);
  };
  mergeRepeats(resources, key, [&](RecordedResource& first, RecordedResource& again) {
    if (first.live == again.live && first.settled && again.settled &&
        first.resource.request != again.resource.request) {
      const bool twice = !first.live && first.reading == again.reading && !first.resource.name.empty();
      coverage.assume((twice ? msg::kNamedTwice : msg::kFilesDisagree)(
          first.resource.name.empty() ? Text(msg::kTheLimits) : excerpt(first.resource.name)));
    }
    // The order of the files must not decide.
    if (std::tuple(again.live, !again.settled, printJson(again.resource.request)) >
        std::tuple(first.live, !first.settled, printJson(first.resource.request)))
      std::swap(first, again);
    if (first.resource.id.empty()) first.resource.id = again.resource.id;
    if (!again.live) first.reading = again.reading;
    moveAll(first.references, again.references);
    moveAll(first.alarms, again.alarms);
    if (!first.live) moveAll(first.questions, again.questions);
    moveAll(first.lines, again.lines);
  });
  return coverage;
}

Count RecordedService::policies() const {
  return std::ranges::count(resources, Resource::Kind::Policy,
                            [](const RecordedResource& each) { return each.resource.kind; });
}

const RecordedResource* RecordedService::limitsInTemplate() const {
  const auto found = std::ranges::find_if(resources, [](const RecordedResource& each) {
    return !each.live && each.resource.kind <= Resource::Kind::Group;
  });
  return found != resources.end() ? &*found : nullptr;
}

void Imported::absorb(Imported other) {
  for (RecordedService& each : other.services) {
    const auto [known, isFirst] =
        serviceIndex_.try_emplace({each.platform, each.name, each.environment}, services.size());
    if (isFirst || areDeployedApart(services[known->second], each)) {
      services.push_back(std::move(each));
      continue;
    }
    RecordedService& own = services[known->second];
    own.fromTemplate = own.fromTemplate || each.fromTemplate;
    scalecalc::absorb(own, std::move(each));
  }
  if (!other.prediction.is_null()) prediction = std::move(other.prediction);
  if (other.saved) saved = std::move(other.saved);
  ownerNames.merge(other.ownerNames);
  ownersByPlaceholder.merge(other.ownersByPlaceholder);
  moveAll(series, other.series);
  moveAll(alarms, other.alarms);
  moveAll(taskDefinitions, other.taskDefinitions);
  moveAll(providers, other.providers);
  moveAll(tenants, other.tenants);
  defaultProviders.merge(other.defaultProviders);
  moveAll(hostSizes, other.hostSizes);
  moveAll(forecast, other.forecast);
  healthChecks.merge(other.healthChecks);
  deregistrationDelays.merge(other.deregistrationDelays);
  moveAll(alarmDelays, other.alarmDelays);
  moveAll(events, other.events);
  for (const OpenQuestion& question : other.questions) ask(question);
  coverage.absorb(other.coverage);
  hasZonelessTimes = hasZonelessTimes || other.hasZonelessTimes;
}

bool Imported::hasHistory() const {
  return !series.empty() ||
         std::ranges::any_of(services, [](const RecordedService& each) { return !each.activities.empty(); });
}

bool Imported::empty() const {
  return services.empty() && series.empty() && alarms.empty() && events.empty() && taskDefinitions.empty() &&
         healthChecks.empty() && providers.empty() && hostSizes.empty() && forecast.empty() &&
         deregistrationDelays.empty();
}

void Imported::settle() {
  coverage.absorb(settleSeries(series));
  const auto dropRepeats = [](auto& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
  };
  dropRepeats(alarmDelays);
  dropRepeats(events);
  std::ranges::sort(forecast, {}, [](const Point& each) { return std::pair(each.atSeconds, each.value); });
  forecast.erase(std::ranges::unique(forecast, {}, &Point::atSeconds).begin(), forecast.end());
  for (RecordedService& each : services) {
    each.settle();
    if (each.address.empty()) ownerNames.insert(each.name.substr(each.name.rfind('/') + 1));
  }
  dropOutranked(services);
  joinHosts(*this);
  nameApart(services);
  serviceIndex_.clear();
  indexAlarms();
}

}  // namespace scalecalc
