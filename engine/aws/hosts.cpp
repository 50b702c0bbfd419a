#include "engine/aws/hosts.h"

#include <algorithm>
#include <cassert>

#include "engine/base/arithmetic.h"
#include "engine/base/input/field_makers.h"
#include "engine/words/catalog/group.h"
#include "engine/words/catalog/model.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {
namespace {

constexpr Field countWithDefault(std::string_view key, Label label, Count least, Count most, Count byDefault) {
  return {.key = key, .label = label, .least = least, .most = most, .byDefault = byDefault};
}

constexpr Choice kPlacements[] = {{"spread", msg::kSpreadPlacement, Placement::Spread},
                                  {"binpack", msg::kBinpackPlacement, Placement::Binpack}};

constexpr Field kInitialHostsField = requiredField(countField("initial", msg::kInitialCount));
constexpr Field kFewestHostsField = countWithDefault("min", msg::kMinimum, 0, kMostTasks, 0);
constexpr Field kMostHostsField = requiredField(countField("max", msg::kMaximum));
constexpr Field kHostSizeField = requiredField(field::kTasksPerHost);
constexpr Field kLeastStepField = countWithDefault("minimumStep", msg::kLeastStep, 1, kGreatestHostStep, 1);
constexpr Field kGreatestStepField =
    countWithDefault("maximumStep", msg::kGreatestStep, 1, kGreatestHostStep, kGreatestHostStep);
constexpr Field kHostWarmupField = durationField("warmupSeconds", msg::kWarmup, 0, 10'000, 300);
constexpr Field kHostLaunchField = durationField("launchSeconds", msg::kHostLaunchTime, 0, kHour, 150);
constexpr Field kPlacementField = choiceField("placement", msg::kPlacement, kPlacements);
constexpr Field kOtherTasksField = countWithDefault("otherTasks", msg::kOtherTasks, 0, kMostTasks, 0);
constexpr Field kHostLagField = durationField("lagSeconds", msg::kAlarmLag, 0, kHour);
constexpr Field kProviderField = wordsField("provider", msg::kProviderName);

}  // namespace

Count HostSettings::hostsFor(Count tasks) const {
  assert(tasksPerHost > 0);
  return ceilDiv(tasks + otherTasks, tasksPerHost);
}

Count HostSettings::restingHostsFor(Count tasks) const {
  return std::clamp(ceilDiv(100 * hostsFor(tasks), targetCapacity), min, max);
}

Count HostSettings::mostTasks() const { return std::max<Count>(max * tasksPerHost - otherTasks, 0); }

Inputs inputsOf(HostSettings& hosts) {
  return {{kInitialHostsField, hosts.initial},
          {kFewestHostsField, hosts.min},
          {kMostHostsField, hosts.max},
          {kHostSizeField, hosts.tasksPerHost},
          {field::kTargetCapacity, hosts.targetCapacity},
          {kLeastStepField, hosts.minimumStep},
          {kGreatestStepField, hosts.maximumStep},
          {kHostWarmupField, hosts.warmupSeconds},
          {kHostLaunchField, hosts.launchSeconds},
          {kPlacementField, hosts.placement},
          {kOtherTasksField, hosts.otherTasks},
          {kHostLagField, hosts.lagSeconds, kHostsLag.usualSeconds},
          {kProviderField, hosts.provider}};
}

Checked<void> checkHosts(const HostSettings& hosts) {
  if (hosts.min > hosts.max) return refuse(kFewestHostsField.key, msg::kAboveMaximum(hosts.max));
  if (hosts.initial < hosts.min || hosts.initial > hosts.max)
    return refuse(kInitialHostsField.key, msg::kOutsideGroupLimits);
  if (hosts.minimumStep > hosts.maximumStep) return refuse(kLeastStepField.key, msg::kAboveMaximum(hosts.maximumStep));
  return {};
}

Model modelOfHosts() {
  return modelOf({.highAlarmDatapoints = 1,
                  .lowAlarmDatapoints = 15,
                  .lowAlarmRatio = kOne,
                  .scaleInCapPercent = 50 * kOne,
                  .countBasis = CountBasis::AtDatapoint},
                 Platform::Ec2);
}

std::optional<Price> priceOf(const Pricing& pricing, Platform platform, const std::optional<HostSettings>& hosts) {
  if (!hosts) return priceOf(pricing, platform);
  return pricing.ownPerHour.transform(
      [&](Micro perHour) { return Price{.perHour = perHour, .sharedBy = hosts->tasksPerHost}; });
}

}  // namespace scalecalc
