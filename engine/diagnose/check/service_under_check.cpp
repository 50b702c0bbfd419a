#include "engine/diagnose/check/service_under_check.h"

#include <algorithm>

#include "engine/base/input/field_makers.h"
#include "engine/base/text/format.h"
#include "engine/diagnose/behaviour.h"
#include "engine/files/read/hosts.h"
#include "engine/scenario/checks.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {

namespace {

Scenario settingsScenarioOf(const ConfiguredService& service, const Pricing& pricing) {
  const SimulatedView& view = service.view;
  const std::string& name = service.recorded.name;

  Scenario scenario{.platform = service.recorded.platform,
                    .title = std::ssize(name) > kLongestName ? excerpt(name) : name,
                    .start = "2026-01-05T00:00Z",
                    .durationSeconds = kHour,
                    .capacity = {.initial = view.scaling.limits.min, .timing = service.timing()},
                    .scaling = view.scaling,
                    .metrics = view.metrics,
                    .model = service.model,
                    .pricing = pricing};
  for (Metric operand : view.operands) {
    if (readsOf(operand.source) == Reads::RunningCount) operand.reads = Reads::RunningCount;
    scenario.metrics.push_back(std::move(operand));
  }
  for (Metric& metric : scenario.metrics) {
    if (metric.hasOwnLoad()) metric.points = {{0, kMissing}};
  }
  std::erase_if(scenario.scaling.policies, [](const Policy& each) { return each.metric.empty(); });
  restHosts(scenario);
  return scenario;
}

// Some of what a scenario cannot hold is only past a limit of ours, or was cut from AWS's output.
bool wouldAwsRefuse(const Problem& problem) {
  const bool isOfSettings = problem.place == "capacity.min" || problem.place.starts_with("policies") ||
                            problem.place.starts_with("schedules");
  return isOfSettings && problem.reason != msg::kListEmpty && problem.reason != msg::kMagnitudeNeedsPercent &&
         !problem.place.ends_with("Time");
}

Text whyAlarmLacks(const ConfiguredService& service) {
  const auto& policies = service.view.scaling.policies;
  const auto alone = std::ranges::find(policies, "", &Policy::metric);
  return alone != policies.end() ? msg::kAlarmOfPolicyMissing(excerpt(alone->name)) : Text();
}

// Two names are compared where both are known, and two references where both are of one root or template.
bool isOfAnother(const std::string& value, const ConfiguredService& service, const Imported& imported) {
  const std::string& own = service.settings.name;
  if (value == own) return false;
  if (!value.contains(kFillIn)) return !own.contains(kFillIn) && imported.ownerNames.contains(value);
  const RecordedResource* limits = service.recorded.limitsInTemplate();
  const auto named = imported.ownersByPlaceholder.find({limits != nullptr ? limits->reading : 0, value});
  if (limits == nullptr || named == imported.ownersByPlaceholder.end()) return false;
  const auto& deployedAs = service.recorded.deployedAs.lines;
  if (traitsOf(service.settings.platform).hasGroupSettings()) return named->second != service.recorded.address;
  return !deployedAs.empty() && named->second != deployedAs.front().resource;
}

// Something that is not modelled may then move the count.
bool hasOtherScalers(const NotModelled& notModelled, Platform platform) {
  using enum Feature;
  const auto has = [&](Feature each) { return notModelled.has(each); };
  return (traitsOf(platform).hasGroupSettings() && has(CapacityProviders)) ||
         std::ranges::any_of(std::array{PredictivePolicies, AlarmActionsOnOk, CompositeAlarms, AnomalyAlarms,
                                        OtherAlarms, OtherPolicies},
                             has);
}

Coverage coverageOfReading(const ConfiguredService& service) {
  Coverage coverage = service.coverage;
  // The rules say these, or have found them to be meant.
  for (const Policy& policy : service.view.scaling.policies) {
    coverage.withdraw(msg::kFoundZeroCooldown(excerpt(policy.name)));
    coverage.withdraw(msg::kNeedsAlarm(excerpt(policy.name)));
  }
  for (const OpenQuestion& each : service.questions) {
    if (service.complete && (each.key.empty() || each.key == kTasksPerHostKey)) coverage.assume(each.asked);
  }
  return coverage;
}

}  // namespace

