#include "engine/metrics/metric.h"

#include <algorithm>

#include "engine/text/format.h"

namespace scalecalc {

namespace {

// Format version 1 froze this as the default of `reportsAtZero`.
bool looksLikeUtilisation(const Metric& metric) {
  if (metric.ceiling) return metric.ceiling == 100 * kOne;
  const std::string name = plainText(metric.name);
  return name.contains("cpu") || name.starts_with("mem") || name.contains("memory") || name.contains("メモリ");
}

}  // namespace

MetricIdentity identityOf(const Metric& metric, Platform platform) {
  if (metric.source.known()) return metric.source;
  for (const KnownMetric& known : knownMetrics()) {
    const bool named = sameKey(metric.name, known.name) || sameKey(metric.name, known.metricName);
    const bool meant = targetGroupOf(metric.source).empty() ? named : known.of == KnownMetric::Of::TargetGroup;
    if (!meant || !known.appliesTo(platform)) continue;
    MetricIdentity identity = known.identity();
    identity.resourceLabel = metric.source.resourceLabel;
    if (!metric.source.statistic.empty()) identity.statistic = metric.source.statistic;
    return identity;
  }
  return {.metricName = metric.source.metricName.empty() ? metric.name : metric.source.metricName,
          .statistic = metric.source.statistic};
}

ModelSettings settingsFor(const Metric& metric, ModelSettings settings) {
  if (metric.periodSeconds) settings.periodSeconds = metric.periodSeconds;
  if (metric.lagSeconds) settings.alarmLagSeconds = metric.lagSeconds;
  return settings;
}

void giveSourceLag(Metric& metric, Platform platform) {
  const auto lag =
      metric.periodSeconds == kHighResolutionSeconds ? kHighResolutionLag : lagOfSource(identityOf(metric, platform));
  metric.lagSeconds = lag ? std::optional(lag->usualSeconds) : std::nullopt;
  metric.lagRangeSeconds = lag ? std::optional(lag->rangeSeconds) : std::nullopt;
}

void setPeriod(Metric& metric, std::optional<Seconds> periodSeconds, Platform platform) {
  const bool wasFast = metric.periodSeconds == kHighResolutionSeconds;
  metric.periodSeconds = periodSeconds;
  if (metric.lagSeconds && wasFast != (periodSeconds == kHighResolutionSeconds)) giveSourceLag(metric, platform);
}

Micro usualLoadOf(const Metric& metric) {
  if (metric.shape) return metric.shape->base;
  const auto first = std::ranges::find_if(metric.points, [](const Point& point) { return point.value > 0; });
  return first != metric.points.end() ? first->value : 0;
}

bool isUtilisation(const Metric& metric) {
  return metric.source.own ? behaviourOf(metric.source).isPercentage : looksLikeUtilisation(metric);
}

bool reportsAtZero(const Metric& metric) {
  if (metric.reportsAtZero) return *metric.reportsAtZero;
  if (metric.source.own) return behaviourOf(metric.source).reportsAtZero;
  return metric.kind == MetricKind::Fixed || !looksLikeUtilisation(metric);
}

Text readingText(const Metric& metric, Micro value, int mostDecimals) {
  return decimal(value, mostDecimals) + (isUtilisation(metric) ? " %" : "");
}

}  // namespace scalecalc
