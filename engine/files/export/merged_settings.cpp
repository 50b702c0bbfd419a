#include "engine/files/export/merged_settings.h"

#include <algorithm>

#include "engine/aws/requests/api_shapes.h"
#include "engine/aws/requests/next_run.h"
#include "engine/words/catalog/export.h"

namespace scalecalc {
namespace {

// A link can hold any request, so this also refuses a member that AWS does not have.
Checked<void> putInApiOrder(ServiceSettings& settings) {
  for (Resource& resource : settings.resources) {
    if (!existsOn(settings.platform, resource.kind))
      return refuse("service.now", msg::kLabelled(resourceText(resource), msg::kOfOtherPlatform));
    auto ordered = inApiOrder(resource.request, apiMembersOf(resource.kind, settings.platform));
    if (!ordered) return refuse("", msg::kLabelled(resourceText(resource), ordered.error().told()));
    resource.request = std::move(*ordered);
  }
  return {};
}

// What the simulation left out must not be overwritten by something new of the same name.
std::set<ResourceKey> namesUnseenIn(const ServiceSettings& simulated, const ServiceSettings& now) {
  std::set<ResourceKey> names;
  for (const Resource& each : now.resources) {
    if (simulated.find(each.kind, each.name) == nullptr) names.emplace(each.kind, each.name);
  }
  return names;
}

// Limits that Replay had to guess are not the service's. They become blanks, unless the user has set their own.
void forgetGuessedLimits(const ServiceSettings& edited, bool onlyChanges, MergedSettings& merged) {
  ServiceSettings& now = merged.now;
  Json request = edited.find(now.ownerKind())->request;
  const auto [minKey, maxKey] = limitKeysOf(now.platform);
  if (merged.scenario.scaling.limits.assumed || onlyChanges) request = {{minKey, kFillIn}, {maxKey, kFillIn}};

  // Without the group's description, its cooldown is not known either.
  const auto& group = merged.started.scaling.group;
  if (group.defaultCooldownSeconds == kDefaultCooldownSeconds)
    request.erase("DefaultCooldown");
  else
    put(request, "DefaultCooldown", group.defaultCooldownSeconds);
  if (group.warmupSeconds) put(request, "DefaultInstanceWarmup", *group.warmupSeconds);

  std::erase_if(now.resources, [&](const Resource& each) { return each.kind == now.ownerKind(); });
  now.resources.insert(now.resources.begin(), {.kind = now.ownerKind(), .request = request});
}

// Someone may have moved a limit since the window, and further than the edit would. It is then not moved back.
void leaveLimitsMovedSince(const ServiceSettings& before, ServiceSettings& after, MergedSettings& merged) {
  const Resource* owner = merged.now.find(merged.now.ownerKind());
  if (owner == nullptr) return;
  const auto [minKey, maxKey] = limitKeysOf(merged.now.platform);
  for (const std::string_view key : {minKey, maxKey}) {
    const auto present = wholeIn(owner->request, key);
    const Count was = *wholeIn(before.resources.front().request, key);
    const Count wanted = *wholeIn(after.resources.front().request, key);
    const bool isAlreadyThere =
        present && ((wanted > was && *present >= wanted) || (wanted < was && *present <= wanted));
    if (!isAlreadyThere) continue;
    put(after.resources.front().request, key, was);
    merged.limitsLeftAlone.push_back(msg::kLimitAlreadyMoved(key, *present));
  }
}

// EC2 reports a recurring action's next run as its StartTime. A saved scenario may hold that, and AWS would refuse it
// once it is past.
void dropStaleStarts(ServiceSettings& now, ServiceSettings& before, ServiceSettings& after, ZoneLookup zones) {
  for (Resource& action : now.resources) {
    Resource* was = before.find(action.kind, action.name);
    Resource* wanted = after.find(action.kind, action.name);
    if (was == nullptr || !startsAtARun(action.request, zones)) continue;

    const auto isEdited = [&](const char* key) {
      return wanted != nullptr && member(wanted->request, key) != member(was->request, key);
    };
    // A start in a template was written by its author, so it stays for as long as it lies on the recurrence.
    const bool isAuthors = !action.id.empty() && !isEdited("Recurrence");
    if (isEdited("StartTime") || isAuthors) continue;
    for (Resource* each : {&action, was, wanted}) {
      if (each != nullptr) each->request.erase("StartTime");
    }
  }
}

const Scenario* startingPointOf(const Scenario& scenario, const ExportOptions& options) {
  if (scenario.service) return &scenario.service->replayed;
  return options.before != nullptr ? options.before : &scenario;
}

}  // namespace

const ResourceChange* MergedSettings::editOf(const Resource& resource) const {
  const auto edit = std::ranges::find_if(edits, [&](const ResourceChange& each) {
    return each.after && each.after->kind == resource.kind && each.after->name == resource.name;
  });
  return edit != edits.end() ? &*edit : nullptr;
}

Checked<MergedSettings> mergedSettingsOf(const Scenario& scenario, const ExportOptions& options) {
  MergedSettings merged{
      .scenario = scenario, .started = *startingPointOf(scenario, options), .real = scenario.service.get()};
  if (merged.started.platform != scenario.platform || (options.onlyChanges && &merged.started == &scenario))
    return refuse("changes", msg::kNothingToCompare);

  ServiceSettings before = writtenSettingsOf(merged.started, options.owner, {}, options.zones).settings;
  merged.now = merged.real != nullptr ? merged.real->now : before;
  renameOwner(merged.now, options.owner.cluster, options.owner.name);
  merged.now.region = options.owner.region;

  WrittenSettings written =
      writtenSettingsOf(scenario, options.owner, namesUnseenIn(before, merged.now), options.zones);
  ServiceSettings& after = written.settings;
  merged.madeUpNames = std::move(written.madeUpNames);
  if (merged.started.scaling.limits.assumed) forgetGuessedLimits(after, options.onlyChanges, merged);
  for (ServiceSettings* each : {&merged.now, &before, &after}) {
    if (const auto ordered = putInApiOrder(*each); !ordered) return std::unexpected(ordered.error());
  }

  leaveLimitsMovedSince(before, after, merged);
  if (merged.real != nullptr) dropStaleStarts(merged.now, before, after, options.zones);
  merged.edits = changesBetween(before, after);
  merged.wanted = withChanges(merged.now, merged.edits);
  return putInApiOrder(merged.wanted).transform([&] { return std::move(merged); });
}

}  // namespace scalecalc
