#include "engine/files/export/service_changes.h"

#include "engine/base/text/format.h"
#include "engine/base/text/shell_words.h"
#include "engine/words/catalog/causes.h"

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
      settings.emplace_back(names[static_cast<std::size_t>(format)] + std::to_string(*(wanted.*setting)));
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
  if (!after.deployment.keepsCount || before.deployment.keepsCount) return;
  plan.changesService = true;
  plan.note(howToKeepCount(format, merged.now.platform));
}

}  // namespace scalecalc
