#pragma once

#include "engine/core/series.h"
#include "engine/metrics/behaviour.h"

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

// A metric of a scenario, with its load.
struct Metric {
  std::string name;
  MetricKind kind = MetricKind::Shared;
  Micro baseline = 0;
  std::optional<Micro> ceiling;
  std::optional<Micro> healthyAt;
  std::optional<Seconds> periodSeconds;
  std::optional<bool> reportsAtZero;
  std::optional<Shape> shape;  // Either this or the points.
  Series points;
  MetricIdentity source;
  // The first that the file wrote with a percent sign, which suggests a reading where a load belongs. It is not saved.
  std::optional<Micro> loadWrittenAsPercent;
  bool operator==(const Metric&) const = default;
};

// Its source. One that was typed without a source is the table's metric of exactly its name, if there is one.
MetricIdentity identityOf(const Metric& metric, Platform platform);
// Whether it is a percentage such as CPU's.
bool isUtilisation(const Metric& metric);
bool reportsAtZero(const Metric& metric);
// A reading with its unit, where that can be told.
Text readingText(const Metric& metric, Micro value, int mostDecimals = 2);

}  // namespace scalecalc
