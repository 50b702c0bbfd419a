#include "engine/files/patch/patch_command.h"

#include <algorithm>

#include "engine/files/export/export_plan.h"
#include "engine/files/patch/host_edits.h"
#include "engine/files/patch/patch.h"
#include "engine/files/read/read_request.h"
#include "engine/files/settings/configured_service.h"
#include "engine/scenario/document.h"
#include "engine/words/catalog/export.h"
#include "engine/words/catalog/patch.h"

namespace scalecalc {
namespace {

// By the name that AWS knows. Where the source does not settle that, it is the one that the replay had from it.
Checked<const RecordedService*> sourceOf(const Scenario& scenario, const Imported& imported,
                                         const std::string& environment) {
  const ServiceSettings& owner = scenario.service->now;
  const auto likeness = [&](const RecordedService& each) {
    const bool isOfEnvironment = environment.empty() || each.environment.empty() || each.environment == environment;
    if (each.platform != owner.platform || !isOfEnvironment || each.limitsInTemplate() == nullptr) return 0;
    if (each.name == owner.awsName() || each.name == scenario.title) return 3;
    if (each.awsName.contains(kFillIn) && (each.awsName == owner.awsName() || each.name == owner.name)) return 2;
    const Resource* replayed = owner.find(owner.ownerKind());
    return each.fromTemplate && replayed != nullptr && replayed->id == each.limitsInTemplate()->resource.id ? 1 : 0;
  };
  int best = 0;
  for (const RecordedService& each : imported.services) best = std::max(best, likeness(each));
  if (best == 0) return refuse("export", msg::kNoSourceAmongFiles);

  std::vector<const RecordedService*> alike;
  std::vector<Text> names;
  for (const RecordedService& each : imported.services) {
    if (likeness(each) != best) continue;
    alike.push_back(&each);
    names.emplace_back(each.nameWithEnvironment());
  }
  return alike.size() == 1 ? Checked<const RecordedService*>(alike.front())
                           : refuse("env", msg::kSeveralSources(listedInShort(names)));
}

std::optional<std::pair<HostSettings, HostSettings>> changeOfHosts(const Scenario& scenario) {
  const auto& before = scenario.service->replayed.scaling.hosts;
  const auto& after = scenario.scaling.hosts;
  if (!before || !after) return std::nullopt;
  const std::pair change(*before, *after);
  const bool differs =
      withChangesOfHosts(*before, change) != *before || before->min != after->min || before->max != after->max;
  return differs ? std::optional(change) : std::nullopt;
}

// A template leaves some names to AWS, which puts the logical id into them.
const Resource* counterpartOf(const Resource& resource, const ServiceSettings& source) {
  if (const Resource* named = source.find(resource.kind, resource.name)) return named;
  const auto found = std::ranges::find_if(source.resources, [&](const Resource& each) {
    return each.kind == resource.kind && awsNameOf(each).contains(kFillIn) && !each.id.empty() &&
           (resource.id == each.id || resource.name.contains(each.id));
  });
  return found != source.resources.end() ? &*found : nullptr;
}

Checked<std::vector<ResourceChange>> inNamesOfSource(const ExportPlan& plan, const ServiceSettings& source) {
  std::vector<ResourceChange> changes = plan.changes;
  for (ResourceChange& change : changes) {
    const Resource* counterpart = change.before ? counterpartOf(*change.before, source) : nullptr;
    if (change.before && counterpart == nullptr)
      return refuse("export", msg::kNotInSource(resourceText(*change.before)));
    for (std::optional<Resource>* version : {&change.before, &change.after}) {
      if (!*version) continue;
      ServiceSettings renamed = plan.settings;
      renamed.resources = {**version};
      renameOwner(renamed, source.cluster, source.name);
      *version = renamed.resources.front();
      if (counterpart != nullptr) (*version)->name = counterpart->name;
    }
  }
  return changes;
}

}  // namespace

Checked<Json> patchCommand(Request& request) {
  const auto importing = importOptionsOf(request);
  if (!importing) return std::unexpected(importing.error());
  const auto document = readDocument(member(request.json, "scenario"));
  if (!document) return std::unexpected(document.error());
  const Scenario& scenario = document->scenario;
  if (!scenario.service) return refuse("export", msg::kNoSourceAmongFiles);

  const Source source(member(request.json, "files"), *importing);
  const auto service = sourceOf(scenario, source.asWritten().imported, importing->environment);
  if (!service) return std::unexpected(service.error());
  const auto plan = exportPlanOf(
      scenario, {.format = isInTerraform(**service) ? ExportFormat::Terraform : ExportFormat::CloudFormation,
                 .owner = ownerOf(scenario),
                 .onlyChanges = true,
                 .zones = request.zones,
                 .zoneSpelling = request.zoneSpelling});
  if (!plan) return std::unexpected(plan.error());
  // Half of that change would leave the policy without data.
  if (std::ranges::contains(plan->notes, Text(msg::kFastNeedsService)))
    return refuse("export", msg::kFastMetricsNotPatched);
  const auto changes = inNamesOfSource(*plan, ConfiguredService(source.asWritten().imported, *service).settings);
  if (!changes) return std::unexpected(changes.error());

  const bool keepsCount =
      scenario.service->replayed.scaling.deployment.resetsCountTo && !scenario.scaling.deployment.resetsCountTo;
  const auto hosts = changeOfHosts(scenario);
  if (changes->empty() && !keepsCount && !hosts) return refuse("export", msg::kNothingToPatch);
  const Patch patch =
      patchOf(source, {{.service = *service, .changes = *changes, .keepsCount = keepsCount, .hosts = hosts}});
  if (!patch.refusals.front().empty()) return refuse("export", patch.refusals.front());
  return source.diffOf(patch.edits);
}

}  // namespace scalecalc
