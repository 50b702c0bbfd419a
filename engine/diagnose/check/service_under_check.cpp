#include "engine/diagnose/check/service_under_check.h"

#include <algorithm>

#include "engine/diagnose/behaviour.h"
#include "engine/base/input/field_makers.h"
#include "engine/scenario/checks.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/replay.h"
#include "engine/base/text/format.h"

namespace scalecalc {

namespace {

Scenario settingsScenarioOf(const ConfiguredService& service) {
  const SimulatedView& view = service.view;
  const std::string& name = service.recorded.name;
  
  Scenario scenario{
      .platform = service.recorded.platform,
      .title = std::ssize(name) > kLongestName ? excerpt(name) : name,
      .start = "2026-01-05T00:00Z",
      .durationSeconds = kHour,
      .capacity = {.initial = view.scaling.limits.min}, .scaling = view.scaling, .metrics = view.metrics, .model = service.model};
  for (Metric operand : view.operands) {
    if (readsOf(operand.source) == Reads::RunningCount) operand.reads = Reads::RunningCount;
    scenario.metrics.push_back(std::move(operand));
  }
  for (Metric& metric : scenario.metrics) {
    if (metric.hasOwnLoad()) metric.points = {{0, kMissing}};
  }
  std::erase_if(scenario.scaling.policies, [](const Policy& each) { return each.metric.empty(); });
  return scenario;
}

Text whyUnsettled(const ConfiguredService& service, const Scenario& scenario) {
  if (!service.complete) {
    std::vector<Text> asked;
    for (const OpenQuestion& each : service.questions) {
      if (!std::ranges::contains(asked, each.asked)) asked.push_back(each.asked);
    }
    return asked.empty() ? Text(msg::kSomeValueUnknown) : sentences(asked);
  }
  const auto checked = checkScenario(scenario);
  return checked ? Text() : msg::kCannotSimulate(checked.error().told());
}

Text whyAlarmsLack(const ConfiguredService& service, const Scenario& scenario) {
  if (scenario.scaling.limits.assumed) return msg::kLimitsNotInFiles;
  const auto& policies = service.view.scaling.policies;
  const auto alone = std::ranges::find(policies, "", &Policy::metric);
  return alone != policies.end() ? msg::kAlarmOfPolicyMissing(excerpt(alone->name)) : Text();
}

// Something that is not modelled may then move the count.
bool hasOtherScalers(const NotModelled& notModelled, Platform platform) {
  using enum Feature;
  const auto has = [&](Feature each) { return notModelled.features[static_cast<std::size_t>(each)]; };
  return (traitsOf(platform).hasGroupSettings() && has(CapacityProviders)) ||
         std::ranges::any_of(std::array{PredictivePolicies, AlarmActionsOnOk, CompositeAlarms, AnomalyAlarms,
                                        OtherAlarms, OtherPolicies},
                             has);
}

bool isAtFault(const RecordedResource& each, const Breach& breach) {
  if (breach.kind == Resource::Kind::Target) return each.resource.kind <= Resource::Kind::Group;
  return each.resource.kind == breach.kind && each.resource.name == breach.resource;
}

}  // namespace

ServiceUnderCheck::ServiceUnderCheck(const Imported& imported, const RecordedService& recorded, ZoneLookup zones)
    : service(imported, &recorded),
      scenario(settingsScenarioOf(service)),
      subject{.scenario = scenario,
              .suspended = recorded.suspended,
              .notModelled = service.view.notModelled,
              .zones = zones},
      unsettled(whyUnsettled(service, scenario)),
      lacksAlarms(whyAlarmsLack(service, scenario)) {
  for (const RecordedResource& each : service.recorded.resources) {
    for (const std::string& setting : each.omittedCooldowns)
      subject.omittedCooldowns.push_back({each.resource.name, setting});
  }
  if (service.recorded.lacksModules) subject.mayHaveMore = msg::kModuleMayHoldMore;
  if (std::ranges::any_of(imported.files, &FileNote::broken)) subject.mayHaveMore = msg::kFileMayHoldMore;
  if (scenario.scaling.limits.assumed) subject.mayHaveMore = msg::kLimitsNotInFiles;
  subject.mayHaveMorePolicies = lacksAlarms.empty() ? subject.mayHaveMore : lacksAlarms;
  if (hasOtherScalers(subject.notModelled, scenario.platform)) subject.mayHaveMorePolicies = msg::kUnmodelledMayScale;
  if (!unsettled.empty()) return;

  ServiceBehaviour& behaviour = subject.behaviour = behaviourOf(scenario);
  if (!lacksAlarms.empty()) behaviour = {.absorbsTimes = behaviour.absorbsTimes};
  if (subject.suspends(Process::ScaleOut) || subject.suspends(Process::Alarms)) behaviour.scaleOutSeconds.reset();
  if (subject.suspends(Process::ScaleIn) || subject.suspends(Process::Alarms)) behaviour.scaleInSeconds.reset();
}

ResourcePlace ServiceUnderCheck::placeOf(const Breach& breach) const {
  const auto& resources = service.recorded.resources;
  const auto found =
      std::ranges::find_if(resources, [&](const RecordedResource& each) { return isAtFault(each, breach); });
  const RecordedResource& resource = found != resources.end() ? *found : resources.front();
  for (const SourceLine& each : resource.lines) {
    if (!breach.setting.empty() && each.setting.ends_with(breach.setting)) return {each.file, each.line};
  }
  return resource.place;
}

// A comment at the limits speaks for the whole service, and any comment speaks for what is found of the whole.
bool ServiceUnderCheck::silences(const Rule& rule, const Breach& breach) const {
  return std::ranges::any_of(service.recorded.resources, [&](const RecordedResource& each) {
    return std::ranges::contains(each.place.skips, rule.id) &&
           (breach.kind == Resource::Kind::Target || each.resource.kind <= Resource::Kind::Group ||
            isAtFault(each, breach));
  });
}

Scenario ServiceUnderCheck::under(const Probe& probe) const {
  Scenario shown = scenarioOf(probe, scenario);
  for (const Process process : subject.suspended) shown.events.push_back({0, Suspension{process, std::nullopt}});
  shown.service = {realServiceOf(service, shown)};
  return shown;
}

bool ServiceUnderCheck::scalesAs(const ServiceUnderCheck& other) const {
  const auto settingsOf = [](const ServiceUnderCheck& each) {
return std::tie(each.service.view.scaling, each.scenario.metrics, each.subject.suspended, each.subject.notModelled); };
return unsettled.empty() && other.unsettled.empty() && settingsOf(*this) == settingsOf(other);
}

}  // namespace scalecalc
