#pragma once

#include "engine/aws/metrics/behaviour.h"
#include "engine/base/series.h"

namespace scalecalc {

enum class ShapeType { Step, Spike, Ramp, Wave, Pushes };

struct Shape {
  ShapeType type = ShapeType::Spike;
  Micro base = 0;
  Micro peak = 0;
  Seconds atSeconds = 0;
  Seconds lastsSeconds = kMinute;
  Seconds everySeconds = kDay;
  bool operator==(const Shape&) const = default;
};

enum class MetricKind { Shared, Fixed };

// A metric of a scenario. It has a load of its own, or reads the traffic, or is an expression.
struct Metric {
  std::string name;
  MetricKind kind = MetricKind::Shared;
  Micro baseline = 0;
  std::optional<Micro> ceiling;
  std::optional<Micro> healthyAt;
  std::optional<Seconds> periodSeconds;
  std::optional<Seconds> lagSeconds;
  std::optional<Range> lagRangeSeconds;
  std::optional<bool> reportsAtZero;
  std::optional<Shape> shape;  // Either this or the points.
  Series points;
  std::optional<Reads> reads;
  std::string expression;
  MetricIdentity source;
  // The first that the file wrote with a percent sign, which suggests a reading where a load belongs. It is not saved.
  std::optional<Micro> loadWrittenAsPercent;
  bool hasOwnLoad() const { return !reads && expression.empty(); }
  bool operator==(const Metric&) const = default;
};

// Its source. One that was typed without a source is the table's metric of exactly its name, if there is one.
MetricIdentity identityOf(const Metric& metric, Platform platform);
// The model's settings for alarms on this metric, whose own period and lag come first.
ModelSettings settingsFor(const Metric& metric, ModelSettings settings);
// Writes into it the lag of its source, or none if that is not known.
void giveSourceLag(Metric& metric, Platform platform);
// A lag holds for one resolution, so a metric that has its own gets that of the new period.
void setPeriod(Metric& metric, std::optional<Seconds> periodSeconds, Platform platform);
// What its other loads are multiples of: a shape's base, or the first load above zero. It may be zero.
Micro usualLoadOf(const Metric& metric);

// Gives a metric with no load of its own the kind and the ceiling that follow from what it reads.
void settleKind(Metric& metric);

// Whether it is a percentage such as CPU's.
bool isUtilisation(const Metric& metric);
bool reportsAtZero(const Metric& metric);
// Whether it is the mean CPU of the service or group itself.
bool isAverageCpu(const Metric& metric, Platform platform);
// A reading with its unit, where that can be told.
Text readingText(const Metric& metric, Micro value, int mostDecimals = 2);

// Whether it is one of SQS's own metrics of the scenario's queue, which no count divides.
inline bool readsWholeQueue(const Metric& metric) {
  return metric.reads == Reads::QueueDepth || metric.reads == Reads::OldestMessageAge ||
         metric.reads == Reads::MessagesInFlight;
}

}  // namespace scalecalc
