#include "engine/replay/replayed_service.h"

#include <algorithm>

#include "engine/core/arithmetic.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/format.h"

namespace scalecalc {

namespace {

void noteManagedAlarm(ReplayedService& service, const AlarmSettings& alarm, const Policy& policy) {
  service.managedAlarms.push_back({&policy, alarm});
  // The model has one setting for all policies, so only one policy's alarms can overrule it.
  if (std::ranges::count_if(service.view.policies, &Policy::tracks) > 1) return;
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
  const bool paired = !logged.fromTemplate && !logged.name.empty() && logged.policies() == 0 &&
                      std::ranges::count_if(imported.services, configures) == 1;
  return paired ? &*std::ranges::find_if(imported.services, configures) : nullptr;
}

// Output that was cut down names no service. Its settings only fill what the service lacks.
void joinUnnamed(ReplayedService& service, const Imported& imported) {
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
  if (!unnamed.resources.empty()) service.warnings.emplace_back(msg::kSettingsMayBeCut);
  if (recorded.name.empty()) return;
  if (!unnamed.activities.empty() || !unnamed.resources.empty())
    service.warnings.push_back(msg::kUnnamedJoined(excerpt(recorded.name)));
  absorb(recorded, std::move(unnamed));
  recorded.settle();
}

// With no policy to say what matters, one series becomes the load. A CPU's is a percentage, and no fleet's total.
Metric metricWithoutPolicy(const Imported& imported, const ReplayOptions& options) {
  Metric cpu{.name = "cpu", .ceiling = 100 * kOne};
  const auto isTold = [&](const char* role) {
    return std::ranges::any_of(options.roles, [&](const auto& each) { return each.second == role; });
  };
  const Metric depth{.name = "depth",
                     .kind = MetricKind::Fixed,
                     .source = {"AWS/SQS", "ApproximateNumberOfMessagesVisible", "Average"}};
  const auto has = [&](auto&& fits) {
    return std::ranges::any_of(imported.series, [&](const RecordedSeries& each) {
      return !options.roles.contains(each.label) && fits(each.label);
    });
  };
  if (isTold("load")) return {.name = "load"};
  if (isTold("cpu") || has(looksLikeCpu)) return cpu;
  return has([&](std::string_view label) { return namesMetric(label, depth.source.metricName); })
             ? depth
             : Metric{.name = "load"};
}

}  // namespace

ReplayedService::ReplayedService(const Imported& imported, const RecordedService* chosen, const ReplayOptions& options)
    : recorded(chosen != nullptr ? *chosen : RecordedService()) {
  if (const RecordedService* configured = chosen != nullptr ? templateFor(*chosen, imported) : nullptr) {
    absorb(recorded, *configured);
    recorded.fromTemplate = recorded.namedByLogs = true;
    warnings.push_back(msg::kTemplatePaired(excerpt(configured->name), excerpt(chosen->name)));
  }
  joinUnnamed(*this, imported);
  startOffsetSeconds =
      std::exchange(recorded.utcOffsetSeconds, options.utcOffsetSeconds.value_or(recorded.utcOffsetSeconds));
  if (options.startsInShownZone) startOffsetSeconds = recorded.utcOffsetSeconds;
  ImportedSettings read = settingsOf(recorded, imported);
  questions = std::move(read.questions);
  complete = read.complete;
  lines = std::move(read.lines);
  settings = std::move(read.settings);
  view = viewOf(settings);
  view.notModelled.features |= read.notModelled.features;
  if (recorded.behindLoadBalancer) {
    view.group.deregistrationDelaySeconds = kDefaultCooldownSeconds;
    warnings.emplace_back(msg::kDrainAssumed);
  }
  for (const auto& [name, request] : read.managedAlarms) {
    const auto policy = std::ranges::find(view.policies, name, &Policy::name);
    if (const auto alarm = alarmSettingsOf(request); alarm && policy != view.policies.end())
      noteManagedAlarm(*this, *alarm, *policy);
  }
  if (view.metrics.empty() && !imported.series.empty()) view.metrics.push_back(metricWithoutPolicy(imported, options));
  matches = matchSeries(imported, settings, view, options.roles);
  for (const auto* more : {&recorded.warnings, &read.warnings, &view.warnings, &matches.warnings})
    warnings.insert(warnings.end(), more->begin(), more->end());
}

const RecordedSeries* ReplayedService::series(std::string_view role) const {
  const auto found = matches.byRole.find(role);
  return found != matches.byRole.end() ? found->second.series : nullptr;
}

const RecordedSeries* ReplayedService::cpuSeries() const {
  const auto watched =
      std::ranges::find_if(view.metrics, [&](const Metric& each) { return isAverageCpu(each, recorded.platform); });
  return series(watched != view.metrics.end() ? watched->name : kCpuRole);
}

const Metric* ReplayedService::metricOf(const Policy& policy) const {
  const auto metric = std::ranges::find(view.metrics, policy.metric, &Metric::name);
  return metric != view.metrics.end() ? &*metric : nullptr;
}

bool ReplayedService::followsCount(const Policy& policy) const {
  const Metric* metric = metricOf(policy);
  return metric == nullptr || metric->kind == MetricKind::Shared;
}

const Policy* ReplayedService::policyOf(const RecordedActivity& activity) const {
  const std::vector<Policy>& policies = view.policies;
  // CloudFormation puts the logical id into the name that it makes up.
  const auto likeness = [&](const std::string& logged, const std::string& own) {
    if (own.empty()) return 0;
    return logged == own ? 2 : static_cast<int>(recorded.fromTemplate && logged.contains(own));
  };
  const auto merit = [&](const Policy& each) {
    return std::pair(likeness(activity.policy, each.name),
                     each.adjusting() != nullptr ? likeness(activity.alarm, each.adjusting()->alarm.name) : 0);
  };
  if (const auto best = std::ranges::max_element(policies, {}, merit); best != policies.end() && merit(*best).first > 0)
    return &*best;
  const bool managed = activity.alarm.starts_with("TargetTracking-");
  return recorded.fromTemplate && managed && std::ranges::count_if(policies, &Policy::tracks) == 1
             ? &*std::ranges::find_if(policies, &Policy::tracks)
             : nullptr;
}

Model ReplayedService::modelFor(const Policy* policy) const {
  const Metric* metric = policy != nullptr ? metricOf(*policy) : nullptr;
  return modelOf(metric != nullptr ? settingsFor(*metric, model) : model, recorded.platform);
}

std::shared_ptr<const RealService> realServiceOf(const ReplayedService& service, const Scenario& scenario) {
  Scenario replayed = withoutLoad(scenario);
  replayed.title.clear();
  replayed.events.clear();
  replayed.model = {};
  replayed.capacity.timing = {};
  replayed.pricing = {};
  return std::make_shared<RealService>(service.settings, std::move(replayed), service.view.notModelled,
                                       service.recorded.barsHighResolution, service.recorded.blueGreen);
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
    return std::tuple(-std::ssize(each->activities), -each->policies(), std::string_view(each->name));
  });
  return candidates;
}

}  // namespace scalecalc
