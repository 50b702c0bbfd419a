#include "engine/files/export/export_plan.h"

#include <algorithm>

#include "engine/files/settings/scenario_settings.h"
#include "engine/scenario/checks.h"
#include "engine/aws/requests/api_shapes.h"
#include "engine/aws/requests/next_run.h"
#include "engine/words/catalog/export.h"
#include "engine/words/catalog/units.h"
#include "engine/base/text/format.h"

namespace scalecalc {

namespace {

Checked<void> putInApiOrder(ServiceSettings& settings) {
  for (Resource& resource : settings.resources) {
    auto ordered = inApiOrder(resource.request, apiMembersOf(resource.kind, settings.platform));
    const bool misplaced = resource.kind <= Resource::Kind::Group
                               ? resource.kind != settings.ownerKind()
                               : resource.kind == Resource::Kind::Hook && settings.platform == Platform::Ecs;
    if (misplaced) return refuse("service.now", msg::kLabelled(resourceText(resource), msg::kOfOtherPlatform));
    if (!ordered) return refuse("", msg::kLabelled(resourceText(resource), ordered.error().told()));
    resource.request = std::move(*ordered);
  }
  return {};
}

bool isRegion(const std::string& text) {
  return text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos && !text.starts_with('-');
}

// "TargetValue 50 → 55", for each value that differs.
void listDifferences(const std::string& key, const Json& before, const Json& after, std::vector<Text>& found) {
  if (before == after) return;
  const auto shown = [](const Json& value) {
    return value.is_null() ? "–" : excerpt(value.is_string() ? scalarText(value) : printJson(value));
  };
  if (before.is_object() && after.is_object()) {
    Json both = before;
    both.update(after);
    for (auto item = both.begin(); item != both.end(); ++item)
      listDifferences(item.key(), member(before, item.key()), member(after, item.key()), found);
  } else if (before.is_array() && after.is_array() && before.size() == after.size()) {
    for (std::size_t i = 0; i < after.size(); ++i) listDifferences(key, before[i], after[i], found);
  } else {
    found.emplace_back(
        before.is_structured() || after.is_structured() ? key : key + " " + shown(before) + " → " + shown(after));
  }
}

// Three settings meet here: those of now, those that the scenario started from, and the scenario's own.
// What differs between the last two is laid over the first.
class Planner {
 public:
  Planner(const Scenario& scenario, const ExportOptions& options)
      : scenario_(scenario),
        options_(options),
        real_(scenario.service.get()),
        started_(real_ != nullptr ? real_->replayed : (options.before != nullptr ? *options.before : scenario)) {
    plan_.onlyChanges = options.onlyChanges;
  }

  Checked<ExportPlan> plan() {
    if (!isRegion(options_.owner.region)) return refuse("region", msg::kNotARegion(excerpt(options_.owner.region)));
    if (started_.platform != scenario_.platform || (options_.onlyChanges && &started_ == &scenario_))
      return refuse("changes", msg::kNothingToCompare);
    if (const auto laid = layChangesOverNow(); !laid) return std::unexpected(laid.error());
    noteOwner();
    respellAll();
    if (options_.format == ExportFormat::Terraform) writeOutWaits();
    if (plan_.onlyChanges) listChanges();
    const bool addsHighResolution = std::ranges::any_of(plan_.changes, [&](const ResourceChange& each) {
      return each.after && isFast(*each.after) && !wasFast(*each.after);
    });
    if (addsHighResolution && real_ != nullptr && real_->barsHighResolution)
      spelling_.refusals.emplace_back(msg::kHighResolutionBarred);
    if (real_ != nullptr && real_->barsRequestsPerTarget() && tracksRequests(plan_.settings) && !tracksRequests(now_))
      spelling_.refusals.emplace_back(msg::kRequestsPerTargetBarred);
    if (!spelling_.refusals.empty())
      return refuse(placeOfAmbiguousZone(), sentences({msg::kAwsWouldRefuse, sentences(spelling_.refusals)}));
    for (const Text& respelt : spelling_.notes) note(respelt);
    if (addsHighResolution) note(msg::kFastNeedsService);
    for (const ResourceChange& change : plan_.changes) noteResource(change);
    noteScenario();
    return std::move(plan_);
  }

 private:
  void note(const Text& text) {
    if (!text.empty() && !std::ranges::contains(plan_.notes, text)) plan_.notes.push_back(text);
  }

