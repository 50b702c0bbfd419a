#include "engine/files/settings/configured_service.h"

#include <algorithm>

#include "engine/base/arithmetic.h"
#include "engine/base/coverage.h"
#include "engine/base/text/format.h"
#include "engine/files/read/hosts.h"
#include "engine/files/settings/service_settings.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {
namespace {

void noteManagedAlarm(ConfiguredService& service, const AlarmSettings& alarm, const Policy& policy) {
  service.managedAlarms.push_back({&policy, alarm});
  // The model has one setting for all policies, so only one policy's alarms can overrule it.
  if (std::ranges::count_if(service.view.scaling.policies, &Policy::tracks) > 1) return;
  const Model usual = service.modelFor(&policy);
  if (alarm.isHigh()) {
    if (alarm.evaluationPeriods != usual.highAlarmDatapoints)
      service.model.highAlarmDatapoints = alarm.evaluationPeriods;
    return;
  }
  const Micro ratio =
      std::clamp<Micro>(mulDivRound(kOne, alarm.threshold, policy.as<TargetTracking>()->target), 1, kOne);
  if (alarm.evaluationPeriods != usual.lowAlarmDatapoints) service.model.lowAlarmDatapoints = alarm.evaluationPeriods;
  if (ratio != usual.lowAlarmRatio) service.model.lowAlarmRatio = ratio;
}

// A template does not know the names that AWS will use, so it goes with the logs if it is the only one that could.
const RecordedService* templateFor(const RecordedService& logged, const Imported& imported) {
  const auto configures = [&](const RecordedService& each) {
    return each.fromTemplate && each.platform == logged.platform;
  };
  const bool paired = !logged.fromTemplate && logged.address.empty() && !logged.name.empty() &&
                      logged.policies() == 0 && std::ranges::count_if(imported.services, configures) == 1;
  return paired ? &*std::ranges::find_if(imported.services, configures) : nullptr;
}

// Output that was cut down names no service. Its settings only fill what the service lacks.
void joinUnnamed(ConfiguredService& service, const Imported& imported) {
  RecordedService& recorded = service.recorded;
  const auto found = std::ranges::find_if(imported.services, [&](const RecordedService& each) {
    return each.name.empty() && each.platform == recorded.platform;
  });
  if (found == imported.services.end()) return;
  RecordedService unnamed = *found;
  std::erase_if(unnamed.resources, [&](const RecordedResource& each) {
    return !recorded.name.empty() && std::ranges::any_of(recorded.resources, [&](const RecordedResource& own) {
      return own.resource.kind == each.resource.kind &&
             (own.resource.name == each.resource.name || each.resource.name.contains(kFillIn));
    });
  });
  if (!unnamed.resources.empty()) service.coverage.leaveUnread(msg::kSettingsMayBeCut);
  if (recorded.name.empty()) return;
  if (!unnamed.activities.empty() || !unnamed.resources.empty())
    service.coverage.assume(msg::kUnnamedJoined(excerpt(recorded.name)));
  absorb(recorded, std::move(unnamed));
  recorded.settle();
}

void takeHosts(ConfiguredService& service) {
  const HostSettings& hosts = *service.recorded.hosts;
  if (hosts.tasksPerHost == 0)
    return service.questions.push_back({std::string(kTasksPerHostKey), msg::kAskTasksPerHost});
  service.view.scaling.hosts = hosts;
  if (service.recorded.hostsWereSized)
    service.questions.push_back({std::string(kTasksPerHostKey), msg::kTasksPerHostBySize(hosts.tasksPerHost)});
  if (hosts.otherTasks > 0) service.coverage.assume(msg::kOthersAreFixed(hosts.otherTasks));
}

// A service that names no target group, or names it only by reference, takes the files' only one.
void joinTargetGroup(RecordedService& service, const Imported& imported) {
  const auto& checks = imported.healthChecks;
  const bool takesOnlyOne =
      checks.size() == 1 && !service.targetGroupArn.starts_with("arn:") && !service.hasNoLoadBalancer;
  const auto own = takesOnlyOne ? checks.begin() : checks.find(service.targetGroupArn);
  if (own != checks.end()) service.healthCheck = own->second;
  if (imported.deregistrationDelays.size() == 1 && (own != checks.end() || checks.empty()))
    service.deregistrationDelaySeconds = *imported.deregistrationDelays.begin();
}

}  // namespace

