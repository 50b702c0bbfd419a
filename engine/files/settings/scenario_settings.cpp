#include "engine/files/settings/scenario_settings.h"

#include <algorithm>

#include "engine/base/text/format.h"
#include "engine/files/settings/metric_queries.h"
#include "engine/files/settings/simulated_view.h"

namespace scalecalc {

namespace {

class SettingsWriter {
 public:
  SettingsWriter(const Scenario& scenario, ServiceSettings owner, const std::set<ResourceKey>& reserved,
                 ZoneLookup zones)
      : scenario_(scenario),
        traits_(traitsOf(scenario.platform)),
        reserved_(reserved),
        zones_(zones),
        written_{std::move(owner)} {}

  WrittenSettings write() {
    addOwner();
    for (std::size_t i = 0; i < scenario_.scaling.policies.size(); ++i)
      addPolicy(scenario_.scaling.policies[i], std::to_string(i + 1));
    for (std::size_t i = 0; i < scenario_.scaling.schedules.size(); ++i)
      addSchedule(scenario_.scaling.schedules[i], std::to_string(i + 1));
    std::ranges::stable_sort(settings_.resources, {}, &Resource::kind);
    return std::move(written_);
  }

 private:
  using Kind = Resource::Kind;

  // A policy with several alarms is in a scenario once for each, and an alarm with several policies likewise.
  // So what has the same name and the same settings is one resource.
  Resource& add(Kind kind, const std::string& given, const std::string& madeUp, const std::string& number,
                Json request) {
    std::string name = given.empty() ? madeUp : given;
    for (;; name += "-" + number) {
      put(request, nameKeyOf(kind), name);
      const auto same = std::ranges::find_if(
          settings_.resources, [&](const Resource& each) { return each.kind == kind && each.name == name; });
      if (same == settings_.resources.end() && !reserved_.contains({kind, name})) break;
      if (same == settings_.resources.end()) continue;
      Json settings = same->request;
      settings.erase("AlarmActions");
      if (settings == request) return *same;
    }
    if (name != given) written_.madeUpNames.emplace(kind, name);
    return settings_.resources.emplace_back(kind, name, "", std::move(request));
  }

  void addHook(const std::string& name, const char* madeUp, const char* transition, Seconds timeoutSeconds,
               bool continues) {
    add(Kind::Hook, name, madeUp, "2",
        {{"LifecycleTransition", transition},
         {"HeartbeatTimeout", timeoutSeconds},
         {"DefaultResult", continues ? "CONTINUE" : "ABANDON"}});
  }

  void addOwner() {
    const GroupSettings& group = scenario_.scaling.group;
    const auto [minKey, maxKey] = limitKeysOf(scenario_.platform);
    Json request;
    put(request, minKey, scenario_.scaling.limits.min);
    put(request, maxKey, scenario_.scaling.limits.max);
    if (traits_.hasGroupSettings()) put(request, "DefaultCooldown", group.defaultCooldownSeconds);
    if (group.warmupSeconds) put(request, "DefaultInstanceWarmup", *group.warmupSeconds);
    settings_.resources.push_back({settings_.ownerKind(), "", "", request});
    if (group.launchHookSeconds)
      addHook(group.launchHookName, "LaunchHook", "autoscaling:EC2_INSTANCE_LAUNCHING", group.launchHookTimeoutSeconds,
              group.launchHookResult == HookResult::Continue);
    if (group.terminateHookSeconds)
      addHook(group.terminateHookName, "TerminateHook", "autoscaling:EC2_INSTANCE_TERMINATING",
              group.terminateHookTimeoutSeconds, true);
  }

  // As an alarm and a customized metric specification both name a metric.
  Json metricOf(const MetricIdentity& identity) const {
    if (!identity.math.empty()) return {{"Metrics", parseOwnJson(identity.math)}};
    Json dimensions = identity.own ? ownDimensionsOf(settings_) : Json::array();
    for (const auto& [name, value] : identity.dimensions) push(dimensions, {{"Name", name}, {"Value", value}});
    const KnownMetric* known = knownMetricOf(identity);
    if (dimensions.empty() && known != nullptr)
      push(dimensions, {{"Name", "TargetGroup"},
                        {"Value", targetGroupOf(identity).empty() ? std::string(kFillIn) : targetGroupOf(identity)}});
    if (!identity.known()) push(dimensions, {{"Name", kFillIn}, {"Value", kFillIn}});
    Json json{{"MetricName", identity.metricName.empty() ? kFillIn : identity.metricName},
              {"Namespace", identity.known() ? identity.space : kFillIn}};
    if (!dimensions.empty()) put(json, "Dimensions", dimensions);
    std::string statistic = identity.statistic.empty() ? "Average" : identity.statistic;
    for (const char* spelt : {"Average", "Sum", "Minimum", "Maximum", "SampleCount"})
      statistic = sameKey(statistic, spelt) ? spelt : statistic;
    put(json, statisticOf(identity) == Statistic::Percentile ? "ExtendedStatistic" : "Statistic", statistic);
    return json;
  }

