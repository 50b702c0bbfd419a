#include "engine/files/settings/simulated_view.h"

#include <algorithm>

#include "engine/aws/metrics/expression.h"
#include "engine/base/input/field_makers.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {

namespace {

constexpr std::string_view kHighResolutionSuffix = "HighResolution";

std::string fitting(const std::string& name) { return std::ssize(name) > kLongestName - 8 ? excerpt(name) : name; }

// A template may spell one unknown name in two ways, but not as two of its own resources.
bool mayBeOwn(const Dimension& dimension, const std::string& own) {
  if (dimension.value == own) return true;
  if (!dimension.value.contains(kFillIn) || !own.contains(kFillIn))
    return dimension.value.contains(kFillIn) || own.contains(kFillIn);
  return !dimension.value.ends_with(".Name") || !own.ends_with(".Name");
}

bool areOwn(const std::vector<Dimension>& dimensions, const ServiceSettings& settings) {
  const Json own = ownDimensionsOf(settings);
  return dimensions.empty() || (dimensions.size() == own.size() && std::ranges::all_of(own, [&](const Json& each) {
                                  const auto same =
                                      std::ranges::find(dimensions, textIn(each, "Name"), &Dimension::name);
                                  return same != dimensions.end() && mayBeOwn(*same, textIn(each, "Value"));
                                }));
}

// Of an alarm, or of a customized metric specification.
MetricIdentity identityIn(const Json& specification, const ServiceSettings& settings) {
  Json queries = member(specification, "Metrics");
  if (queries.size() > 1 || (queries.size() == 1 && !queries[0].contains("MetricStat"))) {
    for (Json& query : queries) {
      query.erase("Period");
      if (query.contains("MetricStat")) query["MetricStat"].erase("Period");
    }
    return {.math = printJson(queries)};
  }
  // A single query is a plain metric.
  const Json& stat = queries.empty() ? specification : member(queries[0], "MetricStat");
  const Json& metric = queries.empty() ? specification : member(stat, "Metric");
  MetricIdentity identity{
      fitting(textIn(metric, "Namespace")), textIn(metric, "MetricName").substr(0, kLongestName),
      fitting(textIn(stat, "Statistic") + textIn(stat, "ExtendedStatistic") + textIn(stat, "Stat"))};
  for (const Json& each : member(metric, "Dimensions")) {
    const auto orUnknown = [&](const char* key) {
      return textIn(each, key).empty() ? std::string(kFillIn) : textIn(each, key);
    };
    if (identity.dimensions.size() < kMostDimensions)
      identity.dimensions.push_back({orUnknown("Name"), orUnknown("Value")});
  }
  for (const KnownMetric& known : knownMetrics()) {
    if (!known.appliesTo(settings.platform) || known.metricName != identity.metricName ||
        (known.space != identity.space && !identity.space.empty()))
      continue;
    if (known.of != KnownMetric::Of::TargetGroup && areOwn(identity.dimensions, settings))
      return {.space = std::string(known.space),
              .metricName = identity.metricName,
              .statistic = identity.statistic,
              .own = true};
  }
  return identity;
}

class ViewBuilder {
 public:
  explicit ViewBuilder(const ServiceSettings& settings) : settings_(settings) {}

  SimulatedView build() {
    for (const Resource& resource : settings_.resources) {
      const Json& request = resource.request;
      if (resource.kind == settings_.ownerKind()) takeOwner(request);
      if (resource.kind == Resource::Kind::Hook) takeHook(resource);
      if (resource.kind == Resource::Kind::Policy) takePolicy(resource);
      if (resource.kind == Resource::Kind::Schedule) takeSchedule(resource);
    }
    for (Metric& metric : view_.metrics) takeExpression(metric);
    const Count min = view_.min.value_or(0);
    view_.scaling.limits = {.min = min, .max = view_.max.value_or(min), .assumed = !view_.min || !view_.max};
    return std::move(view_);
  }

 private:
  void takeOwner(const Json& request) {
    const auto [minKey, maxKey] = limitKeysOf(settings_.platform);
    view_.min = wholeIn(request, minKey);
    view_.max = wholeIn(request, maxKey);
    view_.scaling.group.defaultCooldownSeconds = wholeIn(request, "DefaultCooldown").value_or(kDefaultCooldownSeconds);
    view_.scaling.group.warmupSeconds = wholeIn(request, "DefaultInstanceWarmup");
  }

  void takeHook(const Resource& hook) {
    GroupSettings& group = view_.scaling.group;
    const bool launch = textIn(hook.request, "LifecycleTransition").ends_with("LAUNCHING");
    const Seconds timeoutSeconds = wholeIn(hook.request, "HeartbeatTimeout").value_or(kHour);
    std::optional<Seconds>& seconds = launch ? group.launchHookSeconds : group.terminateHookSeconds;
    view_.notModelled.add(Feature::SeveralHooks, seconds.has_value());
    view_.coverage.assume(msg::kHookAssumed);
    if (seconds >= timeoutSeconds) return;
    seconds = (launch ? group.launchHookTimeoutSeconds : group.terminateHookTimeoutSeconds) = timeoutSeconds;
    (launch ? group.launchHookName : group.terminateHookName) = hook.name;
    if (launch)
      group.launchHookResult =
          textIn(hook.request, "DefaultResult") == "CONTINUE" ? HookResult::Continue : HookResult::Abandon;
  }

