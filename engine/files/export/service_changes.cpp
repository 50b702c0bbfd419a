#include "engine/files/export/service_changes.h"

#include "engine/base/by_enum.h"
#include "engine/base/text/format.h"
#include "engine/base/text/shell_words.h"
#include "engine/words/catalog/causes.h"
#include "engine/words/catalog/hosts.h"

namespace scalecalc {
namespace {

// By `ExportFormat`.
using NamesByFormat = std::array<const char*, 3>;
constexpr NamesByFormat kThresholdNames{
    "health_check.unhealthy_threshold = ", "UnhealthyThresholdCount: ", "--unhealthy-threshold-count "};
constexpr NamesByFormat kTimeoutNames{
    "health_check.timeout = ", "HealthCheckTimeoutSeconds: ", "--health-check-timeout-seconds "};
constexpr NamesByFormat kIntervalNames{
    "health_check.interval = ", "HealthCheckIntervalSeconds: ", "--health-check-interval-seconds "};

// Those of `wanted` that differ from `other`.
std::vector<Text> checkSettingsOf(const HealthCheck& wanted, const HealthCheck& other, ExportFormat format) {
  std::vector<Text> settings;
  for (const auto& [setting, names] : {std::pair{&HealthCheck::unhealthyThreshold, kThresholdNames},
                                       {&HealthCheck::timeoutSeconds, kTimeoutNames},
                                       {&HealthCheck::intervalSeconds, kIntervalNames}}) {
    if (wanted.*setting && wanted.*setting != other.*setting)
      settings.emplace_back(entryFor(names, format) + std::to_string(*(wanted.*setting)));
  }
  return settings;
}

std::vector<std::string> checkCommandsOf(const std::string& targetGroup, const std::vector<Text>& settings,
                                         const std::string& region) {
  if (settings.empty()) return {};
  const std::string inRegion = region.empty() ? "" : shellFlag("region", region);
  return {"group=$(aws elbv2 describe-target-groups" + shellFlag("names", targetGroup) + inRegion +
              shellFlag("query", "TargetGroups[0].TargetGroupArn") + " --output text)",
          "aws elbv2 modify-target-group --target-group-arn \"$group\" " + joined(settings, " ").en + inRegion};
}

void planHealthCheck(const HealthCheck& before, const HealthCheck& after, ExportFormat format, ExportPlan& plan) {
  const std::vector<Text> settings = checkSettingsOf(after, before, format);
  if (settings.empty()) return;
  plan.changesService = true;
  const Text all = joined(settings, format == ExportFormat::Cli ? " " : ", ");
  if (after.targetGroup.empty()) return plan.note(msg::kSetOnUnknownCheck(all));
  plan.note(msg::kSetOnTargetGroup(after.targetGroup, all));
  if (format != ExportFormat::Cli) return;
  plan.serviceCommands = checkCommandsOf(after.targetGroup, settings, plan.settings.region);
  plan.serviceUndoCommands =
      checkCommandsOf(after.targetGroup, checkSettingsOf(before, after, format), plan.settings.region);
}

struct HostMember {
  Count HostSettings::* setting;
  NamesByFormat names;
};
constexpr HostMember kProviderMembers[] = {
    {&HostSettings::targetCapacity,
     {"managed_scaling.target_capacity = ", "ManagedScaling.TargetCapacity: ", "targetCapacity="}},
    {&HostSettings::minimumStep,
     {"managed_scaling.minimum_scaling_step_size = ", "ManagedScaling.MinimumScalingStepSize: ",
      "minimumScalingStepSize="}},
    {&HostSettings::maximumStep,
     {"managed_scaling.maximum_scaling_step_size = ", "ManagedScaling.MaximumScalingStepSize: ",
      "maximumScalingStepSize="}},
    {&HostSettings::warmupSeconds,
     {"managed_scaling.instance_warmup_period = ", "ManagedScaling.InstanceWarmupPeriod: ", "instanceWarmupPeriod="}}};
constexpr HostMember kHostGroupMembers[] = {{&HostSettings::min, {"min_size = ", "MinSize: ", "--min-size "}},
                                            {&HostSettings::max, {"max_size = ", "MaxSize: ", "--max-size "}}};
constexpr NamesByFormat kBinpackNames{R"(ordered_placement_strategy { type = "binpack", field = "memory" })",
                                      "PlacementStrategies: [{ Type: binpack, Field: memory }]",
                                      "--placement-strategy type=binpack,field=memory"};
constexpr NamesByFormat kSpreadNames{
    R"(ordered_placement_strategy { type = "spread", field = "attribute:ecs.availability-zone" })",
    R"(PlacementStrategies: [{ Type: spread, Field: "attribute:ecs.availability-zone" }])",
    "--placement-strategy type=spread,field=attribute:ecs.availability-zone"};

// Those that differ from `other`, or all if there is none.
std::vector<Text> hostSettingsOf(std::span<const HostMember> members, const HostSettings& wanted,
                                 const HostSettings* other, ExportFormat format) {
  std::vector<Text> settings;
  for (const auto& [setting, names] : members) {
    if (other == nullptr || wanted.*setting != other->*setting)
      settings.emplace_back(entryFor(names, format) + std::to_string(wanted.*setting));
  }
  return settings;
}

// The call replaces the whole of the managed scaling, so it gives every member.
std::string providerCommandOf(const HostSettings& hosts, const std::string& region) {
  const std::string members = joined(hostSettingsOf(kProviderMembers, hosts, nullptr, ExportFormat::Cli), ",").en;
  return "aws ecs update-capacity-provider" + shellFlag("name", hosts.provider) +
         shellFlag("auto-scaling-group-provider", "managedScaling={status=ENABLED," + members + "}") +
         (region.empty() ? "" : shellFlag("region", region));
}

// `before` is null where all of the hosts' settings are news. A placement is left to the user, who may have others to
// keep beside it.
void planHosts(const HostSettings* before, const HostSettings& after, ExportFormat format, ExportPlan& plan) {
  const std::size_t notes = plan.notes.size();
  const std::vector<Text> ofProvider = hostSettingsOf(kProviderMembers, after, before, format);
  const bool isNamed = !after.provider.empty() && !after.provider.contains(kFillIn);
  if (!ofProvider.empty())
    plan.note(msg::kSetOnProvider(isNamed ? after.provider : std::string(kFillIn), joined(ofProvider, ", ")));
  if (!ofProvider.empty() && format == ExportFormat::Cli && isNamed && before != nullptr) {
    plan.serviceCommands.push_back(providerCommandOf(after, plan.settings.region));
    plan.serviceUndoCommands.push_back(providerCommandOf(*before, plan.settings.region));
  }
  if (const auto ofGroup = hostSettingsOf(kHostGroupMembers, after, before, format); !ofGroup.empty())
    plan.note(msg::kSetOnHostGroup(joined(ofGroup, format == ExportFormat::Cli ? " " : ", ")));
  if (after.placement != (before != nullptr ? before->placement : Placement::Spread))
    plan.note(
        msg::kSetOnService(entryFor(after.placement == Placement::Binpack ? kBinpackNames : kSpreadNames, format)));
  plan.changesService = plan.changesService || plan.notes.size() > notes;
}

Text howToKeepCount(ExportFormat format, Platform platform) {
  const bool isService = traitsOf(platform).hasScalableTarget;
  if (format == ExportFormat::Terraform)
    return msg::kKeepCountInTerraform(isService ? "lifecycle { ignore_changes = [desired_count] }"
                                                : "lifecycle { ignore_changes = [desired_capacity] }");
  if (format == ExportFormat::Cli)
    return msg::kKeepCountInCommands(isService ? "--desired-count" : "--desired-capacity");
  return msg::kKeepCountInTemplate(isService ? "DesiredCount" : "DesiredCapacity");
}

}  // namespace

void planServiceChanges(const MergedSettings& merged, ExportFormat format, ExportPlan& plan) {
  const Scaling& before = merged.started.scaling;
  const Scaling& after = merged.scenario.scaling;
  planHealthCheck(before.healthCheck, after.healthCheck, format, plan);
  const bool hadHosts = before.hosts && (plan.onlyChanges || merged.real != nullptr);
  if (after.hosts) planHosts(hadHosts ? &*before.hosts : nullptr, *after.hosts, format, plan);
  if (!after.deployment.keepsCount || before.deployment.keepsCount) return;
  plan.changesService = true;
  plan.note(howToKeepCount(format, merged.now.platform));
}

}  // namespace scalecalc
