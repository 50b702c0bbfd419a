#include "engine/scenario/fields.h"

#include "engine/text/catalog/group.h"
#include "engine/text/catalog/model.h"
#include "engine/text/catalog/scenario.h"

namespace scalecalc {
namespace {

constexpr std::int64_t kLongestName = 255;

constexpr Field required(Field field) {
  field.required = true;
  return field;
}
constexpr Field words(std::string_view key, Label label) { return {key, "", label, Unit::Words, 0, kLongestName}; }
constexpr Field count(std::string_view key, Label label, Count least = 0) {
  return {key, "", label, Unit::Whole, least, kMostTasks};
}
constexpr Field amount(std::string_view key, Label label, Micro least = 0) {
  return {key, "", label, Unit::Amount, least, kMostAmount};
}
constexpr Field span(std::string_view key, Label label, Seconds least, Seconds most,
                     std::optional<Seconds> byDefault = {}) {
  return {key, "", label, Unit::Duration, least, most, byDefault};
}
constexpr Field oneOf(std::string_view key, Label label, std::span<const Choice> choices) {
  return {.key = key, .label = label, .unit = Unit::Choice, .choices = choices};
}

constexpr Choice kMetricKinds[] = {{"shared", msg::kSharedKind, MetricKind::Shared},
                                   {"fixed", msg::kFixedKind, MetricKind::Fixed}};
constexpr Choice kShapeTypes[] = {{"step", msg::kStepShape, ShapeType::Step},
                                  {"spike", msg::kSpikeShape, ShapeType::Spike},
                                  {"ramp", msg::kRampShape, ShapeType::Ramp},
                                  {"wave", msg::kWaveShape, ShapeType::Wave},
                                  {"pushes", msg::kPushesShape, ShapeType::Pushes}};
constexpr Choice kPolicyTypes[] = {{"targetTracking", msg::kTargetTracking, PolicyType::TargetTracking},
                                   {"step", msg::kStepScaling, PolicyType::Step},
                                   {"simple", msg::kSimpleScaling, PolicyType::Simple}};
constexpr Choice kComparisons[] = {{">", msg::kAboveSign, Comparison::Above},
                                   {">=", msg::kAtOrAboveSign, Comparison::AtOrAbove},
                                   {"<", msg::kBelowSign, Comparison::Below},
                                   {"<=", msg::kAtOrBelowSign, Comparison::AtOrBelow}};
constexpr Choice kMissingData[] = {{"missing", msg::kTreatAsMissing, MissingData::Missing},
                                   {"ignore", msg::kTreatAsIgnored, MissingData::Ignore},
                                   {"breaching", msg::kTreatAsBreaching, MissingData::Breaching},
                                   {"notBreaching", msg::kTreatAsFine, MissingData::NotBreaching}};
constexpr Choice kAdjustmentTypes[] = {{"ChangeInCapacity", msg::kByCount, AdjustmentType::Change},
                                       {"ExactCapacity", msg::kToCount, AdjustmentType::Exact},
                                       {"PercentChangeInCapacity", msg::kByPercent, AdjustmentType::Percent}};
constexpr Choice kAggregations[] = {{"Average", msg::kAverageOf, Aggregation::Average},
                                    {"Minimum", msg::kLowestOf, Aggregation::Minimum},
                                    {"Maximum", msg::kHighestOf, Aggregation::Maximum}};
constexpr Choice kEventTypes[] = {{"setDesired", msg::kSetDesired, EventType::SetDesired},
                                  {"deployment", msg::kDeployment, EventType::Deployment},
                                  {"suspend", msg::kSuspension, EventType::Suspend},
                                  {"unhealthy", msg::kUnhealthy, EventType::Unhealthy}};
constexpr Choice kEcsProcesses[] = {{"scaleOut", msg::kScaleOut, Process::ScaleOut},
                                    {"scaleIn", msg::kScaleIn, Process::ScaleIn},
                                    {"scheduled", msg::kSchedules, Process::Schedules}};
constexpr Choice kEc2Processes[] = {{"Launch", msg::kLaunchProcess, Process::ScaleOut},
                                    {"Terminate", msg::kTerminateProcess, Process::ScaleIn},
                                    {"ScheduledActions", msg::kScheduledProcess, Process::Schedules},
                                    {"AlarmNotification", msg::kAlarmProcess, Process::Alarms},
                                    {"ReplaceUnhealthy", msg::kReplaceProcess, Process::Replacement}};

constexpr Field kPlatformOfScenario = required(field::kPlatform);
constexpr Field kTitleField = words("title", msg::kScenarioTitle);
constexpr Field kStartsAtField = words("start", msg::kStartsAt);
constexpr Field kDurationField = required(span("durationSeconds", msg::kRunLength, 1, kLongestRunSeconds));
constexpr Field kInitialField = required(count("initial", msg::kInitialCount));
constexpr Field kLeastField = required(count("min", msg::kMinimum));
constexpr Field kMostField = required(count("max", msg::kMaximum));
constexpr Field kLimitsAssumedField{"limitsAssumed", "", msg::kLimitsAreAGuess, Unit::Switch};
constexpr Field kSpreadField = span("startSpreadSeconds", msg::kStartSpread, 0, kHour, 0);
constexpr Field kLaunchRateField = count("launchesPerMinute", msg::kLaunchRate, 1);

constexpr Field kNameField = words("name", msg::kName);
constexpr Field kMetricNameField = required(kNameField);
constexpr Field kKindField = oneOf("kind", msg::kMetricKind, kMetricKinds);
constexpr Field kBaselineField = amount("baseline", msg::kBaseline);
constexpr Field kMetricCeilingField = amount("ceiling", msg::kCeiling, 1);
constexpr Field kHealthyField = amount("healthyAt", msg::kHealthyAt, 1);
constexpr Field kAtZeroField{"reportsAtZero", "", msg::kReportsAtZero, Unit::Switch};

constexpr Field kSpaceField = words("namespace", msg::kName);
constexpr Field kAwsNameField = words("metricName", msg::kName);
constexpr Field kStatisticField = words("statistic", msg::kName);
constexpr Field kResourceLabelField = words("resourceLabel", msg::kName);
constexpr Field kDimensionValueField = required(words("value", msg::kName));

constexpr Field kShapeTypeField = required(oneOf("type", msg::kShape, kShapeTypes));
constexpr Field kBaseField = required(amount("base", msg::kBaseLoad));
constexpr Field kPeakField = required(amount("peak", msg::kPeakLoad));
constexpr Field kLaterLoadField = required(amount("peak", msg::kLaterLoad));
constexpr Field kBeginsField = required(span("atSeconds", msg::kBeginsAfter, 0, kLongestRunSeconds));
constexpr Field kPeaksField = span("atSeconds", msg::kPeaksAfter, 0, kLongestRunSeconds, kDay / 2);
constexpr Field kLastsField = required(span("lastsSeconds", msg::kLasts, 1, kLongestRunSeconds));
constexpr Field kEveryField = span("everySeconds", msg::kRepeatsEvery, kMinute, kLongestRunSeconds, kDay);

constexpr Field kPointTimeField = required(span("atSeconds", msg::kAfter, 0, kLongestRunSeconds));
constexpr Field kPointValueField{"value", "", msg::kPointValue, Unit::Amount, 0, kMostAmount, kMissing};

constexpr Field kPolicyTypeField = required(oneOf("type", msg::kType, kPolicyTypes));
constexpr Field kWatchedField = required(words("metric", msg::kMetric));
constexpr Field kPolicyTargetField = required(field::kTarget);
constexpr Field kNoScaleInField{"disableScaleIn", "", msg::kDisableScaleIn, Unit::Switch};
constexpr Field kWarmupField = span("warmupSeconds", msg::kWarmup, 0, kDay);
constexpr Field kCooldownField = span("cooldownSeconds", msg::kCooldown, 0, kDay);
constexpr Field kAdjustmentTypeField = oneOf("adjustmentType", msg::kAdjustmentType, kAdjustmentTypes);
constexpr Field kAdjustmentField = required(count("adjustment", msg::kAdjustment, -kMostTasks));
constexpr Field kMagnitudeField = count("minAdjustmentMagnitude", msg::kLeastMagnitude, 1);
constexpr Field kAggregationField = oneOf("metricAggregationType", msg::kAggregation, kAggregations);
constexpr Field kComparisonField = required(oneOf("comparison", msg::kComparison, kComparisons));
constexpr Field kThresholdField = required(amount("threshold", msg::kThreshold));
constexpr Field kAlarmPeriodField = span("periodSeconds", msg::kAlarmPeriod, kHighResolutionSeconds, kDay, kMinute);
constexpr Field kPeriodsField{"evaluationPeriods", "", msg::kEvaluationPeriods, Unit::Whole, 1, kMostDatapoints, 1};
constexpr Field kToAlarmField{"datapointsToAlarm", "", msg::kDatapointsToAlarm, Unit::Whole, 1, kMostDatapoints};
constexpr Field kMissingDataField = oneOf("treatMissingData", msg::kMissingData, kMissingData);
constexpr Field kLowerField = amount("lower", msg::kLowerBound, -kMostAmount);
constexpr Field kUpperField = amount("upper", msg::kUpperBound, -kMostAmount);

constexpr Field kExpressionField = required(words("schedule", msg::kWhen));
constexpr Field kZoneField = words("timeZone", msg::kTimeZone);
constexpr Field kNewMinField = count("min", msg::kMinimum);
constexpr Field kNewMaxField = count("max", msg::kMaximum);
constexpr Field kNewDesiredField = count("desired", msg::kDesiredCount);
constexpr Field kNotBeforeField = words("startTime", msg::kNotBefore);
constexpr Field kNotAfterField = words("endTime", msg::kNotAfter);

constexpr Field kEventTypeField = required(oneOf("type", msg::kType, kEventTypes));
constexpr Field kSetCountField = required(count("count", msg::kDesiredCount));
constexpr Field kFailingField{"count", "", msg::kInstancesFailing, Unit::Whole, 1, kMostTasks, 1};
constexpr Field kHonorField{"honorCooldown", "", msg::kHonorCooldown, Unit::Switch};
constexpr Field kSuspendedForField = span("durationSeconds", msg::kLasts, 1, kLongestRunSeconds);
constexpr Field kDeploysForField = required(kSuspendedForField);
constexpr Field kEcsProcessField = required(oneOf("process", msg::kSuspends, kEcsProcesses));
constexpr Field kEc2ProcessField = required(oneOf("process", msg::kSuspends, kEc2Processes));

}  // namespace

Inputs ownInputsOf(Scenario& scenario) {
  return {{kPlatformOfScenario, scenario.platform},
          {kTitleField, scenario.title},
          {kStartsAtField, scenario.start},
          {kDurationField, scenario.durationSeconds}};
}

Inputs inputsOf(Capacity& capacity) {
  return {{kInitialField, capacity.initial},
          {kLeastField, capacity.min},
          {kMostField, capacity.max},
          {kLimitsAssumedField, capacity.limitsAssumed}};
}

Assumptions assumptionsOf(Capacity& capacity, Platform platform) {
  Assumptions assumptions = timingAssumptions(capacity.timing, platform);
  assumptions.push_back({{kSpreadField, capacity.startSpreadSeconds}, Evidence::Assumed, msg::kStartSpreadSource});
  if (platform == Platform::Ecs) {
    assumptions.push_back({{kLaunchRateField, capacity.launchesPerMinute, kDefaultLaunchesPerMinute},
                           Evidence::Documented,
                           msg::kLaunchRateSource});
  }
  return assumptions;
}

Inputs inputsOf(Metric& metric, const Scenario& scenario) {
  Inputs inputs{{kMetricNameField, metric.name}, {kKindField, metric.kind}, {kMetricCeilingField, metric.ceiling}};
  if (metric.kind == MetricKind::Shared) {
    const Metric unset{.name = metric.name, .ceiling = metric.ceiling};
    append(inputs, {{kBaselineField, metric.baseline},
                    {kHealthyField, metric.healthyAt, healthyLevel(scenario, unset)},
                    {kAtZeroField, metric.reportsAtZero, reportsAtZero(unset)}});
  }
  inputs.emplace_back(periodField(scenario.platform), metric.periodSeconds, scenario.model.periodSeconds);
  return inputs;
}

Inputs inputsOf(MetricSource& source) {
  return {{kSpaceField, source.space},
          {kAwsNameField, source.metricName},
          {kStatisticField, source.statistic},
          {kResourceLabelField, source.resourceLabel}};
}

Inputs inputsOf(Dimension& dimension) {
  return {{kMetricNameField, dimension.name}, {kDimensionValueField, dimension.value}};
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

Inputs inputsOf(Point& point) { return {{kPointTimeField, point.atSeconds}, {kPointValueField, point.value}}; }

Inputs inputsOf(Policy& policy, const Scenario& scenario) {
  const bool ecs = scenario.platform == Platform::Ecs;
  Inputs inputs{{kPolicyTypeField, policy.type}, {kNameField, policy.name}};
  if (policy.tracks()) {
    append(inputs, {{kWatchedField, policy.metric}, {kPolicyTargetField, policy.target}});
    if (ecs)
      append(inputs, {{field::kScaleOutCooldown, policy.scaleOutCooldownSeconds},
                      {field::kScaleInCooldown, policy.scaleInCooldownSeconds}});
    inputs.emplace_back(kNoScaleInField, policy.disableScaleIn);
  } else {
    inputs.emplace_back(kAdjustmentTypeField, policy.adjustmentType);
    if (policy.type == PolicyType::Simple) inputs.emplace_back(kAdjustmentField, policy.adjustment);
    if (policy.type == PolicyType::Step) inputs.emplace_back(kAggregationField, policy.aggregation);
    inputs.emplace_back(kMagnitudeField, policy.minAdjustmentMagnitude);
    if (ecs || policy.type == PolicyType::Simple)
      inputs.emplace_back(kCooldownField, policy.cooldownSeconds, simpleCooldownSeconds({}, scenario.group));
  }
  if (!ecs && policy.type != PolicyType::Simple)
    inputs.emplace_back(kWarmupField, policy.warmupSeconds, warmupSecondsOf({}, scenario.group));
  return inputs;
}

Inputs alarmInputsOf(Policy& policy) {
  AlarmSettings& alarm = policy.alarm;
  return {{kWatchedField, policy.metric},
          {kComparisonField, alarm.comparison},
          {kThresholdField, alarm.threshold},
          {kAlarmPeriodField, alarm.periodSeconds},
          {kPeriodsField, alarm.evaluationPeriods},
          {kToAlarmField, alarm.datapointsToAlarm, alarm.evaluationPeriods},
          {kMissingDataField, alarm.treatMissingData}};
}

Inputs inputsOf(StepAdjustment& step) {
  return {{kLowerField, step.lower}, {kUpperField, step.upper}, {kAdjustmentField, step.adjustment}};
}

Inputs inputsOf(Schedule& schedule, Platform platform) {
  Inputs inputs{{kNameField, schedule.name},
                {kExpressionField, schedule.expression},
                {kZoneField, schedule.timeZone},
                {kNewMinField, schedule.min},
                {kNewMaxField, schedule.max}};
  if (platform == Platform::Ec2) inputs.emplace_back(kNewDesiredField, schedule.desired);
  append(inputs, {{kNotBeforeField, schedule.startTime}, {kNotAfterField, schedule.endTime}});
  return inputs;
}

Inputs inputsOf(ScenarioEvent& event, Platform platform) {
  const bool ecs = platform == Platform::Ecs;
  Inputs inputs{{kEventTypeField, event.type}, {kBeginsField, event.atSeconds}};
  switch (event.type) {
    case EventType::SetDesired:
      inputs.emplace_back(kSetCountField, event.count);
      if (!ecs) inputs.emplace_back(kHonorField, event.honorCooldown);
      break;
    case EventType::Deployment: inputs.emplace_back(kDeploysForField, event.durationSeconds); break;
    case EventType::Suspend:
      append(inputs,
             {{ecs ? kEcsProcessField : kEc2ProcessField, event.process}, {kSuspendedForField, event.durationSeconds}});
      break;
    case EventType::Unhealthy: inputs.emplace_back(kFailingField, event.count); break;
  }
  return inputs;
}

Assumptions assumptionsOf(ModelSettings& model, Platform platform) {
  Assumptions assumptions = alarmAssumptions(model, platform);
  for (const Assumption& each : simulationAssumptions(model, platform)) assumptions.push_back(each);
  return assumptions;
}

Inputs allInputsOf(Capacity& capacity, Platform platform) {
  Inputs inputs = inputsOf(capacity);
  append(inputs, inputsOf(assumptionsOf(capacity, platform)));
  return inputs;
}

Inputs allInputsOf(ModelSettings& model, Platform platform) {
  Inputs inputs{{periodField(platform), model.periodSeconds}};
  append(inputs, inputsOf(assumptionsOf(model, platform)));
  return inputs;
}

std::span<const Choice> shapeTypes() { return kShapeTypes; }
std::span<const Choice> policyTypes() { return kPolicyTypes; }
std::span<const Choice> eventTypes() { return kEventTypes; }
std::span<const Choice> processesOf(Platform platform) {
  return (platform == Platform::Ecs ? kEcsProcessField : kEc2ProcessField).choices;
}

bool appliesTo(PolicyType type, Platform platform) { return type != PolicyType::Simple || platform == Platform::Ec2; }
bool appliesTo(EventType type, Platform platform) {
  return type != (platform == Platform::Ecs ? EventType::Unhealthy : EventType::Deployment);
}

std::string itemPlace(std::string_view list, std::size_t index) {
  return std::string(list) + "[" + std::to_string(index) + "]";
}
std::string memberPlace(std::string_view object, std::string_view key) {
  return std::string(object) + (object.empty() ? "" : ".") + std::string(key);
}

}  // namespace scalecalc
