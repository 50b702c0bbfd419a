#include "engine/aws/policies/step_scaling.h"

#include <algorithm>

#include "engine/aws/policies/shared_fields.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {

namespace {

constexpr Choice kAggregations[] = {{"Average", msg::kAverageOf, Pick::Mean},
                                    {"Minimum", msg::kLowestOf, Pick::Lowest},
                                    {"Maximum", msg::kHighestOf, Pick::Highest}};
constexpr Field kAggregationField{.key = "metricAggregationType",
                                  .label = msg::kAggregation,
                                  .unit = Unit::Choice,
                                  .byDefault = static_cast<int>(Pick::Mean),
                                  .choices = kAggregations};
constexpr Field kLowerField = amountField("lower", msg::kLowerBound, -kMostAmount);
constexpr Field kUpperField = amountField("upper", msg::kUpperBound, -kMostAmount);

Checked<void> checkSteps(const StepScaling& policy, const std::string& place) {
  if (policy.steps.empty()) return refuse(place, msg::kListEmpty);
  const StepAdjustment* lowest = nullptr;
  const StepAdjustment* highest = nullptr;
  for (std::size_t i = 0; i < policy.steps.size(); ++i) {
    const StepAdjustment& step = policy.steps[i];
    if (!step.lower && !step.upper) return refuse(itemPlace(place, i) + ".lower", msg::kStepOpenBothWays);
    if (step.lower && step.upper && *step.upper <= *step.lower)
      return refuse(itemPlace(place, i) + ".upper", msg::kStepBoundsReversed);
    if (policy.adjustmentType == AdjustmentType::Exact && step.adjustment < 0)
      return refuse(itemPlace(place, i) + ".adjustment", msg::kNegative);
    // They join up exactly if no two start together, and all but one end where another starts.
    const bool followed = step.upper && std::ranges::contains(policy.steps, step.upper, &StepAdjustment::lower);
    const bool preceded = step.lower && std::ranges::contains(policy.steps, step.lower, &StepAdjustment::upper);
    if (std::ranges::count(policy.steps, step.lower, &StepAdjustment::lower) > 1 || (!followed && highest != nullptr) ||
        (!preceded && lowest != nullptr)) {
      return refuse(place, msg::kStepsDoNotJoin);
    }
    if (!followed) highest = &step;
    if (!preceded) lowest = &step;
  }
  if (lowest != nullptr && lowest->lower && *lowest->lower < 0) return refuse(place, msg::kNeedsStepOpenBelow);
  if (highest != nullptr && highest->upper > 0) return refuse(place, msg::kNeedsStepOpenAbove);
  return {};
}

}  // namespace

Inputs inputsOf(StepAdjustment& step) {
  return {{kLowerField, step.lower}, {kUpperField, step.upper}, {field::kAdjustment, step.adjustment}};
}

Inputs StepScaling::inputs(const PolicyContext& context) {
  return {typeInput(),
          {kAggregationField, aggregation},
          magnitudeInput(),
          context.platform == Platform::Ecs ? cooldownInput(cooldownSeconds, context)
                                            : warmupInput(warmupSeconds, context)};
}

Checked<void> StepScaling::check(const Model& model) const {
  return checkAdjusting(model).and_then([&] { return checkSteps(*this, "steps"); });
}

StepScaling StepScaling::like(const Policy& other) {
  const auto [adjusting, adjustment] = adjustingLike(other);
  return {adjusting,
          {adjusting.alarm.isHigh() ? StepAdjustment{0, {}, adjustment} : StepAdjustment{{}, 0, adjustment}}};
}

void StepScaling::addStep() {
  if (steps.empty()) return steps.push_back({0, {}, 1});
  StepAdjustment& last = steps.back();
  const Micro width = std::max(alarm.threshold / 5, kOne);
  const Count adjustment = std::clamp(2 * last.adjustment, -kMostTasks, kMostTasks);
  if (last.lower) {
    last.upper = last.upper.value_or(std::min(*last.lower + width, kMostAmount));
    steps.push_back({last.upper, {}, adjustment});
  } else {
    last.lower = std::max(last.upper.value_or(0) - width, -kMostAmount);
    steps.push_back({{}, last.lower, adjustment});
  }
}

Waits StepScaling::waits(const PolicyContext& context) const {
  if (context.platform == Platform::Ec2) return {Pacing::Warmup, 0, 0, warmupSecondsOf(warmupSeconds, context.group)};
  const Seconds seconds = cooldownSeconds.value_or(kDefaultCooldownSeconds);
  return {Pacing::Cooldowns, seconds, seconds};
}

Text StepScaling::arithmetic(const Reason& reason) const {
  const Count adjustment = adjustmentAt(steps.size() == 1 ? kMissing : reason.metric);
  return arithmeticOf(adjustment == kNoStep ? 0 : adjustment, reason);
}

// Above the threshold a step includes its lower bound, and below it its upper one.
bool StepScaling::canApply(const StepAdjustment& step, const Range& readings) const {
  if (alarm.isHigh()) return step.upper.value_or(1) > 0 && alarm.threshold + step.lower.value_or(0) <= readings.high;
  return step.lower.value_or(-1) < 0 && alarm.threshold + step.upper.value_or(0) >= readings.low;
}

Reach StepScaling::reach(const Bounds& bounds) const {
  Reach whole;
  for (const StepAdjustment& step : steps) {
    const Reach own = canApply(step, bounds.readings) ? reachOfAdjustment(step.adjustment, bounds) : Reach();
    whole = {.adds = whole.adds || own.adds, .removes = whole.removes || own.removes};
  }
  return whole;
}

Json StepScaling::request(Platform platform, const Json& /*metricSpecification*/) const {
  Json configuration = adjustingRequest();
  if (platform == Platform::Ecs) put(configuration, "Cooldown", cooldownSeconds.value_or(kDefaultCooldownSeconds));
  put(configuration, "MetricAggregationType", choiceOf(kAggregations, static_cast<int>(aggregation))->key);
  for (const StepAdjustment& step : steps) {
    Json bounds;
    if (step.lower) put(bounds, "MetricIntervalLowerBound", amountJson(*step.lower));
    if (step.upper) put(bounds, "MetricIntervalUpperBound", amountJson(*step.upper));
    put(bounds, "ScalingAdjustment", step.adjustment);
    push(configuration["StepAdjustments"], bounds);
  }
  if (warmupSeconds) put(configuration, "EstimatedInstanceWarmup", *warmupSeconds);
  return platform == Platform::Ecs ? Json{{"StepScalingPolicyConfiguration", configuration}} : configuration;
}

StepScaling StepScaling::fromRequest(const Json& request, Platform platform) {
  const Json& configuration = platform == Platform::Ecs ? member(request, "StepScalingPolicyConfiguration") : request;
  StepScaling read{adjustingFrom(configuration)};
  if (platform == Platform::Ec2) read.cooldownSeconds.reset();
  read.warmupSeconds = wholeIn(request, "EstimatedInstanceWarmup");
  if (const Choice* given = choiceNamed(kAggregations, textIn(configuration, "MetricAggregationType")))
    read.aggregation = static_cast<Pick>(given->value);
  for (const Json& step : member(configuration, "StepAdjustments")) {
    if (read.steps.size() == kMostSteps) break;
    read.steps.push_back({amountIn(step, "MetricIntervalLowerBound"), amountIn(step, "MetricIntervalUpperBound"),
                          wholeIn(step, "ScalingAdjustment").value_or(0)});
  }
  return read;
}

}  // namespace scalecalc
