#include "engine/files/export/export_plan.h"

#include <algorithm>

#include "engine/base/text/format.h"
#include "engine/files/export/export_notes.h"
#include "engine/files/export/merged_settings.h"
#include "engine/files/export/service_changes.h"
#include "engine/scenario/checks.h"
#include "engine/words/catalog/export.h"

namespace scalecalc {
namespace {

bool isRegion(const std::string& text) {
  return text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos && !text.starts_with('-');
}

// Where no region is given, one that the user chose for the price is the best guess.
void settleOwner(const Scenario& scenario, ExportFormat format, ExportPlan& plan) {
  ServiceSettings& settings = plan.settings;
  if (settings.region.empty() && scenario.pricing.region != Pricing().region) {
    settings.region = regionCodeOf(scenario.pricing);
    plan.note(msg::kRegionOfPrice(settings.region));
  } else if (settings.region.empty()) {
    plan.note(msg::kRegionUnknown);
  } else if (format != ExportFormat::Cli) {
    plan.note(msg::kApplyInRegion(settings.region));
  }
  if (settings.resourceId().contains(kFillIn)) plan.note(msg::kOwnerUnknown(kFillIn));
  plan.note(windowLimitsCaution(scenario));
}

void keepInSettings(const Resource& resource, ExportPlan& plan) {
  if (Resource* kept = plan.settings.find(resource.kind, resource.name)) *kept = resource;
}

// Brings every request to the spellings that AWS takes, and gathers what it would refuse all the same.
Respelling respellChanges(const MergedSettings& merged, const ExportOptions& options, ExportPlan& plan) {
  const Platform platform = merged.now.platform;
  const bool isReal = merged.real != nullptr;
  Respelling spelling;
  for (auto& [before, after] : plan.changes) {
    // A typed scenario's old request is only for undoing the change, so nothing is said of its spelling.
    if (Respelling unsaid; before && !isReal) respell(*before, nullptr, platform, options.zoneSpelling, unsaid);
    if (!after) continue;
    const Resource* held = isReal ? merged.now.find(after->kind, after->name) : nullptr;
    respell(*after, held, platform, options.zoneSpelling, spelling);
    keepInSettings(*after, plan);
  }

  const Seconds fromSeconds = startOf(merged.scenario).value_or(Instant()).epochSeconds();
  const auto newToAws = isReal ? changesBetween(merged.now, plan.settings) : plan.changes;
  checkRunTimes(plan.settings, newToAws, fromSeconds, options.zones, spelling);
  checkTogether(plan.settings, spelling);
  return spelling;
}

// Terraform sends 0 for an EC2 policy's omitted warm-up or cooldown whenever it updates the policy.
void writeOutWaits(const MergedSettings& merged, ExportPlan& plan) {
  if (!traitsOf(merged.now.platform).hasGroupSettings()) return;
  for (auto& [before, policy] : plan.changes) {
    const ResourceChange* edit = policy ? merged.editOf(*policy) : nullptr;
    if (edit == nullptr || !edit->before || policy->kind != Resource::Kind::Policy) continue;
    const auto kind = policyKindOf(policy->request, merged.now.platform);
    if (!kind || Policy{.kind = *kind}.forecasts()) continue;

    const Waits waits = waitsOf(Policy{.kind = *kind}, contextOf(merged.scenario));
    const bool warmsUp = waits.pacing == Pacing::Warmup;
    const char* key = warmsUp ? "EstimatedInstanceWarmup" : "Cooldown";
    if (policy->request.contains(key)) continue;
    const Seconds seconds = warmsUp ? waits.warmupSeconds : waits.scaleOutCooldownSeconds;
    put(policy->request, key, seconds);
    keepInSettings(*policy, plan);
    plan.note(msg::kWaitWrittenOut(resourceText(*policy), snakeCase(key), settingDuration(seconds)));
  }
}

bool usesHighResolution(const Resource& resource) {
  const Json& request = resource.request;
  return printJson(request).contains("HighResolution\"") ||
         (textIn(request, "Namespace") == "AWS/ECS" && wholeIn(request, "Period") == kHighResolutionSeconds);
}

bool addsHighResolution(const MergedSettings& merged, const ExportPlan& plan) {
  const bool isAllNew = merged.real == nullptr && !plan.onlyChanges;
  return std::ranges::any_of(plan.changes, [&](const ResourceChange& each) {
    if (!each.after || !usesHighResolution(*each.after)) return false;
    const Resource* was = isAllNew ? nullptr : merged.now.find(each.after->kind, each.after->name);
    return was == nullptr || !usesHighResolution(*was);
  });
}

bool tracksRequestsPerTarget(const ServiceSettings& settings) {
  return std::ranges::any_of(settings.resources, [](const Resource& each) {
    return printJson(each.request).contains("\"ALBRequestCountPerTarget\"");
  });
}

// Some ways of deploying a service rule out a metric.
void refuseBarredMetrics(const MergedSettings& merged, const ExportPlan& plan, std::vector<Text>& refusals) {
  if (merged.real == nullptr) return;
  if (merged.real->barsHighResolution && addsHighResolution(merged, plan))
    refusals.emplace_back(msg::kHighResolutionBarred);
  if (merged.real->barsRequestsPerTarget() && tracksRequestsPerTarget(plan.settings) &&
      !tracksRequestsPerTarget(merged.now))
    refusals.emplace_back(msg::kRequestsPerTargetBarred);
}

// An ambiguous zone is the one refusal that a single field can mend. For the others this is empty.
std::string placeOfRefusal(const std::vector<Text>& refusals, const Scenario& scenario) {
  for (std::size_t i = 0; i < scenario.scaling.schedules.size(); ++i) {
    const std::string reason = msg::kZoneIsAmbiguous(scenario.scaling.schedules[i].timeZone).en;
    if (std::ranges::any_of(refusals, [&](const Text& each) { return each.en.ends_with(reason); }))
      return memberPlace(itemPlace("schedules", i), "timeZone");
  }
  return {};
}

}  // namespace

void ExportPlan::note(const Text& text) {
  if (!text.empty() && !std::ranges::contains(notes, text)) notes.push_back(text);
}

Checked<ExportPlan> exportPlanOf(const Scenario& scenario, const ExportOptions& options) {
  if (!isRegion(options.owner.region)) return refuse("region", msg::kNotARegion(excerpt(options.owner.region)));
  const auto merged = mergedSettingsOf(scenario, options);
  if (!merged) return std::unexpected(merged.error());

  ExportPlan plan{.settings = merged->wanted, .onlyChanges = options.onlyChanges};
  settleOwner(scenario, options.format, plan);
  plan.changes = changesBetween(plan.onlyChanges ? merged->now : ServiceSettings(), plan.settings);

  Respelling spelling = respellChanges(*merged, options, plan);
  refuseBarredMetrics(*merged, plan, spelling.refusals);
  if (!spelling.refusals.empty())
    return refuse(placeOfRefusal(spelling.refusals, scenario),
                  sentences({msg::kAwsWouldRefuse, sentences(spelling.refusals)}));
  if (options.format == ExportFormat::Terraform) writeOutWaits(*merged, plan);

  if (plan.onlyChanges) listChangedValues(options.format, plan);
  for (const Text& respelt : spelling.notes) plan.note(respelt);
  if (addsHighResolution(*merged, plan)) plan.note(msg::kFastNeedsService);
  planServiceChanges(*merged, options.format, plan);
  noteResources(*merged, options.format, plan);
  noteWhatIsNotExported(*merged, options, plan);
  return plan;
}

}  // namespace scalecalc
