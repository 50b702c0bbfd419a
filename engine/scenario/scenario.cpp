#include "engine/scenario/scenario.h"

namespace scalecalc {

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
  return scenario.metrics[metricIndex(scenario, policy.metric)];
}

Model modelFor(const Scenario& scenario, const Metric& metric) {
  ModelSettings settings = scenario.model;
  if (metric.periodSeconds) settings.periodSeconds = metric.periodSeconds;
  return modelOf(settings, scenario.platform);
}

Lifecycle lifecycleOf(const Scenario& scenario) {
  return lifecycleOf(timingOf(scenario.capacity.timing, scenario.platform), scenario.group);
}

std::optional<Price> priceOf(const Scenario& scenario) { return priceOf(scenario.pricing, scenario.platform); }

bool isRecording(const Scenario& scenario) {
  return scenario.policies.empty() && scenario.schedules.empty() && !scenario.events.empty() &&
         std::ranges::all_of(scenario.events,
                             [](const ScenarioEvent& event) { return event.type == EventType::SetDesired; });
}

const Metric* metricWithoutData(const Scenario& scenario) {
  for (const Policy& policy : scenario.policies) {
    const Metric& metric = metricOf(scenario, policy);
    if (!metric.shape && std::ranges::all_of(metric.points, [](const Point& point) { return point.value == kMissing; }))
      return &metric;
  }
  return nullptr;
}

bool isUtilisation(const Metric& metric) {
  if (metric.ceiling) return metric.ceiling == 100 * kOne;
  const std::string name = plainText(metric.name);
  return name.contains("cpu") || name.starts_with("mem") || name.contains("memory") || name.contains("メモリ");
}

bool reportsAtZero(const Metric& metric) {
  return metric.reportsAtZero.value_or(metric.kind == MetricKind::Fixed || !isUtilisation(metric));
}

std::optional<Micro> healthyLevel(const Scenario& scenario, const Metric& metric) {
  if (metric.healthyAt) return metric.healthyAt;
  std::optional<Micro> threshold;
  for (const Policy& policy : scenario.policies) {
    if (policy.metric != metric.name) continue;
    if (policy.tracks()) return policy.target;
    if (policy.alarm.isHigh() && policy.alarm.threshold > 0)
      threshold = std::min(policy.alarm.threshold, threshold.value_or(kMostAmount));
  }
  return threshold;
}

Scenario withYardstickOf(Scenario scenario, const Scenario& baseline) {
  for (Metric& metric : scenario.metrics) {
    const std::size_t same = metricIndex(baseline, metric.name);
    if (!metric.healthyAt && metric.kind == MetricKind::Shared && same < baseline.metrics.size())
      metric.healthyAt = healthyLevel(baseline, baseline.metrics[same]);
  }
  return scenario;
}

}  // namespace scalecalc
