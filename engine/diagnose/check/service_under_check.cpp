#include "engine/diagnose/check/service_under_check.h"

#include <algorithm>

#include "engine/base/input/field_makers.h"
#include "engine/base/text/format.h"
#include "engine/diagnose/behaviour.h"
#include "engine/scenario/checks.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {

namespace {

Scenario settingsScenarioOf(const ConfiguredService& service) {
  const SimulatedView& view = service.view;
  const std::string& name = service.recorded.name;

  Scenario scenario{.platform = service.recorded.platform,
                    .title = std::ssize(name) > kLongestName ? excerpt(name) : name,
                    .start = "2026-01-05T00:00Z",
                    .durationSeconds = kHour,
                    .capacity = {.initial = view.scaling.limits.min},
                    .scaling = view.scaling,
                    .metrics = view.metrics,
                    .model = service.model};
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
  if (!service.complete) return msg::kSomeValueUnknown;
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

bool isAtFault(const RecordedResource& each, const Place& place) {
  if (place.part == Place::Part::Service) return each.resource.kind <= Resource::Kind::Group;
  const auto kind = place.part == Place::Part::Policy ? Resource::Kind::Policy : Resource::Kind::Schedule;
  return each.resource.kind == kind && each.resource.name == place.name;
}

Coverage coverageOfReading(const ConfiguredService& service) {
  Coverage coverage = service.coverage;
  // The rules say these, or have found them to be meant.
  for (const Policy& policy : service.view.scaling.policies) {
    coverage.withdraw(msg::kFoundZeroCooldown(excerpt(policy.name)));
    coverage.withdraw(msg::kNeedsAlarm(excerpt(policy.name)));
  }
  for (const OpenQuestion& each : service.questions) {
    if (service.complete && each.key.empty()) coverage.assume(each.asked);
  }
  return coverage;
}

// A time that is missing because nothing moves the count that way is a rule's to tell.
void noteUnmeasured(const Subject& subject, Coverage& coverage) {
  const Scenario& scenario = subject.scenario;
  const ServiceBehaviour& behaviour = subject.behaviour;
  if (canScaleOut(subject) && !behaviour.scaleOutSeconds && !behaviour.stopsShort) {
    const bool isProbed = !scenarioOf({.kind = Probe::Kind::Surge}, scenario).scaling.policies.empty();
    coverage.leaveUnread(isProbed ? msg::kProbeNeverCatchesUp : msg::kCatchUpNotMeasured);
  }
  if (canScaleIn(subject) && !behaviour.scaleInSeconds) coverage.leaveUnread(msg::kProbeNeverComesDown);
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
      lacksAlarms(whyAlarmsLack(service, scenario)),
      coverage(coverageOfReading(service)) {
  for (const RecordedResource& each : service.recorded.resources) {
    for (const std::string& setting : each.omittedCooldowns)
      subject.omittedCooldowns.push_back({each.resource.name, setting});
  }
  subject.mayHaveMore = service.recorded.mayHaveMore;
  if (scenario.scaling.limits.assumed) subject.mayHaveMore = msg::kLimitsNotInFiles;
  subject.mayHaveMorePolicies = lacksAlarms.empty() ? subject.mayHaveMore : lacksAlarms;
  if (hasOtherScalers(subject.notModelled, scenario.platform)) subject.mayHaveMorePolicies = msg::kUnmodelledMayScale;
  if (!unsettled.empty()) return;

  ServiceBehaviour& behaviour = subject.behaviour = behaviourOf(scenario);
  if (!lacksAlarms.empty()) behaviour = {.absorbsTimes = behaviour.absorbsTimes};
  if (subject.suspends(Process::ScaleOut) || subject.suspends(Process::Alarms)) behaviour.scaleOutSeconds.reset();
  if (subject.suspends(Process::ScaleIn) || subject.suspends(Process::Alarms)) behaviour.scaleInSeconds.reset();
  if (lacksAlarms.empty()) noteUnmeasured(subject, coverage);
  if (scenario.scaling.policies.empty() && subject.mayHaveMorePolicies.empty()) coverage.assume(msg::kHasNoPolicy);
}

void ServiceUnderCheck::locate(Place& place) const {
  const auto& resources = service.recorded.resources;
  const auto found =
      std::ranges::find_if(resources, [&](const RecordedResource& each) { return isAtFault(each, place); });
  const RecordedResource& resource = found != resources.end() ? *found : resources.front();
  const auto setting = std::ranges::find_if(resource.lines, [&](const SourceLine& each) {
    return !place.setting.empty() && each.setting.ends_with(place.setting);
  });
  place.file = setting != resource.lines.end() ? setting->file : resource.place.file;
  place.line = setting != resource.lines.end() ? setting->line : resource.place.line;
}

// A comment at the limits speaks for the whole service, and any comment speaks for what is found of the whole.
bool ServiceUnderCheck::silences(const Diagnostic& finding) const {
  return std::ranges::any_of(service.recorded.resources, [&](const RecordedResource& each) {
    return std::ranges::contains(each.place.skips, finding.id) &&
           (finding.place.part == Place::Part::Service || each.resource.kind <= Resource::Kind::Group ||
            isAtFault(each, finding.place));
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
    return std::tie(each.service.view.scaling, each.scenario.metrics, each.subject.suspended, each.subject.notModelled);
  };
  return unsettled.empty() && other.unsettled.empty() && settingsOf(*this) == settingsOf(other);
}

}  // namespace scalecalc