  Json specificationOf(const Metric& metric, const MetricIdentity& identity) const {
    const KnownMetric* known = knownMetricOf(identity);
    const bool usual =
        known != nullptr && (identity.statistic.empty() || sameKey(identity.statistic, known->statistic));
    if (!usual || known->predefinedType.empty() || !identity.dimensions.empty()) {
      Json customized = metricOf(identity);
      if (customized.contains("ExtendedStatistic")) put(customized, "Statistic", identity.statistic);
      customized.erase("ExtendedStatistic");
      return {{"CustomizedMetricSpecification", customized}};
    }
    const bool fast = known->hasHighResolution && modelFor(scenario_, metric).periodSeconds == kHighResolutionSeconds;
    Json predefined{{"PredefinedMetricType", std::string(known->predefinedType) + (fast ? "HighResolution" : "")}};
    if (!identity.own)
      put(predefined, "ResourceLabel", targetGroupOf(identity).empty() ? kFillIn : identity.resourceLabel);
    return {{"PredefinedMetricSpecification", predefined}};
  }

  // Whether the metric's expression, or one behind it, is no longer what the service's own queries say.
  bool hasEditedExpression(const Metric& metric) const {
    if (!scenario_.service) return true;
    const SimulatedView real = viewOf(scenario_.service->now);
    return std::ranges::any_of(metricsBehind(scenario_, metricIndex(scenario_, metric.name)), [&](std::size_t index) {
      const Metric& part = scenario_.metrics[index];
      // A policy's metric may have been renamed. An operand's name is in the expressions that use it.
      const auto isAsRead = [&](const Metric& read) {
        return read.source == part.source && read.expression == part.expression &&
               (&part == &metric || read.name == part.name);
      };
      return std::ranges::none_of(&part == &metric ? real.metrics : real.operands, isAsRead);
    });
  }

  MetricIdentity exportedIdentityOf(const Metric& metric) const {
    if (!metric.expression.empty() && (!metric.source.known() || hasEditedExpression(metric))) {
      const auto plain = [&](const Metric& operand) {
        // A query holds one metric, so an operand that is metric math of its own is left to the user.
        return metricOf(operand.source.math.empty() ? exportedIdentityOf(operand)
                                                    : MetricIdentity{.metricName = operand.name});
      };
      return {.math = printJson(queriesOfExpression(scenario_, metricIndex(scenario_, metric.name), plain))};
    }
    MetricIdentity identity = identityOf(metric, scenario_.platform);
    if (identity.metricName.empty()) identity.metricName = metric.name;
    return identity;
  }

  void addPolicy(const Policy& policy, const std::string& number) {
    const Metric& metric = scalecalc::metricOf(scenario_, policy);
    const MetricIdentity identity = exportedIdentityOf(metric);
    const std::string name = add(Kind::Policy, policy.name, "policy-" + number, number,
                                 policyRequestOf(policy, scenario_.platform, specificationOf(metric, identity)))
                                 .name;
    if (policy.adjusting() == nullptr) return;
    const AlarmSettings& alarm = policy.adjusting()->alarm;
    Json request = metricOf(identity);
    request.update(alarmRequestOf(alarm));
    if (request.contains("Metrics")) {
      request.erase("Period");
      for (Json& query : request["Metrics"]) {
        if (member(query, "MetricStat").is_object()) put(query["MetricStat"], "Period", alarm.periodSeconds);
      }
    }
    Json& actions = add(Kind::Alarm, alarm.name, settings_.name + "-" + name, number, request).request["AlarmActions"];
    if (!std::ranges::contains(actions, policyAction(name))) push(actions, policyAction(name));
  }

  void addSchedule(const Schedule& schedule, const std::string& number) {
    Json request;
    const auto putInstant = [&](const char* key, const std::string& text) {
      if (!text.empty()) put(request, key, isoInstant(typedInstant(text)->epochSeconds()));
    };
    const auto recurrence = parseRecurrence(schedule.expression, CronDialect::FiveFields);
    // EC2 takes a one-off action's time in UTC, whatever its zone.
    if (const auto local = traits_.schedulesGoByStartTime && recurrence ? recurrence->atLocalSeconds : std::nullopt;
        local && !isAmbiguousZone(schedule.timeZone)) {
      const Series offsets =
          zoneOffsets(schedule.timeZone, *local - kDay, *local + kDay, zones_).value_or(Series{{0, 0}});
      const std::vector<Seconds> runs = runsOf(*recurrence, {*local - kDay, *local + kDay, 0}, offsets);
      put(request, "StartTime", isoInstant(runs.empty() ? *local - offsets.front().value : runs.front()));
    } else {
      putInstant("StartTime", schedule.startTime);
      putInstant("EndTime", schedule.endTime);
      if (!schedule.timeZone.empty()) put(request, traits_.names.timeZoneKey, schedule.timeZone);
      put(request, traits_.names.scheduleKey, schedule.expression);
    }
    const auto [minKey, maxKey] = limitKeysOf(scenario_.platform);
    Json& sizes = traits_.hasScalableTarget ? request["ScalableTargetAction"] : request;
    if (schedule.min) put(sizes, minKey, *schedule.min);
    if (schedule.max) put(sizes, maxKey, *schedule.max);
    if (schedule.desired) put(sizes, "DesiredCapacity", *schedule.desired);
    add(Kind::Schedule, schedule.name, "schedule-" + number, number, request);
  }

  const Scenario& scenario_;
  const PlatformTraits& traits_;
  const std::set<ResourceKey>& reserved_;
  ZoneLookup zones_;
  WrittenSettings written_;
  ServiceSettings& settings_ = written_.settings;
};

}  // namespace

WrittenSettings writtenSettingsOf(const Scenario& scenario, ServiceSettings owner,
                                  const std::set<ResourceKey>& reserved, ZoneLookup zones) {
  return SettingsWriter(scenario, std::move(owner), reserved, zones).write();
}

}  // namespace scalecalc
