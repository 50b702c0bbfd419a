#include "engine/diagnose/check/setting_changes.h"

#include "engine/aws/requests/changes.h"
#include "engine/change/money.h"
#include "engine/change/rest.h"
#include "engine/simulation/simulator.h"

namespace scalecalc {
namespace {

std::string kindNameOf(Resource::Kind kind) {
  Resource resource{kind};
  return inputsOf(resource).front().written();
}

std::string settingNameOf(const Resource& resource, const MemberChange& change, Platform platform) {
  const auto [minKey, maxKey] = limitKeysOf(platform);
  const std::string_view key = change.member().key;
  const std::string name = key == minKey ? "min" : (key == maxKey ? "max" : terraformNameOf(change.member()));
  return resource.name.empty() ? name : resource.name + "." + name;
}

// A block or a list is shown by its numbers and its words that may be shared, in order.
Json shownValueOf(const Json& value, const ApiMember& described) {
  if (!value.is_structured()) return value;
  std::vector<Text> parts;
  for (const Json& item : value.is_array() ? value : Json::array({value})) {
    std::vector<Text> members;
    if (item.contains("Policy")) members.emplace_back(textIn(item, "Policy"));
    for (const ApiMember& inner : described.members) {
      if (inner.holds != ApiMember::Holds::Words || inner.is(ApiMember::Shared))
        members.emplace_back(scalarText(shownValueOf(member(item, inner.key), inner)));
    }
    parts.push_back(joined(members, " "));
  }
  return joined(parts, "; ").en;
}

// Of an added or a removed resource: enough to know it by.
Json gistOf(const Resource& resource, const ServiceUnderCheck& owner) {
  const Scaling& scaling = owner.service.view.scaling;
  for (const Policy& each : scaling.policies) {
    if (resource.kind == Resource::Kind::Policy && each.name == resource.name && each.tracks())
      return each.metric + " " + scalarText(amountJson(each.as<TargetTracking>()->target));
    if (resource.kind == Resource::Kind::Alarm && each.adjusting() != nullptr &&
        each.adjusting()->alarm.name == resource.name)
      return conditionText(each.metric, each.adjusting()->alarm).en;
  }
  const auto schedule = std::ranges::find(scaling.schedules, resource.name, &Schedule::name);
  if (resource.kind != Resource::Kind::Schedule || schedule == scaling.schedules.end())
    return resource.request.contains("PolicyType") ? textIn(resource.request, "PolicyType") : kindNameOf(resource.kind);
  const auto limit = [](const char* name, std::optional<Count> count) {
    return count ? name + std::to_string(*count) : "";
  };
  return schedule->expression + limit(" min ", schedule->min) + limit(" max ", schedule->max) +
         limit(" desired ", schedule->desired);
}

Place placeOf(const WrittenResource& written, const SourceLine* line = nullptr) {
  return line != nullptr ? Place{.file = line->file, .line = line->line}
                         : Place{.file = written.place.file, .line = written.place.line};
}

void addChangesOfResource(const ResourceChange& change, const ServiceUnderCheck& before, const ServiceUnderCheck& now,
                          std::vector<SettingChange>& changes) {
  const Resource& resource = change.either();
  const Platform platform = now.scenario.platform;
  const WrittenResource* written = now.service.writtenAs(resource.kind, resource.name);
  if (!change.before || !change.after) {
    changes.push_back({.setting = joined({kindNameOf(resource.kind), resource.name}, " ").en,
                       .from = change.before ? gistOf(resource, before) : Json(),
                       .to = change.after ? gistOf(resource, now) : Json(),
                       .place = written != nullptr ? placeOf(*written) : Place()});
    return;
  }
  for (const MemberChange& each : memberChangesBetween(*change.before, *change.after, platform)) {
    const ApiMember& described = each.member();
    const Json from = shownValueOf(each.before, described);
    const Json to = shownValueOf(each.after, described);
    // A name that is not known is spelt by its address, which a mere move of the resource changes.
    const bool isUnknown = printJson(from).contains(kFillIn) && printJson(to).contains(kFillIn);
    const bool isPrivate = described.holds == ApiMember::Holds::Words && !described.is(ApiMember::Shared);
    if (isPrivate || isUnknown || scalarText(from) == scalarText(to)) continue;
    changes.push_back({.setting = settingNameOf(resource, each, platform),
                       .from = from,
                       .to = to,
                       .place = placeOf(*written, written->lineOf(described, each.after, each.likeAfter))});
  }
}

void addChangesOfDeployment(const RecordedService& before, const ServiceUnderCheck& now,
                            std::vector<SettingChange>& changes) {
  const RecordedService& after = now.service.recorded;
  const auto add = [&](const std::string& setting, const std::string& where, const Json& from, const Json& to) {
    if (from == to) return;
    const bool isOfGroup = where == "desired_capacity";
    changes.push_back(
        {.setting = setting,
         .from = from,
         .to = to,
         .place = {.part = isOfGroup ? Place::Part::Service : Place::Part::Deployment, .setting = where}});
    now.locate(changes.back().place);
  };
  const auto numberOrNull = [](std::optional<Count> count) { return count ? Json(*count) : Json(); };
  const std::string count = traitsOf(after.platform).hasScalableTarget ? "desired_count" : "desired_capacity";
  add(count, count, numberOrNull(after.countBeforePlan ? after.countBeforePlan : before.deployment.resetsCountTo),
      numberOrNull(after.deployment.resetsCountTo));
  add("minimum_healthy_percent", "minimum_healthy_percent", before.deployment.minimumHealthyPercent,
      after.deployment.minimumHealthyPercent);
  add("maximum_percent", "maximum_percent", before.deployment.maximumPercent, after.deployment.maximumPercent);
  if (before.hosts && after.hosts) {
    HostSettings was = *before.hosts;
    HostSettings is = *after.hosts;
    const Inputs earlier = inputsOf(was);
    for (const Input& input : inputsOf(is)) {
      const std::string key(input.field().key);
      if (key != "initial" && key != "provider")
        add("hosts." + key, "", inputJson(*inputNamed(earlier, key)), inputJson(input));
    }
  }
  add("monitoring", "enabled", before.hasBasicMonitoring ? "basic" : "detailed",
      after.hasBasicMonitoring ? "basic" : "detailed");
}

}  // namespace

std::vector<SettingChange> settingChangesBetween(const ServiceUnderCheck& before, const ServiceUnderCheck& now) {
  std::vector<SettingChange> changes;
  if (!before.service.complete || !now.service.complete) return changes;
  for (const ResourceChange& each : changesBetween(before.service.settings, now.service.settings))
    addChangesOfResource(each, before, now, changes);
  addChangesOfDeployment(before.service.recorded, now, changes);
  return changes;
}

std::optional<std::int64_t> taskSecondsAtRest(const ServiceUnderCheck& service) {
  const Scaling& scaling = service.scenario.scaling;
  if (!service.unsettled.empty() || scaling.limits.assumed) return std::nullopt;
  return taskSecondsAMonthAtRest(service.scenario, 0, service.subject.zones);
}

}  // namespace scalecalc