  // Returns its name. Two statistics of one metric are two metrics, and so is one that is tracked twice.
  std::string addMetric(const MetricIdentity& identity, bool highResolution, bool tracked) {
    const auto periodSeconds = highResolution ? std::optional(kHighResolutionSeconds) : std::nullopt;
    const auto same = std::ranges::find_if(view_.metrics, [&](const Metric& each) {
      const auto tracks = [&](const Policy& policy) { return policy.tracks() && policy.metric == each.name; };
      return differOnlyInStatistic(each.source, identity) && each.source.statistic == identity.statistic &&
             each.periodSeconds == periodSeconds && !(tracked && std::ranges::any_of(view_.scaling.policies, tracks));
    });
    if (same != view_.metrics.end()) return same->name;
    const auto named = [&](const std::string& name) { return std::ranges::find(view_.metrics, name, &Metric::name); };
    const std::string plain = shortNameOf(identity).empty() ? "metric" : fitting(shortNameOf(identity));
    std::string name = plain;
    if (const auto first = named(plain); first != view_.metrics.end() && first->source.statistic != identity.statistic)
      name = fitting(plain + " " + identity.statistic);
    for (int number = 2; named(name) != view_.metrics.end(); ++number) name = plain + " " + std::to_string(number);

    const MetricBehaviour behaviour = behaviourOf(identity);
    view_.metrics.push_back(
        {.name = name,
         .kind = behaviour.followsCount ? MetricKind::Shared : MetricKind::Fixed,
         .ceiling = behaviour.isPercentage && identity.own ? std::optional(100 * kOne) : std::nullopt,
         .periodSeconds = periodSeconds,
         .source = identity});
    giveSourceLag(view_.metrics.back(), settings_.platform);
    return name;
  }

  // Returns its name, which an expression can hold and no other metric has.
  std::string addOperand(Metric operand) {
    const auto same = std::ranges::find_if(view_.operands, [&](const Metric& each) {
      return each.source == operand.source && each.expression == operand.expression;
    });
    if (same != view_.operands.end()) return same->name;
    const std::string id = operand.name;
    for (int number = 2; std::ranges::contains(view_.metrics, operand.name, &Metric::name) ||
                         std::ranges::contains(view_.operands, operand.name, &Metric::name);
         ++number)
      operand.name = id + "_" + std::to_string(number);
    return view_.operands.emplace_back(std::move(operand)).name;
  }

  // The query's expression over the names of operands, which it adds. Nothing if any part of it is not evaluated.
  std::optional<std::string> expressionOf(const Json& query, const Json& queries, std::size_t& budget) {
    const std::string text = textIn(query, "Expression");
    const auto parsed = Expression::parse(text);
    if (!parsed) return std::nullopt;
    std::map<std::string, std::string> names;
    for (const std::string& id : parsed->operands()) {
      const auto part = std::ranges::find(queries, id, [](const Json& each) { return textIn(each, "Id"); });
      if (part == queries.end() || budget == 0 || std::ssize(id) > kLongestName - 8) return std::nullopt;
      --budget;
      Metric operand{.name = id, .kind = MetricKind::Fixed};
      if (part->contains("MetricStat")) {
        operand.source = identityIn({{"Metrics", Json::array({*part})}}, settings_);
        if (behaviourOf(operand.source).followsCount) operand.kind = MetricKind::Shared;
      } else if (const auto inner = expressionOf(*part, queries, budget)) {
        operand.expression = *inner;
      } else {
        return std::nullopt;
      }
      names[id] = addOperand(std::move(operand));
    }
    return withOperandsRenamed(text, [&](const std::string& id) { return names[id]; });
  }

  void takeExpression(Metric& metric) {
    if (metric.source.math.empty()) return;
    const Json queries = parseOwnJson(metric.source.math);
    const std::size_t before = view_.operands.size();
    // It also ends a circle of queries.
    std::size_t budget = kMostMetrics - std::min(view_.metrics.size() + before, kMostMetrics);
    metric.expression = expressionOf(resultOf(queries), queries, budget).value_or("");
    view_.notModelled.add(Feature::MetricMath, metric.expression.empty());
    if (metric.expression.empty()) view_.operands.resize(before);
  }

  std::string addMetricOfPolicy(const Json& configuration, bool tracked) {
    const Json& predefined = member(configuration, "PredefinedMetricSpecification");
    std::string type = textIn(predefined, "PredefinedMetricType");
    if (type.empty())
      return addMetric(identityIn(member(configuration, "CustomizedMetricSpecification"), settings_), false, tracked);
    const bool highResolution =
        type.ends_with(kHighResolutionSuffix) && traitsOf(settings_.platform).hasHighResolutionMetrics;
    if (highResolution) type.resize(type.size() - kHighResolutionSuffix.size());
    const auto known = std::ranges::find(knownMetrics(), type, &KnownMetric::predefinedType);
    MetricIdentity identity =
        known != knownMetrics().end() ? known->identity() : MetricIdentity{.metricName = fitting(type)};
    identity.resourceLabel = textIn(predefined, "ResourceLabel");
    return addMetric(identity, highResolution, tracked);
  }