  // Empty if no refusal is about one.
  std::string placeOfAmbiguousZone() const {
    for (std::size_t i = 0; i < scenario_.scaling.schedules.size(); ++i) {
      const std::string reason = msg::kZoneIsAmbiguous(scenario_.scaling.schedules[i].timeZone).en;
      if (std::ranges::any_of(spelling_.refusals, [&](const Text& each) { return each.en.ends_with(reason); }))
        return memberPlace(itemPlace("schedules", i), "timeZone");
    }
    return {};
  }

  static bool tracksRequests(const ServiceSettings& settings) {
    return std::ranges::any_of(settings.resources, [](const Resource& each) {
      return printJson(each.request).contains("\"ALBRequestCountPerTarget\"");
    });
  }

  // Terraform sends 0 for an EC2 policy's omitted warm-up or cooldown whenever it updates the policy.
  void writeOutWaits() {
    for (ResourceChange& change : plan_.changes) {
      const bool isUpdated = change.after && std::ranges::any_of(edits_, [&](const ResourceChange& each) {
                               return each.before && each.after && each.after->kind == change.after->kind &&
                                      each.after->name == change.after->name;
                             });
      if (!isUpdated || change.after->kind != Resource::Kind::Policy || now_.platform != Platform::Ec2) continue;
      Resource& policy = *change.after;
      const auto kind = policyKindOf(policy.request, now_.platform);
      const Waits waits = kind ? waitsOf(Policy{.kind = *kind}, contextOf(scenario_)) : Waits();
      const bool warms = waits.pacing == Pacing::Warmup;
      const char* key = warms ? "EstimatedInstanceWarmup" : "Cooldown";
      if (!kind || policy.request.contains(key)) continue;

      const Seconds seconds = warms ? waits.warmupSeconds : waits.scaleOutCooldownSeconds;
      put(policy.request, key, seconds);
      keepInSettings(policy);
      note(msg::kWaitWrittenOut(resourceText(policy), snakeCase(key), settingDuration(seconds)));
    }
  }

  void keepInSettings(const Resource& resource) {
    for (Resource& each : plan_.settings.resources) {
      if (each.kind == resource.kind && each.name == resource.name) each = resource;
    }
  }

  // Someone may have moved a limit since the window, and further than the change would. It is then not moved back.
  void leaveLimitsMovedSince(const ServiceSettings& before, ServiceSettings& after) {
    const Resource* now = now_.find(now_.ownerKind());
    const auto [minKey, maxKey] = limitKeysOf(now_.platform);
    for (const std::string_view key : {minKey, maxKey}) {
      const auto present = now != nullptr ? wholeIn(now->request, key) : std::nullopt;
      const Count was = *wholeIn(before.resources.front().request, key);
      const Count wanted = *wholeIn(after.resources.front().request, key);
      if (!present || wanted == was || (wanted > was ? *present < wanted : *present > wanted)) continue;
      put(after.resources.front().request, key, was);
      limitsLeft_.push_back(msg::kLimitAlreadyMoved(key, *present));
    }
  }

  // A saved scenario may hold the next run of a recurring action as its StartTime, which would soon be in the past.
  void dropStaleStarts(ServiceSettings& before, ServiceSettings& after) {
    const auto find = [](ServiceSettings& settings, const Resource& like) {
      return const_cast<Resource*>(settings.find(like.kind, like.name));
    };
    for (Resource& action : now_.resources) {
      Resource* was = find(before, action);
      Resource* wanted = find(after, action);
      if (real_ == nullptr || was == nullptr || !startsAtARun(action.request, options_.zones)) continue;
      const auto keeps = [&](const char* key) {
        return wanted == nullptr || member(wanted->request, key) == member(was->request, key);
      };
      // A template's own start stays as long as it lies on the recurrence.
      if (!keeps("StartTime") || (!action.id.empty() && keeps("Recurrence"))) continue;
      for (Resource* each : {&action, was, wanted}) {
        if (each != nullptr) each->request.erase("StartTime");
      }
    }
  }

  static bool isFast(const Resource& resource) {
    return printJson(resource.request).contains("HighResolution\"") ||
           (textIn(resource.request, "Namespace") == "AWS/ECS" &&
            wholeIn(resource.request, "Period") == kHighResolutionSeconds);
  }
  bool wasFast(const Resource& resource) const {
    const Resource* was = real_ != nullptr || plan_.onlyChanges ? now_.find(resource.kind, resource.name) : nullptr;
    return was != nullptr && isFast(*was);
  }

