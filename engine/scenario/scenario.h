#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/series.h"
#include "engine/input/typed.h"
#include "engine/rules/lifecycle.h"
#include "engine/rules/model.h"
#include "engine/rules/pricing.h"
#include "engine/rules/step_scaling.h"

namespace scalecalc {

inline constexpr std::size_t kMostPolicies = 50;
inline constexpr std::size_t kMostSchedules = 200;
inline constexpr std::size_t kMostMetrics = 50;
inline constexpr std::size_t kMostSteps = 100;
inline constexpr std::size_t kMostDimensions = 30;
inline constexpr std::size_t kMostEvents = 20'000;
inline constexpr std::size_t kMostPoints = 500'000;

struct Capacity {
  Count initial = 0;
  Count min = 0;
  Count max = 0;
  TimingSettings timing;
  Seconds startSpreadSeconds = 0;  // From the first of a launch being ready to the last.
  std::optional<Count> launchesPerMinute;
  bool limitsAssumed = false;  // Replay had to guess them, so no export may set them.
  bool operator==(const Capacity&) const = default;
};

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

struct Dimension {
  std::string name;
  std::string value;
  bool operator==(const Dimension&) const = default;
};
// Where CloudWatch keeps a metric. Only exports use it.
struct MetricSource {
  std::string space;
  std::string metricName;
  std::string statistic;
  std::string resourceLabel;  // Of a load balancer's target group.
  std::vector<Dimension> dimensions;
  bool operator==(const MetricSource&) const = default;
};

enum class MetricKind { Shared, Fixed };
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
  MetricSource source;
  bool operator==(const Metric&) const = default;
};

enum class Comparison { Above, AtOrAbove, Below, AtOrBelow };
enum class MissingData { Missing, Ignore, Breaching, NotBreaching };
struct AlarmSettings {
  Comparison comparison = Comparison::Above;
  Micro threshold = 0;
  Seconds periodSeconds = kMinute;
  Count evaluationPeriods = 1;
  std::optional<Count> datapointsToAlarm;
  MissingData treatMissingData = MissingData::Missing;

  bool isHigh() const { return comparison == Comparison::Above || comparison == Comparison::AtOrAbove; }
  Count datapointsNeeded() const { return datapointsToAlarm.value_or(evaluationPeriods); }
  bool operator==(const AlarmSettings&) const = default;
};

enum class PolicyType { TargetTracking, Step, Simple };
enum class Aggregation { Average, Minimum, Maximum };
struct Policy {
  PolicyType type = PolicyType::TargetTracking;
  std::string name;
  std::string metric;
  std::optional<Seconds> warmupSeconds;

  Micro target = kDefaultTarget;
  Seconds scaleOutCooldownSeconds = kDefaultCooldownSeconds;
  Seconds scaleInCooldownSeconds = kDefaultCooldownSeconds;
  bool disableScaleIn = false;

  AlarmSettings alarm;
  AdjustmentType adjustmentType = AdjustmentType::Change;
  Count adjustment = 0;
  std::vector<StepAdjustment> steps;
  std::optional<Count> minAdjustmentMagnitude;
  Aggregation aggregation = Aggregation::Average;
  std::optional<Seconds> cooldownSeconds;

  bool tracks() const { return type == PolicyType::TargetTracking; }
  bool scalesOut() const { return tracks() || alarm.isHigh(); }
  bool operator==(const Policy&) const = default;
};

struct Schedule {
  std::string name;
  std::string expression;
  std::string timeZone;
  std::optional<Count> min;
  std::optional<Count> max;
  std::optional<Count> desired;
  std::string startTime;
  std::string endTime;
  bool operator==(const Schedule&) const = default;
};

enum class EventType { SetDesired, Deployment, Suspend, Unhealthy };
enum class Process { ScaleOut, ScaleIn, Schedules, Alarms, Replacement };
struct ScenarioEvent {
  EventType type = EventType::SetDesired;
  Seconds atSeconds = 0;
  Count count = 1;
  bool honorCooldown = false;
  std::optional<Seconds> durationSeconds;  // Unset means to the end.
  Process process = Process::ScaleOut;
  bool operator==(const ScenarioEvent&) const = default;
};

// A service or group, its load and what befalls it. The link, the file, the page and the library hold this value.
struct Scenario {
  Platform platform = Platform::Ecs;
  std::string title;
  std::string start;  // An instant, whose offset clock times are shown in, or just a time of day.
  Seconds durationSeconds = 0;
  Capacity capacity;
  GroupSettings group;
  std::vector<Metric> metrics;
  std::vector<Policy> policies;
  std::vector<Schedule> schedules;
  std::vector<ScenarioEvent> events;
  ModelSettings model;
  Pricing pricing;
  bool operator==(const Scenario&) const = default;
};

std::optional<Instant> startOf(const Scenario& scenario);
// The number of metrics, if none has that name.
std::size_t metricIndex(const Scenario& scenario, std::string_view name);
const Metric& metricOf(const Scenario& scenario, const Policy& policy);
// The model's constants for alarms on this metric, which depend on its period.
Model modelFor(const Scenario& scenario, const Metric& metric);
Lifecycle lifecycleOf(const Scenario& scenario);
std::optional<Price> priceOf(const Scenario& scenario);

// No policy, and a count set from outside: how Replay writes down what AWS did.
bool isRecording(const Scenario& scenario);
// The first metric that a policy watches and that has no datapoint at all, or null.
const Metric* metricWithoutData(const Scenario& scenario);
// CPU or memory, going by the ceiling or the name: a percentage that no task is there to report at zero.
bool isUtilisation(const Metric& metric);
bool reportsAtZero(const Metric& metric);
// The level that defines "needed": as given, else the metric's target, else its scale-out threshold.
std::optional<Micro> healthyLevel(const Scenario& scenario, const Metric& metric);
// The scenario with the baseline's healthy levels, so that a new target cannot move what counts as needed.
Scenario withYardstickOf(Scenario scenario, const Scenario& baseline);

}  // namespace scalecalc