ServiceUnderCheck::ServiceUnderCheck(const Imported& imported, const RecordedService& recorded,
                                     const CheckOptions& options)
    : service(imported, &recorded),
      scenario(settingsScenarioOf(service, pricingOf(service.recorded, imported, options.prices))),
      subject{
          .scenario = scenario,
          .suspended = recorded.suspended,
          .notModelled = service.view.notModelled,
          .zones = options.zones,
          .mayHaveMore = scenario.scaling.limits.assumed ? msg::kLimitsNotInFiles : service.recorded.mayHaveMore,
          .settings = &service.settings,
          .countBeforePlan = service.recorded.countBeforePlan,
          .hosts = service.recorded.hosts,
          .runsOnlyOnSpot = service.recorded.purchase.isOnlySpot(),
          .deploysInPlace = !service.recorded.blueGreen && !service.recorded.barsHighResolution,
          .protectsWorkers = imported.mayProtectTasks || service.view.notModelled.has(Feature::ScaleInProtection),
          .namesAnother = [this, &imported](const std::string& value) { return isOfAnother(value, service, imported); },
          .teamLimits = options.teamLimits},
      coverage(coverageOfReading(service)) {
  for (const RecordedResource& each : service.recorded.resources) {
    for (const std::string& setting : each.omittedCooldowns)
      subject.omittedCooldowns.push_back({each.resource.name, setting});
  }
  if (!service.complete) {
    unsettled = msg::kSomeValueUnknown;
  } else if (const auto checked = checkScenario(scenario); !checked) {
    unsettled = msg::kCannotSimulate(checked.error().told());
    if (wouldAwsRefuse(checked.error())) subject.refusal = checked.error();
  }

  // A policy that no alarm invokes may be a spare, so the others are still judged. It only casts doubt on what is
  // missing.
  const Text spare = whyAlarmLacks(service);
  if (scenario.scaling.limits.assumed)
    lacksAlarms = msg::kLimitsNotInFiles;
  else if (scenario.scaling.policies.empty())
    lacksAlarms = spare;
  subject.mayHaveMorePolicies = spare.empty() ? subject.mayHaveMore : spare;
  subject.hasOtherScalers = hasOtherScalers(subject.notModelled, scenario.platform);
  if (subject.hasOtherScalers) subject.mayHaveMorePolicies = msg::kUnmodelledMayScale;
  if (unsettled.empty() && scenario.scaling.policies.empty() && subject.mayHaveMorePolicies.empty())
    coverage.assume(msg::kHasNoPolicy);
}

void ServiceUnderCheck::measure(Count loadCount) {
  if (!unsettled.empty()) return;
  ServiceBehaviour& behaviour = subject.behaviour = behaviourOf(scenario, loadCount);
  if (subject.suspends(Process::ScaleOut) || subject.suspends(Process::Alarms)) behaviour.scaleOutSeconds.reset();
  if (subject.suspends(Process::ScaleIn) || subject.suspends(Process::Alarms)) behaviour.scaleInSeconds.reset();
}

WrittenResource ServiceUnderCheck::writtenAt(const Place& place) const {
  const RecordedResource& deployed = service.recorded.deployedAs;
  const WrittenResource* written = nullptr;
  switch (place.part) {
    case Place::Part::Service: break;
    case Place::Part::Policy: written = service.writtenAs(Resource::Kind::Policy, place.name); break;
    case Place::Part::Alarm: written = service.writtenAs(Resource::Kind::Alarm, place.name); break;
    case Place::Part::Schedule: written = service.writtenAs(Resource::Kind::Schedule, place.name); break;
    case Place::Part::Provider:
      if (const RecordedResource& provider = service.recorded.providerAs; !provider.place.file.empty())
        return {.place = provider.place, .lines = provider.lines};
      break;
    case Place::Part::Deployment:
      if (!deployed.place.file.empty()) return {.place = deployed.place, .lines = deployed.lines};
  }
  // The limits come first.
  return written != nullptr ? *written : service.written.front();
}

void ServiceUnderCheck::locate(Place& place) const {
  const WrittenResource written = writtenAt(place);
  const auto setting = std::ranges::find_if(written.lines, [&](const SourceLine& each) {
    return !place.setting.empty() && each.setting.ends_with(place.setting);
  });
  place.file = setting != written.lines.end() ? setting->file : written.place.file;
  place.line = setting != written.lines.end() ? setting->line : written.place.line;
}

// A comment at the limits speaks for the whole service, any comment for what is found of the whole, and one at a policy
// for its alarms.
bool ServiceUnderCheck::silences(const Diagnostic& finding) const {
  const auto skips = [&](const WrittenResource& each) { return std::ranges::contains(each.place.skips, finding.id); };
  const auto speaksForIt = [&](const WrittenResource& each) {
    const Resource* alarm = service.settings.find(Resource::Kind::Alarm, finding.place.name);
    return finding.place.part == Place::Part::Service || each.kind <= Resource::Kind::Group ||
           (finding.place.part == Place::Part::Alarm && alarm != nullptr && invokesPolicy(*alarm, each.name));
  };
  return skips(writtenAt(finding.place)) || std::ranges::any_of(service.written, [&](const WrittenResource& each) {
           return skips(each) && speaksForIt(each);
         });
}

bool ServiceUnderCheck::restsOnDefault(const Place& place) const { return writtenAt(place).place.restsOnDefault; }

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
  // What cannot be worked out is the same as before if it is written the same.
  const auto fingerprintOf = [](const WrittenResource& each) { return each.place.fingerprint; };
  const bool isWrittenAlike =
      std::ranges::equal(service.written, other.service.written, {}, fingerprintOf, fingerprintOf);
  return ((service.complete && other.service.complete) || isWrittenAlike) && settingsOf(*this) == settingsOf(other);
}

}  // namespace scalecalc
