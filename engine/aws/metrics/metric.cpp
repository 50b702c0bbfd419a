#include "engine/aws/metrics/metric.h"

#include <algorithm>

#include "engine/base/text/format.h"

namespace scalecalc {

namespace {

// Format version 1 froze this as the default of `reportsAtZero`.
bool looksLikeUtilisation(const Metric& metric) {
  if (metric.ceiling) return metric.ceiling == 100 * kOne;
  const std::string name = plainText(metric.name);
  return name.contains("cpu") || name.starts_with("mem") || name.contains("memory") || name.contains("メモリ");
}

// What AWS publishes it as. Whose queue or load balancer it is, only the user knows.
MetricIdentity identityOfReading(Reads reads, Platform platform) {
  const auto ofOther = [](std::string_view space, const char* name, const char* statistic, const char* dimension) {
    return MetricIdentity{std::string(space), name, statistic, "", {{dimension, std::string(kFillIn)}}};
  };
  switch (reads) {
    case Reads::Cpu: return identityOf({.name = "cpu"}, platform);
    case Reads::RequestsPerTarget: return identityOf({.name = "requests"}, platform);
    case Reads::RunningCount:
      return identityOf({.name = platform == Platform::Ecs ? "RunningTaskCount" : "GroupInServiceInstances"}, platform);
    case Reads::Requests: return ofOther("AWS/ApplicationELB", "RequestCount", "Sum", "LoadBalancer");
    case Reads::FailedRequests: return ofOther("AWS/ApplicationELB", "HTTPCode_ELB_5XX_Count", "Sum", "LoadBalancer");
    case Reads::QueueDepth: return ofOther("AWS/SQS", "ApproximateNumberOfMessagesVisible", "Average", "QueueName");
    case Reads::OldestMessageAge: return ofOther("AWS/SQS", "ApproximateAgeOfOldestMessage", "Average", "QueueName");
    case Reads::MessagesInFlight:
      return ofOther("AWS/SQS", "ApproximateNumberOfMessagesNotVisible", "Average", "QueueName");
    case Reads::BacklogPerTask: return ofOther(kFillIn, "BacklogPerTask", "Average", "QueueName");
  }
  return {};
}

}  // namespace

MetricIdentity identityOf(const Metric& metric, Platform platform) {
  if (metric.source.known()) return metric.source;
  if (metric.reads) {
    MetricIdentity identity = identityOfReading(*metric.reads, platform);
    identity.resourceLabel = metric.source.resourceLabel;
    if (!metric.source.statistic.empty()) identity.statistic = metric.source.statistic;
    if (!metric.source.dimensions.empty()) identity.dimensions = metric.source.dimensions;
    return identity;
  }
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

void settleKind(Metric& metric) {
  if (metric.hasOwnLoad()) return;
  const bool shared = metric.reads == Reads::Cpu || metric.reads == Reads::RequestsPerTarget;
  metric.kind = shared ? MetricKind::Shared : MetricKind::Fixed;
  if (metric.reads == Reads::Cpu && !metric.ceiling) metric.ceiling = 100 * kOne;
}

bool isUtilisation(const Metric& metric) {
  if (!metric.hasOwnLoad()) return metric.reads == Reads::Cpu;
  return metric.source.own ? behaviourOf(metric.source).isPercentage : looksLikeUtilisation(metric);
}

bool reportsAtZero(const Metric& metric) {
  if (metric.reportsAtZero) return *metric.reportsAtZero;
  if (!metric.hasOwnLoad())
    return metric.reads != Reads::Cpu && metric.reads != Reads::Requests && metric.reads != Reads::RequestsPerTarget;
  if (metric.source.own) return behaviourOf(metric.source).reportsAtZero;
  // A load balancer's metrics are the same on both platforms.
  if (metric.source.space == "AWS/ApplicationELB" || !metric.source.resourceLabel.empty())
    return behaviourOf(identityOf(metric, Platform::Ecs)).reportsAtZero;
  return metric.kind == MetricKind::Fixed || !looksLikeUtilisation(metric);
}

bool isAverageCpu(const Metric& metric, Platform platform) {
  const MetricIdentity identity = identityOf(metric, platform);
  return identity.own && identity.metricName == "CPUUtilization" && statisticOf(identity) == Statistic::Average;
}

Text readingText(const Metric& metric, Micro value, int mostDecimals) {
  return decimal(value, mostDecimals) + (isUtilisation(metric) ? " %" : "");
}

}  // namespace scalecalc
