#include "engine/files/patch/host_edits.h"

#include "engine/words/catalog/hosts.h"
#include "engine/words/catalog/patch.h"

namespace scalecalc {
namespace {

using Holds = ApiMember::Holds;

constexpr ApiMember kGroupProviderMember{"AutoScalingGroupProvider", Holds::Block};
constexpr ApiMember kManagedScalingMember{"ManagedScaling", Holds::Block};
constexpr std::pair<Count HostSettings::*, ApiMember> kScalingMembers[] = {
    {&HostSettings::targetCapacity, {"TargetCapacity", Holds::Whole}},
    {&HostSettings::minimumStep, {"MinimumScalingStepSize", Holds::Whole}},
    {&HostSettings::maximumStep, {"MaximumScalingStepSize", Holds::Whole}},
    {&HostSettings::warmupSeconds, {"InstanceWarmupPeriod", Holds::Whole}}};
constexpr ApiMember kStrategyMembers[] = {{"Type"}, {"Field"}};
constexpr ApiMember kStrategiesMember{"PlacementStrategies", Holds::Blocks, kStrategyMembers, 0,
                                      "ordered_placement_strategy"};

WrittenResource writtenOf(const RecordedResource& resource) {
  return {.place = resource.place, .lines = resource.lines};
}

}  // namespace

HostSettings withChangesOfHosts(HostSettings source, const std::pair<HostSettings, HostSettings>& change) {
  const auto& [before, after] = change;
  for (const auto& [setting, described] : kScalingMembers) {
    if (before.*setting != after.*setting) source.*setting = after.*setting;
  }
  if (before.placement != after.placement) source.placement = after.placement;
  return source;
}

SourceEditor::Done editHosts(SourceEditor& editor, const RecordedService& service,
                             const std::pair<HostSettings, HostSettings>& change) {
  if (!service.hosts) return std::unexpected(msg::kNotInSource(msg::kProviderName));
  if (change.first.min != change.second.min || change.first.max != change.second.max)
    return std::unexpected(msg::kHostLimitsNotPatched);
  const HostSettings& now = *service.hosts;
  const HostSettings wanted = withChangesOfHosts(now, change);
  for (const auto& [setting, described] : kScalingMembers) {
    if (now.*setting == wanted.*setting) continue;
    const MemberChange edit{.path = {{&kGroupProviderMember}, {&kManagedScalingMember}, {&described}},
                            .before = now.*setting,
                            .after = wanted.*setting};
    if (auto done = editor.change(writtenOf(service.providerAs), edit); !done) return done;
  }
  if (now.placement == wanted.placement) return {};
  const Json binpack{{"Type", "binpack"}, {"Field", "memory"}};
  return editor.change(writtenOf(service.deployedAs),
                       {.path = {{&kStrategiesMember}},
                        .after = wanted.placement == Placement::Binpack ? Json::array({binpack}) : Json()});
}

}  // namespace scalecalc
