#pragma once

#include "engine/aws/metrics/identity.h"
#include "engine/base/input/json.h"

namespace scalecalc {

// One row of the table of AWS's metrics.
struct KnownMetric {
  enum class Of { Service, Group, TargetGroup };
  enum class Reads { Percentage, PercentageOverBaseline, Share, DesiredCount, RunningCount };

  std::string_view name;  // What scenarios call it.
  Of of;
  std::string_view space;
  std::string_view metricName;
  std::string_view statistic;  // The usual one.
  Reads reads;
  std::string_view predefinedType;
  bool hasHighResolution = false;

  bool appliesTo(Platform platform) const { return of != (platform == Platform::Ecs ? Of::Group : Of::Service); }
  MetricIdentity identity() const;
};

std::span<const KnownMetric> knownMetrics();
// Null for a custom metric, and for another resource's.
const KnownMetric* knownMetricOf(const MetricIdentity& identity);

// What a metric makes of the scenario's traffic and fleet.
enum class Reads {
  Cpu,
  Requests,
  RequestsPerTarget,
  FailedRequests,
  QueueDepth,
  BacklogPerTask,
  OldestMessageAge,
  MessagesInFlight,
  RunningCount
};

struct MetricBehaviour {
  bool followsCount = false;
  bool isGuess = false;  // Its identity does not settle whether it follows the count.
  bool isPercentage = false;
  bool hasBaseline = false;
  bool reportsAtZero = true;
};

MetricBehaviour behaviourOf(const MetricIdentity& identity);
// Nothing where the source is not known, or its lag has not been observed.
std::optional<Lag> lagOfSource(const MetricIdentity& identity);

// What it would read of a queue or of the fleet, if it is such a metric.
std::optional<Reads> readsOf(const MetricIdentity& identity);
// Of a list of CloudWatch's queries, the one that is the metric.
const Json& resultOf(const Json& queries);
// Empty if it names none.
std::string queueNameOf(const MetricIdentity& identity);

// The table's name for it, or else CloudWatch's, or the label of its expression.
std::string shortNameOf(const MetricIdentity& identity);

}  // namespace scalecalc
