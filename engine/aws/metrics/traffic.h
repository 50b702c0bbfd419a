#pragma once

#include "engine/aws/metrics/metric.h"

namespace scalecalc {

inline constexpr Micro kMostArrivalsPerSecond = 100'000'000 * kOne;
inline constexpr Count kMostBacklog = 1'000'000'000'000;
// SQS stops reporting on a queue that nobody uses, and is slow to start again.
inline constexpr Seconds kQueueSleepsAfterSeconds = 6 * kHour;
inline constexpr Seconds kQueueWakeSeconds = 15 * kMinute;

// From the signal to stop until a task is killed.
inline constexpr Seconds kDefaultStopTimeoutSeconds = 30;
inline constexpr Seconds kLongestFargateStopTimeoutSeconds = 120;

enum class TrafficType { Requests, Queue };

// The work that comes to a service, from which any number of metrics follow.
struct Traffic {
  TrafficType type = TrafficType::Requests;
  Metric arrivals{.kind = MetricKind::Fixed};  // A second. Only its points or its shape count.

  Micro perTaskPerSecond = 100 * kOne;
  Count retries = 0;

  Count initialBacklog = 0;
  Micro secondsPerMessage = kOne;
  Count concurrency = 1;
  Seconds wakeSeconds = kQueueWakeSeconds;
  Seconds stopTimeoutSeconds = kDefaultStopTimeoutSeconds;
  bool protectsWorkers = false;  // From scale-in, while they have a job.

  bool isQueue() const { return type == TrafficType::Queue; }
  // What one task gets through in a second.
  double ratePerTask() const;
  bool operator==(const Traffic&) const = default;
};

// Those of its type, which comes first.
Inputs inputsOf(Traffic& traffic);

// Nothing if a metric can read that. Otherwise, what it lacks.
std::optional<Text> lackFor(Reads reads, const std::optional<Traffic>& traffic);

// Requests a second, with those that are retries. The capacity is in the same unit.
double offeredRate(double arrivals, double capacity, Count retries);

namespace field {

extern const Field kReads;
extern const Field kSecondsPerMessage;
extern const Field kConcurrency;
extern const Field kStopTimeout;
extern const Field kProtected;

}  // namespace field

}  // namespace scalecalc
