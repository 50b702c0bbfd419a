#include "engine/scenario/fields.h"

#include "engine/aws/metrics/expression.h"
#include "engine/base/input/field_makers.h"
#include "engine/words/catalog/group.h"
#include "engine/words/catalog/math.h"
#include "engine/words/catalog/model.h"
#include "engine/words/catalog/money.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/service.h"

namespace scalecalc {
namespace {

constexpr Choice kMetricKinds[] = {{"shared", msg::kSharedKind, MetricKind::Shared},
                                   {"fixed", msg::kFixedKind, MetricKind::Fixed}};
constexpr Choice kShapeTypes[] = {{"step", msg::kStepShape, ShapeType::Step},
                                  {"spike", msg::kSpikeShape, ShapeType::Spike},
                                  {"ramp", msg::kRampShape, ShapeType::Ramp},
                                  {"wave", msg::kWaveShape, ShapeType::Wave},
                                  {"pushes", msg::kPushesShape, ShapeType::Pushes}};

constexpr Field kPlatformOfScenario = requiredField(field::kPlatform);
constexpr Field kTitleField = wordsField("title", msg::kScenarioTitle);
constexpr Field kStartsAtField = wordsField("start", msg::kStartsAt);
constexpr Field kDurationField =
    requiredField(durationField("durationSeconds", msg::kRunLength, 1, kLongestRunSeconds));
constexpr Field kInitialField = requiredField(countField("initial", msg::kInitialCount));
constexpr Field kLeastField = requiredField(countField("min", msg::kMinimum));
constexpr Field kMostField = requiredField(countField("max", msg::kMaximum));
constexpr Field kLimitsAssumedField{"limitsAssumed", "", msg::kLimitsAreAGuess, Unit::Switch};
constexpr Field kSpreadField = durationField("startSpreadSeconds", msg::kStartSpread, 0, kHour, 0);
constexpr Field kLaunchRateField = countField("launchesPerMinute", msg::kLaunchRate, 1);

constexpr Field kNameField = wordsField("name", msg::kName);
constexpr Field kMetricNameField = requiredField(kNameField);
constexpr Field kKindField = choiceField("kind", msg::kMetricKind, kMetricKinds);
constexpr Field kBaselineField = amountField("baseline", msg::kBaseline);
constexpr Field kMetricCeilingField = amountField("ceiling", msg::kCeiling, 1);
constexpr Field kHealthyField = amountField("healthyAt", msg::kHealthyAt, 1);
constexpr Field kMetricLagField = durationField("lagSeconds", msg::kAlarmLag, 0, kHour);
constexpr Field kLagEndField = requiredField(kMetricLagField);
constexpr Field kMathField = wordsField("expression", msg::kExpression, kLongestExpression);
constexpr Field kAtZeroField{"reportsAtZero", "", msg::kReportsAtZero, Unit::Switch};

constexpr Field kShapeTypeField = requiredField(choiceField("type", msg::kShape, kShapeTypes));
constexpr Field kBaseField = requiredField(amountField("base", msg::kBaseLoad));
constexpr Field kPeakField = requiredField(amountField("peak", msg::kPeakLoad));
constexpr Field kLaterLoadField = requiredField(amountField("peak", msg::kLaterLoad));
constexpr Field kBeginsField = requiredField(durationField("atSeconds", msg::kBeginsAfter, 0, kLongestRunSeconds));
constexpr Field kPeaksField = durationField("atSeconds", msg::kPeaksAfter, 0, kLongestRunSeconds, kDay / 2);
constexpr Field kLastsField = requiredField(durationField("lastsSeconds", msg::kLasts, 1, kLongestRunSeconds));
constexpr Field kEveryField = durationField("everySeconds", msg::kRepeatsEvery, kMinute, kLongestRunSeconds, kDay);

constexpr Field kPointTimeField = requiredField(durationField("atSeconds", msg::kAfter, 0, kLongestRunSeconds));
constexpr Field kPointValueField{"value", "", msg::kPointValue, Unit::Amount, 0, kMostAmount, kMissing};

constexpr Field kExpressionField = requiredField(wordsField("schedule", msg::kWhen));
constexpr Field kZoneField = wordsField("timeZone", msg::kTimeZone);
constexpr Field kNewMinField = countField("min", msg::kMinimum);
constexpr Field kNewMaxField = countField("max", msg::kMaximum);
constexpr Field kNewDesiredField = countField("desired", msg::kDesiredCount);
constexpr Field kNotBeforeField = wordsField("startTime", msg::kNotBefore);
constexpr Field kNotAfterField = wordsField("endTime", msg::kNotAfter);

constexpr Field kBarsHighResolutionField = switchField("barsHighResolution", msg::kNoHighResolution);
constexpr Field kBlueGreenField = switchField("blueGreen", msg::kDeploysBlueGreen);
constexpr Field kServiceLabelField = wordsField("resourceLabel", msg::kResourceLabel);
constexpr Field kBilledField{
    .key = "billedPercent", .label = msg::kBilledShare, .unit = Unit::Percent, .least = 1, .most = kMostBilledPercent};
constexpr Field kLoadHiddenField = switchField("loadWasHidden", msg::kWasHidden);
constexpr Field kLoadGuessedField = switchField("loadIsGuessed", msg::kWasGuessed);
constexpr Field kLatencyGoalField = switchField("hasLatencyGoal", msg::kHasLatencyGoal);
constexpr Field kSpotOnlyField = switchField("spotOnly", msg::kOnlySpot);

constexpr Field kResetField = countField("resetsCountTo", msg::kResetsCountTo);
constexpr Field kKeepsCountField = switchField("keepsCount", msg::kKeepsCount);

constexpr Field kTargetGroupField = wordsField("targetGroup", msg::kTargetGroupName);
constexpr Field kCheckIntervalField = durationField("intervalSeconds", msg::kCheckInterval, 1, 300);
constexpr Field kCheckTimeoutField = durationField("timeoutSeconds", msg::kCheckTimeout, 1, 120);
constexpr Field kCheckThresholdField{"unhealthyThreshold", "", msg::kUnhealthyThreshold, Unit::Whole, 1, 10};

}  // namespace

Inputs ownInputsOf(Scenario& scenario) {
  return {{kPlatformOfScenario, scenario.platform},
          {kTitleField, scenario.title},
          {kStartsAtField, scenario.start},
          {kDurationField, scenario.durationSeconds}};
}

Inputs inputsOf(Capacity& capacity, Limits& limits) {
  return {{kInitialField, capacity.initial},
          {kLeastField, limits.min},
          {kMostField, limits.max},
          {kLimitsAssumedField, limits.assumed}};
}

Assumptions assumptionsOf(Capacity& capacity, Platform platform, bool ofQueue) {
  Assumptions assumptions = timingAssumptions(capacity.timing, platform, ofQueue);
  assumptions.push_back({{kSpreadField, capacity.startSpreadSeconds}, Evidence::Assumed, msg::kStartSpreadSource});
  if (traitsOf(platform).launchesPerMinute) {
    assumptions.push_back({{kLaunchRateField, capacity.launchesPerMinute, kDefaultLaunchesPerMinute},
                           Evidence::Documented,
                           msg::kLaunchRateSource});
  }
  return assumptions;
}

Inputs inputsOf(Metric& metric, const Scenario& scenario) {
  Inputs inputs{{kMetricNameField, metric.name}, {field::kReads, metric.reads}, {kMathField, metric.expression}};
  if (metric.hasOwnLoad()) inputs.emplace_back(kKindField, metric.kind);
  if (metric.hasOwnLoad() || metric.reads == Reads::Cpu) inputs.emplace_back(kMetricCeilingField, metric.ceiling);
  if (metric.kind == MetricKind::Shared) {
    const Metric unset{.name = metric.name, .ceiling = metric.ceiling, .reads = metric.reads, .source = metric.source};
    append(inputs, {{kBaselineField, metric.baseline},
                    {kHealthyField, metric.healthyAt, healthyLevel(scenario, unset)},
                    {kAtZeroField, metric.reportsAtZero, reportsAtZero(unset)}});
  }
  inputs.emplace_back(periodField(scenario.platform), metric.periodSeconds, scenario.model.periodSeconds);
  inputs.emplace_back(kMetricLagField, metric.lagSeconds,
                      lagOf(scenario, {.periodSeconds = metric.periodSeconds}).usualSeconds);
  return inputs;
}

Inputs inputsOfLagRange(Range& rangeSeconds) {
  return {{kLagEndField, rangeSeconds.low}, {kLagEndField, rangeSeconds.high}};
}

Inputs asLoadsOf(const Metric& metric, Count count, Inputs inputs, LoadUnits units) {
  LoadScale scale{.count = std::max<Count>(count, 1),
                  .baseline = metric.baseline,
                  .usual = usualLoadOf(metric),
                  .isShared = metric.kind == MetricKind::Shared,
                  .isPercentage = isUtilisation(metric)};
  for (Input& input : inputs) {
    if (input.field().unit != Unit::Amount) continue;
    const bool multiplies = input.field().key == "peak" && scale.usual > 0;
    if (units == LoadUnits::Familiar && scale.isShared) scale.unit = multiplies ? LoadUnit::Times : LoadUnit::Reading;
    input.measureAs(scale);
  }
  return inputs;
}

Inputs inputsOf(RealService& service) {
  Inputs inputs = inputsOf(service.now);
  inputs.emplace_back(kBarsHighResolutionField, service.barsHighResolution);
  inputs.emplace_back(kBlueGreenField, service.blueGreen);
  inputs.emplace_back(kSpotOnlyField, service.runsOnlyOnSpot);
  inputs.emplace_back(kServiceLabelField, service.resourceLabel);
  inputs.emplace_back(kBilledField, service.billedPercent);
  inputs.emplace_back(kLoadHiddenField, service.loadWasHidden);
  inputs.emplace_back(kLoadGuessedField, service.loadIsGuessed);
  inputs.emplace_back(kLatencyGoalField, service.hasLatencyGoal);
  return inputs;
}

Inputs inputsOf(DeploymentSettings& deployment, Platform platform) {
  Inputs inputs{{kResetField, deployment.resetsCountTo}, {kKeepsCountField, deployment.keepsCount}};
  if (traitsOf(platform).hasDeployments)
    append(inputs, {{field::kMinimumHealthyPercent, deployment.minimumHealthyPercent},
                    {field::kMaximumPercent, deployment.maximumPercent}});
  return inputs;
}

Inputs inputsOf(HealthCheck& check) {
  return {{kTargetGroupField, check.targetGroup},
          {kCheckIntervalField, check.intervalSeconds},
          {kCheckTimeoutField, check.timeoutSeconds},
          {kCheckThresholdField, check.unhealthyThreshold}};
}

Inputs inputsOf(Shape& shape) {
  const ShapeType type = shape.type;
  Inputs inputs{{kShapeTypeField, shape.type},
                {kBaseField, shape.base},
                {type == ShapeType::Step || type == ShapeType::Ramp ? kLaterLoadField : kPeakField, shape.peak},
                {type == ShapeType::Wave ? kPeaksField : kBeginsField, shape.atSeconds}};
  if (type != ShapeType::Step && type != ShapeType::Wave) inputs.emplace_back(kLastsField, shape.lastsSeconds);
  if (type == ShapeType::Wave || type == ShapeType::Pushes) inputs.emplace_back(kEveryField, shape.everySeconds);
  return inputs;
}

Inputs onClockOf(const Scenario& scenario, Inputs inputs) {
  for (Input& input : inputs) {
    if (input.field().key == "atSeconds") input.countFrom(startOf(scenario));
  }
  return inputs;
}

Inputs inputsOf(Point& point) { return {{kPointTimeField, point.atSeconds}, {kPointValueField, point.value}}; }

Inputs inputsOf(Schedule& schedule, Platform platform) {
  Inputs inputs{{kNameField, schedule.name},
                {kExpressionField, schedule.expression},
                {kZoneField, schedule.timeZone},
                {kNewMinField, schedule.min},
                {kNewMaxField, schedule.max}};
  if (traitsOf(platform).schedulesSetDesired) inputs.emplace_back(kNewDesiredField, schedule.desired);
  append(inputs, {{kNotBeforeField, schedule.startTime}, {kNotAfterField, schedule.endTime}});
  return inputs;
}

Assumptions assumptionsOf(ModelSettings& model, Platform platform) {
  Assumptions assumptions = alarmAssumptions(model, platform);
  for (const Assumption& each : simulationAssumptions(model, platform)) assumptions.push_back(each);
  return assumptions;
}

Inputs allInputsOf(Capacity& capacity, Limits& limits, Platform platform) {
  Inputs inputs = inputsOf(capacity, limits);
  append(inputs, inputsOf(assumptionsOf(capacity, platform)));
  return inputs;
}

Inputs allInputsOf(ModelSettings& model, Platform platform) {
  Inputs inputs{{periodField(platform), model.periodSeconds}};
  append(inputs, inputsOf(assumptionsOf(model, platform)));
  return inputs;
}

std::span<const Choice> shapeTypes() { return kShapeTypes; }

}  // namespace scalecalc