  // The alarm's settings, if it invokes the policy in a way that is modelled.
  std::optional<AlarmSettings> invoking(const Resource& alarm, const Resource& policy) {
    const auto acts = [&](std::string_view list) {
      return std::ranges::contains(member(alarm.request, list), policyAction(policy.name));
    };
    view_.notModelled.add(Feature::AlarmActionsOnOk, acts("OKActions") || acts("InsufficientDataActions"));
    if (!acts("AlarmActions")) return std::nullopt;
    auto settings = alarmSettingsOf(alarm.request);
    const bool disabled = member(alarm.request, "ActionsEnabled") == false;
    view_.notModelled.add(Feature::DisabledAlarmActions, disabled);
    view_.notModelled.add(alarm.request.contains("ThresholdMetricId") ? Feature::AnomalyAlarms : Feature::OtherAlarms,
                          !settings);
    view_.notModelled.add(Feature::AlarmWindows,
                          alarm.request.contains("WarmUpConfiguration") ||
                              member(alarm.request, "EvaluationWindow").contains("WallClockWindow"));
    if (settings) settings->name = alarm.name;
    return disabled ? std::nullopt : settings;
  }

  bool hasRoom() {
    view_.notModelled.add(Feature::OtherPolicies, view_.scaling.policies.size() == kMostPolicies);
    return view_.scaling.policies.size() < kMostPolicies;
  }

  void takePolicy(const Resource& resource) {
    const auto kind = policyKindOf(resource.request, settings_.platform);
    if (!kind) return view_.notModelled.add(Feature::OtherPolicies);
    if (member(resource.request, "Enabled") == false) return view_.notModelled.add(Feature::DisabledPolicies);
    if (!hasRoom()) return;
    Policy policy{resource.name, "", *kind};
    if (policy.adjusting() == nullptr) {
      const Json specification = metricSpecificationIn(resource.request, *kind, settings_.platform);
      if (specification.is_null()) return view_.notModelled.add(Feature::PredictivePolicies);
      policy.metric = addMetricOfPolicy(specification, policy.tracks());
      return view_.scaling.policies.push_back(policy);
    }
    bool anyAlarm = false;
    for (const Resource& alarm : settings_.resources) {
      if (alarm.kind != Resource::Kind::Alarm) continue;
      anyAlarm = anyAlarm || invokesPolicy(alarm, resource.name);
      const auto settings = invoking(alarm, resource);
      if (!settings || !hasRoom()) continue;
      policy.adjusting()->alarm = *settings;
      policy.metric = addMetric(
          identityIn(alarm.request, settings_),
          traitsOf(settings_.platform).hasHighResolutionMetrics && settings->periodSeconds == kHighResolutionSeconds,
          false);
      view_.scaling.policies.push_back(policy);
    }
    if (policy.metric.empty()) view_.scaling.policies.push_back(policy);
    if (!anyAlarm) view_.coverage.leaveUnread(msg::kNeedsAlarm(excerpt(policy.name)));
  }

  void takeSchedule(const Resource& resource) {
    const Json& request = resource.request;
    const PlatformTraits& traits = traitsOf(settings_.platform);
    const Json& sizes = traits.hasScalableTarget ? member(request, "ScalableTargetAction") : request;
    const auto [minKey, maxKey] = limitKeysOf(settings_.platform);
    Schedule schedule{resource.name,
                      textIn(request, traits.names.scheduleKey),
                      textIn(request, traits.names.timeZoneKey),
                      wholeIn(sizes, minKey),
                      wholeIn(sizes, maxKey),
                      wholeIn(sizes, "DesiredCapacity"),
                      textIn(request, "StartTime"),
                      textIn(request, "EndTime")};
    // An EC2 action with no recurrence runs once, and its time is always UTC.
    if (schedule.expression.empty()) {
      schedule.expression = "at(" + std::exchange(schedule.startTime, "").substr(0, 19) + ")";
      schedule.timeZone.clear();
    }
    view_.scaling.schedules.push_back(std::move(schedule));
  }

  const ServiceSettings& settings_;
  SimulatedView view_;
};

}  // namespace

std::string SimulatedView::queueName() const {
  for (const auto* list : {&metrics, &operands}) {
    for (const Metric& each : *list) {
      if (!queueNameOf(each.source).empty()) return queueNameOf(each.source);
    }
  }
  return {};
}

SimulatedView viewOf(const ServiceSettings& settings) { return ViewBuilder(settings).build(); }

void slowToBasicMonitoring(SimulatedView& view) {
  for (Metric& metric : view.metrics) {
    if (metric.source.space == "AWS/EC2" && metric.source.own) metric.periodSeconds = kBasicMonitoringSeconds;
  }
}

}  // namespace scalecalc
