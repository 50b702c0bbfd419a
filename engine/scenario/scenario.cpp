#include "engine/scenario/scenario.h"

#include <cassert>

#include "engine/scenario/operands.h"
#include "engine/words/catalog/service.h"

namespace scalecalc {

bool SharedService::operator==(const SharedService& other) const {
  return get() == other.get() || (*this && other && **this == *other);
}

bool Scenario::hasLatencyGoal() const { return service && service->hasLatencyGoal; }

std::optional<Range> limitsNowOf(const Scenario& scenario) {
  const Resource* owner = scenario.service ? scenario.service->now.find(scenario.service->now.ownerKind()) : nullptr;
  if (owner == nullptr) return {};
  const auto [minKey, maxKey] = limitKeysOf(scenario.platform);
  const Limits& then = scenario.service->replayed.scaling.limits;
  return Range{wholeIn(owner->request, minKey).value_or(then.min), wholeIn(owner->request, maxKey).value_or(then.max)};
}

Text windowLimitsCaution(const Scenario& scenario) {
  const auto now = limitsNowOf(scenario);
  if (!now) return {};
  const Limits& then = scenario.service->replayed.scaling.limits;
  return *now == Range{then.min, then.max} ? Text() : msg::kWindowLimitsDiffer(then.min, then.max, now->low, now->high);
}

std::optional<Instant> startOf(const Scenario& scenario) {
  if (scenario.start.empty()) return std::nullopt;
  if (const Typed timeOfDay = typedTimeOfDay(scenario.start)) return Instant{*timeOfDay};
  const auto instant = typedInstant(scenario.start);
  return instant ? std::optional(*instant) : std::nullopt;
}

std::size_t metricIndex(const Scenario& scenario, std::string_view name) {
  return std::ranges::find(scenario.metrics, name, &Metric::name) - scenario.metrics.begin();
}

const Metric& metricOf(const Scenario& scenario, const Policy& policy) {
  assert(metricIndex(scenario, policy.metric) < scenario.metrics.size());
  return scenario.metrics[metricIndex(scenario, policy.metric)];
}

Model modelFor(const Scenario& scenario, const Metric& metric) {
  return modelOf(settingsFor(metric, scenario.model), scenario.platform);
}

Lag lagOf(const Scenario& scenario, const Metric& metric) {
  Lag lag = lagOf(settingsFor(metric, scenario.model), scenario.platform);
  if (lag == kEc2Lag && identityOf(metric, scenario.platform).space == "AWS/EC2") lag = kEc2OwnLag;
  if (metric.lagRangeSeconds) lag.rangeSeconds = metric.lagRangeSeconds->including(lag.usualSeconds);
  return lag;
}

std::int64_t evaluationsIn(const Scenario& scenario) {
  // An alarm whose period spans several datapoints keeps a window for each of them.
  constexpr int kWeightOfLongPeriod = 4;
  constexpr int kLettersPerEvaluation = 8;
  // The hosts have one metric and two alarms.
  std::int64_t evaluations = scenario.scaling.hosts ? 3 * (scenario.durationSeconds / kMinute) : 0;
  for (const Metric& metric : scenario.metrics) {
    const Model model = modelFor(scenario, metric);
    std::int64_t perDatapoint = 0;
    for (const std::size_t each : metricsBehind(scenario, &metric - scenario.metrics.data()))
      perDatapoint += 1 + std::ssize(scenario.metrics[each].expression) / kLettersPerEvaluation;
    for (const Policy& policy : scenario.scaling.policies) {
      if (policy.metric != metric.name) continue;
      for (const PolicyAlarm& alarm : alarmsOf(policy, model))
        perDatapoint += alarm.settings.periodSeconds > model.periodSeconds ? kWeightOfLongPeriod : 1;
    }
    evaluations += scenario.durationSeconds / model.periodSeconds * perDatapoint;
  }
  return evaluations;
}

TimingSettings timingSettingsOf(const Scenario& scenario) {
  return scenario.hasQueue() ? ofQueueWorkers(scenario.capacity.timing) : scenario.capacity.timing;
}

Lifecycle lifecycleOf(const Scenario& scenario) {
  return lifecycleOf(timingOf(timingSettingsOf(scenario), scenario.platform), scenario.scaling.group);
}

bool runsOldBesideNew(const Scenario& scenario) {
  return std::ranges::any_of(scenario.events, [&](const ScenarioEvent& each) {
    return each.is<Deployment>() || (each.is<Unhealthy>() && traitsOf(scenario.platform).startsReplacementFirst);
  });
}

std::optional<Price> priceOf(const Scenario& scenario) {
  return priceOf(scenario.pricing, scenario.platform, scenario.scaling.hosts);
}

Count billedCountAtRest(const Scenario& scenario, Count tasks) {
  const auto& hosts = scenario.scaling.hosts;
  return hosts ? hosts->restingHostsFor(tasks) * hosts->tasksPerHost : tasks;
}

void restHosts(Scenario& scenario) {
  if (auto& hosts = scenario.scaling.hosts) hosts->initial = hosts->restingHostsFor(scenario.capacity.initial);
}

bool scalesByForecast(const Scenario& scenario) {
  return std::ranges::any_of(scenario.scaling.policies,
                             [](const Policy& each) { return each.forecasts() && each.as<Predictive>()->scales(); });
}

bool makesOwnForecast(const Scenario& scenario) {
  return std::ranges::any_of(scenario.scaling.policies, [](const Policy& each) {
    const auto* predictive = each.as<Predictive>();
    return predictive != nullptr && predictive->scales() && predictive->forecast.empty();
  });
}

Scenario withoutLoad(Scenario scenario) {
  const auto unload = [](Metric& metric, Micro value) {
    metric.shape.reset();
    metric.points = {{0, value}};
  };
  if (scenario.traffic) unload(scenario.traffic->arrivals, 0);
  for (Metric& metric : scenario.metrics) {
    if (metric.hasOwnLoad()) unload(metric, kMissing);
  }
  return scenario;
}

Scenario withRealSettings(Scenario scenario) {
  if (!scenario.service ||
      !std::ranges::contains(scenario.service->now.resources, Resource::Kind::Policy, &Resource::kind))
    return scenario;
  const Scenario& real = scenario.service->replayed;
  const auto hasMetric = [&](const Policy& each) {
    return metricIndex(scenario, each.metric) < scenario.metrics.size();
  };
  if (!std::ranges::all_of(real.scaling.policies, hasMetric) ||
      (scenario.start.empty() && !real.scaling.schedules.empty()))
    return scenario;
  scenario.scaling.policies = real.scaling.policies;
  scenario.scaling.schedules = real.scaling.schedules;
  if (real.scaling.hosts) scenario.scaling.hosts = real.scaling.hosts;
  // The rest of a group's settings are what the user knows better than the files do.
  scenario.scaling.group.defaultCooldownSeconds = real.scaling.group.defaultCooldownSeconds;
  scenario.scaling.group.warmupSeconds = real.scaling.group.warmupSeconds;
  for (Metric& metric : scenario.metrics) {
    if (const std::size_t own = metricIndex(real, metric.name); own < real.metrics.size())
      setPeriod(metric, real.metrics[own].periodSeconds, scenario.platform);
  }
  if (real.scaling.limits.assumed) return scenario;
  scenario.scaling.limits.min = real.scaling.limits.min;
  scenario.scaling.limits.max = real.scaling.limits.max;
  scenario.capacity.initial = std::clamp(scenario.capacity.initial, real.scaling.limits.min, real.scaling.limits.max);
  return scenario;
}

bool isRecording(const Scenario& scenario) {
  return scenario.scaling.policies.empty() && scenario.scaling.schedules.empty() && !scenario.events.empty() &&
         std::ranges::all_of(scenario.events, &ScenarioEvent::is<SetDesired>);
}

const Metric* metricWithoutData(const Scenario& scenario) {
  for (const Policy& policy : scenario.scaling.policies) {
    for (const std::size_t each : metricsBehind(scenario, metricIndex(scenario, policy.metric))) {
      const Metric& metric = scenario.metrics[each];
      const auto isMissing = [](const Point& point) { return point.value == kMissing; };
      if (metric.hasOwnLoad() && !metric.shape && std::ranges::all_of(metric.points, isMissing)) return &metric;
    }
  }
  return nullptr;
}

Micro thresholdPerDatapoint(const Metric& metric, const AlarmSettings& alarm, const Model& model) {
  if (statisticOf(metric.source) != Statistic::Sum) return alarm.threshold;
  return std::min(mulDivFloor(model.periodSeconds, alarm.threshold, alarm.periodSeconds), kMostAmount);
}

std::optional<Micro> healthyLevel(const Scenario& scenario, const Metric& metric) {
  if (metric.healthyAt) return metric.healthyAt;
  std::optional<Micro> threshold;
  std::optional<Micro> ofForecast;
  for (const Policy& policy : scenario.scaling.policies) {
    if (policy.metric != metric.name) continue;
    if (policy.forecasts())
      ofForecast = levelOf(policy);
    else if (const auto own = levelOf(policy))
      return own;
    const Model model = modelFor(scenario, metric);
    for (const PolicyAlarm& alarm : alarmsOf(policy, model)) {
      const Micro level = thresholdPerDatapoint(metric, alarm.settings, model);
      if (alarm.settings.isHigh() && level > 0) threshold = std::min(level, threshold.value_or(kMostAmount));
    }
  }
  return threshold ? threshold : ofForecast;
}

Scenario withHealthyLevelsOf(Scenario scenario, const Scenario& baseline) {
  for (Metric& metric : scenario.metrics) {
    const std::size_t same = metricIndex(baseline, metric.name);
    if (!metric.healthyAt && metric.kind == MetricKind::Shared && same < baseline.metrics.size())
      metric.healthyAt = healthyLevel(baseline, baseline.metrics[same]);
  }
  return scenario;
}

}  // namespace scalecalc