  Checked<void> layChangesOverNow() {
    const ServiceSettings& owner = options_.owner;
    WrittenSettings before = writtenSettingsOf(started_, owner, {}, options_.zones);
    now_ = real_ != nullptr ? real_->now : before.settings;
    renameOwner(now_, owner.cluster, owner.name);
    now_.region = owner.region;
    // What the scenario never held must not be overwritten by something new of the same name.
    std::set<ResourceKey> reserved;
    for (const Resource& each : now_.resources) {
      if (before.settings.find(each.kind, each.name) == nullptr) reserved.emplace(each.kind, each.name);
    }
    WrittenSettings after = writtenSettingsOf(scenario_, owner, reserved, options_.zones);
    if (started_.scaling.limits.assumed) forgetGuessedLimits(after.settings);
    for (ServiceSettings* each : {&now_, &before.settings, &after.settings}) {
      if (const auto ordered = putInApiOrder(*each); !ordered) return ordered;
    }
    leaveLimitsMovedSince(before.settings, after.settings);
    dropStaleStarts(before.settings, after.settings);
    edits_ = changesBetween(before.settings, after.settings);
    madeUpNames_ = std::move(after.madeUpNames);
    plan_.settings = withChanges(now_, edits_);
    return putInApiOrder(plan_.settings);
  }

  void forgetGuessedLimits(const ServiceSettings& edited) {
    std::erase_if(now_.resources, [&](const Resource& each) { return each.kind == now_.ownerKind(); });
    Json request = edited.find(now_.ownerKind())->request;
    const auto [minKey, maxKey] = limitKeysOf(now_.platform);
    if (scenario_.scaling.limits.assumed || plan_.onlyChanges) request = {{minKey, kFillIn}, {maxKey, kFillIn}};
    // Without the group's description its cooldown is not known either.
    if (started_.scaling.group.defaultCooldownSeconds == kDefaultCooldownSeconds)
      request.erase("DefaultCooldown");
    else
      put(request, "DefaultCooldown", started_.scaling.group.defaultCooldownSeconds);
    if (started_.scaling.group.warmupSeconds) put(request, "DefaultInstanceWarmup", *started_.scaling.group.warmupSeconds);
    now_.resources.insert(now_.resources.begin(), {now_.ownerKind(), "", "", request});
  }

  void respellAll() {
    plan_.changes = changesBetween(plan_.onlyChanges ? now_ : ServiceSettings(), plan_.settings);
    for (auto& [before, after] : plan_.changes) {
      Respelling unsaid;
      if (before && real_ == nullptr) respell(*before, nullptr, now_.platform, options_.zoneSpelling, unsaid);
      if (!after) continue;
      respell(*after, real_ != nullptr ? now_.find(after->kind, after->name) : nullptr, now_.platform,
              options_.zoneSpelling, spelling_);
      keepInSettings(*after);
    }
    const Seconds fromSeconds = startOf(scenario_).value_or(Instant()).epochSeconds();
    checkRunTimes(plan_.settings, real_ != nullptr ? changesBetween(now_, plan_.settings) : plan_.changes, fromSeconds,
                  options_.zones, spelling_);
    checkTogether(plan_.settings, spelling_);
  }

  // A template has conditions, counts and references that no export keeps, so there only the values are to be copied.
  void listChanges() {
    std::vector<Text> lines;
    for (const auto& [before, after] : plan_.changes) {
      std::vector<Text> values;
      if (before && after) listDifferences("", before->request, after->request, values);
      if (after)
        lines.push_back(before ? msg::kChangesValues(resourceText(*after), listed(values))
                               : msg::kAddsResource(resourceText(*after)));
    }
    if (!lines.empty() && options_.format != ExportFormat::Cli) lines.emplace_back(msg::kChangeInTemplate);
    plan_.notes.insert(plan_.notes.begin(), lines.begin(), lines.end());
  }

  void noteOwner() {
    ServiceSettings& settings = plan_.settings;
    if (settings.region.empty() && scenario_.pricing.region != Pricing().region) {
      settings.region = regionCodeOf(scenario_.pricing);
      note(msg::kRegionOfPrice(settings.region));
    } else if (settings.region.empty()) {
      note(msg::kRegionUnknown);
    } else if (options_.format != ExportFormat::Cli) {
      note(msg::kApplyInRegion(settings.region));
    }
    if (settings.resourceId().contains(kFillIn)) note(msg::kOwnerUnknown(kFillIn));
    note(windowLimitsCaution(scenario_));
  }

