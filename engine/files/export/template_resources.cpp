#include <algorithm>
#include <set>

#include "engine/base/by_enum.h"
#include "engine/files/export/writers.h"
#include "engine/words/catalog/export.h"

namespace scalecalc {

TemplateResources::TemplateResources(ExportPlan& plan, bool schedulesAreInTarget,
                                     std::string (*spell)(std::string_view)) {
  using Kind = Resource::Kind;
  const auto anyChange = [&](auto test) { return std::ranges::any_of(plan.changes, test); };
  const bool wholeTarget = schedulesAreInTarget && anyChange([](const ResourceChange& each) {
                             return each.either().kind == Kind::Target || each.either().kind == Kind::Schedule;
                           });
  std::map<Kind, int> numbers;
  std::map<std::string, std::string> policyIds;
  std::set<std::string> taken;
  for (const Resource& resource : plan.settings.resources) {
    constexpr const char* kStems[] = {"Target", "Group", "Hook", "Policy", "Alarm", "Schedule"};
    std::string id =
        entryFor(kStems, resource.kind) + (resource.name.empty() ? "" : std::to_string(++numbers[resource.kind]));
    if (resource.kind == Kind::Hook)
      id = textIn(resource.request, "LifecycleTransition").ends_with("LAUNCHING") ? "LaunchHook" : "TerminateHook";
    if (resource.kind == Kind::Policy) policyIds[resource.name] = id;
    for (const auto& [policy, policyId] : policyIds) {
      if (invokesPolicy(resource, policy)) id = "AlarmOf" + policyId;
    }
    id = spell(spell(resource.id).empty() ? id : resource.id);
    while (!taken.insert(id).second) id += "2";

    const bool changes = anyChange([&](const ResourceChange& each) {
      return each.after && each.after->kind == resource.kind && each.after->name == resource.name;
    });
    const bool referredTo = resource.kind == Kind::Policy && anyChange([&](const ResourceChange& each) {
                              return each.after && invokesPolicy(*each.after, resource.name);
                            });
    if (!changes && !referredTo && !(wholeTarget && (resource.kind == Kind::Target || resource.kind == Kind::Schedule)))
      continue;
    if (!changes) plan.notes.push_back(msg::kUnchangedButNeeded(resourceText(resource)));
    list_.push_back(&resource);
    ids_[{resource.kind, resource.name}] = id;
  }
}

const std::string* TemplateResources::idOf(Resource::Kind kind, const std::string& name) const {
  const auto found = ids_.find({kind, name});
  return found != ids_.end() ? &found->second : nullptr;
}

Json ownerMembersOf(const ServiceSettings& settings) {
  if (!traitsOf(settings.platform).hasScalableTarget) return {{"AutoScalingGroupName", settings.name}};
  return {{"ServiceNamespace", "ecs"},
          {"ResourceId", settings.resourceId()},
          {"ScalableDimension", "ecs:service:DesiredCount"}};
}

}  // namespace scalecalc