ConfiguredService::ConfiguredService(const Imported& imported, const RecordedService* chosen)
    : recorded(chosen != nullptr ? *chosen : RecordedService()) {
  if (const RecordedService* configured = chosen != nullptr ? templateFor(*chosen, imported) : nullptr) {
    absorb(recorded, *configured);
    recorded.fromTemplate = recorded.namedByLogs = true;
    coverage.assume(msg::kTemplatePaired(excerpt(configured->name), excerpt(chosen->name)));
  }
  joinUnnamed(*this, imported);
  joinTargetGroup(recorded, imported);
  if (!recorded.defaultsUsed.empty())
    coverage.assume(msg::kAtDefaults(listed({recorded.defaultsUsed.begin(), recorded.defaultsUsed.end()})));
  ImportedSettings read = settingsOf(recorded, imported);
  questions = std::move(read.questions);
  complete = read.complete;
  written = std::move(read.written);
  settings = std::move(read.settings);
  view = viewOf(settings);
  view.scaling.deployment = recorded.deployment;
  view.scaling.healthCheck = recorded.healthCheck;
  if (recorded.hosts) takeHosts(*this);
  if (recorded.forecast.empty()) recorded.forecast = imported.forecast;
  if (recorded.hasBasicMonitoring) slowToBasicMonitoring(view);
  view.notModelled.features |= read.notModelled.features;
  if (recorded.behindLoadBalancer) {
    view.scaling.group.deregistrationDelaySeconds =
        recorded.deregistrationDelaySeconds.value_or(kDefaultCooldownSeconds);
    if (!recorded.deregistrationDelaySeconds) coverage.assume(msg::kDrainAssumed);
  }
  for (const auto& [name, request] : read.managedAlarms) {
    const auto policy = std::ranges::find(view.scaling.policies, name, &Policy::name);
    if (const auto alarm = alarmSettingsOf(request); alarm && policy != view.scaling.policies.end() && policy->tracks())
      noteManagedAlarm(*this, *alarm, *policy);
  }
  for (const Coverage* more : {&recorded.coverage, &read.coverage, &view.coverage}) coverage.absorb(*more);
}

const WrittenResource* ConfiguredService::writtenAs(Resource::Kind kind, std::string_view name) const {
  const auto found = std::ranges::find_if(
      written, [&](const WrittenResource& each) { return each.kind == kind && each.name == name; });
  return found != written.end() ? &*found : nullptr;
}

std::vector<SourceLine> ConfiguredService::lines() const {
  std::vector<SourceLine> all;
  for (const WrittenResource& each : written) all.insert(all.end(), each.lines.begin(), each.lines.end());
  return all;
}

const Metric* ConfiguredService::metricOf(const Policy& policy) const {
  const auto metric = std::ranges::find(view.metrics, policy.metric, &Metric::name);
  return metric != view.metrics.end() ? &*metric : nullptr;
}

TimingSettings ConfiguredService::timing() const {
  const bool worksQueue =
      traitsOf(recorded.platform).hasScalableTarget && !view.queueName().empty() && recorded.targetGroupArn.empty();
  return recorded.hasNoLoadBalancer || worksQueue ? ofQueueWorkers({}) : TimingSettings();
}

bool ConfiguredService::followsCount(const Policy& policy) const {
  const Metric* metric = metricOf(policy);
  return metric == nullptr || metric->kind == MetricKind::Shared;
}

Model ConfiguredService::modelFor(const Policy* policy) const {
  const Metric* metric = policy != nullptr ? metricOf(*policy) : nullptr;
  return modelOf(metric != nullptr ? settingsFor(*metric, model) : model, recorded.platform);
}

std::shared_ptr<const RealService> realServiceOf(const ConfiguredService& service, const Scenario& scenario,
                                                 std::string resourceLabel) {
  Scenario replayed = withoutLoad(scenario);
  replayed.title.clear();
  replayed.events.clear();
  replayed.model = {};
  replayed.capacity.timing = {};
  replayed.pricing = {};
  return std::make_shared<RealService>(service.settings, std::move(replayed), service.view.notModelled,
                                       service.recorded.barsHighResolution, service.recorded.blueGreen,
                                       service.recorded.purchase.isOnlySpot(), std::move(resourceLabel));
}

std::vector<const RecordedService*> candidatesOf(const Imported& imported) {
  std::vector<const RecordedService*> candidates;
  candidates.reserve(imported.services.size());
  for (const RecordedService& service : imported.services) {
    const auto adopts = [&](const RecordedService& other) {
      return !other.name.empty() && other.platform == service.platform;
    };
    if (!service.name.empty() || std::ranges::none_of(imported.services, adopts)) candidates.push_back(&service);
  }
  std::ranges::sort(candidates, {}, [](const RecordedService* each) {
    return std::tuple(-std::ssize(each->activities), -each->policies(), std::string_view(each->name),
                      std::string_view(each->environment));
  });
  return candidates;
}

}  // namespace scalecalc