  void noteResource(const ResourceChange& change) {
    const Resource& resource = change.either();
    const Text named = resourceText(resource);
    const bool cli = options_.format == ExportFormat::Cli;
    if (!change.after) return note(cli ? Text() : howToRemove(resource));
    const bool added = std::ranges::any_of(edits_, [&](const ResourceChange& each) {
      return !each.before && each.after->kind == resource.kind && each.after->name == resource.name;
    });
    const bool existed = real_ != nullptr ? now_.find(resource.kind, resource.name) != nullptr : !added;
    const bool unnamed = awsNameOf(resource).contains(kFillIn) || madeUpNames_.contains({resource.kind, resource.name});
    const bool editedInPlace = plan_.onlyChanges && !cli && !resource.id.empty();
    if (unnamed && (existed || !added) && !editedInPlace) note(msg::kNameUnknown(named));
    Json settings = resource.request;
    settings.erase(nameKeyOf(resource.kind));
    if (resource.kind == now_.ownerKind()) {
      if (printJson(settings).contains(kFillIn) && !(cli && plan_.onlyChanges)) note(msg::kFillInLimits(kFillIn));
      if (plan_.onlyChanges && started_.scaling.limits.assumed) note(msg::kOldLimitsUnknown(kFillIn));
    } else if (printJson(settings).contains(kFillIn)) {
      note(msg::kFillInValues(named, kFillIn));
    }
    if (!resource.notKept.empty()) note(msg::kLacksMembers(named, excerpt(resource.notKept)));
    if (resource.kind == Resource::Kind::Group && !cli) note(msg::kGroupIsPartial);
    if (resource.kind == Resource::Kind::Schedule && now_.platform == Platform::Ec2 &&
        resource.request.contains("StartTime"))
      note(msg::kStartMustBeAhead);
    const auto kind = policyKindOf(resource.request, now_.platform);
    if (kind && Policy{.kind = *kind}.adjusting() != nullptr && !hasAlarm(resource)) note(msg::kAlarmNotInFiles(named));
  }

  Text howToRemove(const Resource& removed) const {
    for (const Resource& each : plan_.settings.resources) {
      if (standsInTheWay(removed, each)) return msg::kRemoveFirst(resourceText(removed), resourceText(each));
    }
    return msg::kRemoveYourself(resourceText(removed));
  }

  bool hasAlarm(const Resource& policy) const {
    return std::ranges::any_of(plan_.settings.resources,
                               [&](const Resource& each) { return invokesPolicy(each, policy.name); });
  }

  void noteScenario() {
    if (plan_.onlyChanges && plan_.changes.empty()) plan_.notes = {msg::kNothingChanged};
    for (const Text& left : limitsLeft_) note(left);
    for (const ResourceChange& change : changesBetween(now_, plan_.settings)) {
      if (!change.after && !plan_.onlyChanges) note(howToRemove(*change.before));
    }
    for (const Text& undone : limitsThatSchedulesUndo(started_, scenario_)) note(undone);
    const bool whole = !plan_.onlyChanges;
    const auto sets = std::ranges::count_if(scenario_.events, &ScenarioEvent::is<SetDesired>);
    const bool setsAreNew = options_.before != nullptr &&
                            sets > std::ranges::count_if(options_.before->events, &ScenarioEvent::is<SetDesired>);
    if (sets > 0 && (whole || setsAreNew)) note(msg::kScalerNotExported(sets));
    // What Replay read or assumed of these is no news.
    const bool allNew = whole && real_ == nullptr;
    const auto suspensions = [](const Scenario& each) {
      return std::ranges::count_if(each.events, &ScenarioEvent::is<Suspension>);
    };
    if (suspensions(scenario_) != (allNew ? 0 : suspensions(started_))) note(msg::kSuspensionNotExported);
    const auto& drainSeconds = scenario_.scaling.group.deregistrationDelaySeconds;
    if (drainSeconds && (allNew || drainSeconds != started_.scaling.group.deregistrationDelaySeconds))
      note(msg::kDrainNotExported(settingDuration(*drainSeconds)));
    for (const Policy& policy : scenario_.scaling.policies) {
      const Metric& metric = metricOf(scenario_, policy);
      const bool summedUnsaid = statisticOf(identityOf(metric, scenario_.platform)) == Statistic::Sum &&
                                statisticOf(metric.source) != Statistic::Sum;
      if (summedUnsaid && policy.adjusting() != nullptr && policy.adjusting()->alarm.periodSeconds > kMinute)
        note(msg::kAlarmAddsUp(policyName(policy)));
    }
  }

  const Scenario& scenario_;
  const ExportOptions& options_;
  const RealService* real_;
  const Scenario& started_;
  ServiceSettings now_;
  std::vector<ResourceChange> edits_;
  std::set<ResourceKey> madeUpNames_;
  std::vector<Text> limitsLeft_;
  Respelling spelling_;
  ExportPlan plan_;
};

}  // namespace

Checked<ExportPlan> exportPlanOf(const Scenario& scenario, const ExportOptions& options) {
  return Planner(scenario, options).plan();
}

}  // namespace scalecalc
