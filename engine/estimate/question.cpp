#include "engine/estimate/question.h"

#include <algorithm>

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/questions.h"

namespace scalecalc {
namespace {

constexpr Field kTasksField{
    .key = "tasks", .flag = "tasks", .label = msg::kTasksNow, .most = kMostTasks, .required = true};
constexpr Field kToField{"to", "to", msg::kCountToReach, Unit::Whole, 0, kMostTasks};
constexpr Field kMetricField{"metric", "metric", msg::kMetricNow, Unit::Amount, 0, kMostAmount};
constexpr Field kTimesField{"times", "times", msg::kLoadGrows, Unit::Amount, 1, 1'000 * kOne};
constexpr Field kRequestsField{"requests", "requests", msg::kRequestsNow, Unit::Amount, 1, 1'000'000 * kOne};
constexpr Field kMinField{"min", "min", msg::kMinimum, Unit::Whole, 0, kMostTasks};
constexpr Field kMaxField{"max", "max", msg::kMaximum, Unit::Whole, 0, kMostTasks};
constexpr Field kChangedAtField{"at", "at", msg::kLoadChangedAt, Unit::TimeOfDay};
constexpr Field kCeilingField{"ceiling", "ceiling", msg::kCeiling, Unit::Amount, 1, kMostAmount, 100 * kOne};

// A multiple of a usual load of 1, so that it takes "3x" too.
Input timesInputOf(Question& question) {
  Input input(kTimesField, question.times);
  input.measureAs({.unit = LoadUnit::Times, .usual = kOne, .isShared = false});
  return input;
}

}  // namespace

Inputs ownInputsOf(Question& question) {
  return {{kTasksField, question.tasks},
          {kToField, question.to},
          {kMetricField, question.metric},
          timesInputOf(question),
          {kRequestsField, question.requestsPerSecond},
          {field::kTarget, question.target},
          {kMinField, question.min},
          {kMaxField, question.max},
          {field::kScaleInCooldown, question.scaleInCooldownSeconds},
          {field::kScaleOutCooldown, question.scaleOutCooldownSeconds},
          {kChangedAtField, question.changedAtSeconds},
          {field::kPeriod, question.model.periodSeconds}};
}

Inputs inputsOf(Question& question) {
  Inputs inputs = ownInputsOf(question);
  append(inputs, hostInputsOf(question));
  append(inputs, inputsOf(assumptionsOf(question)));
  append(inputs, inputsOf(question.pricing));
  return inputs;
}

Assumptions assumptionsOf(Question& question) {
  Assumptions assumptions = alarmAssumptions(question.model, Platform::Ecs);
  for (const Assumption& timing : timingAssumptions(question.timing, Platform::Ecs)) assumptions.push_back(timing);
  assumptions.push_back({{kCeilingField, question.ceiling}, Evidence::Documented, msg::kCeilingSource});
  return assumptions;
}

Inputs hostInputsOf(Question& question) {
  return {{field::kTasksPerHost, question.tasksPerHost}, {field::kTargetCapacity, question.targetCapacity}};
}

std::optional<HostSettings> hostsOf(const Question& question) {
  if (!question.tasksPerHost) return std::nullopt;
  HostSettings hosts{.max = kMostTasks,
                     .tasksPerHost = *question.tasksPerHost,
                     .targetCapacity = question.targetCapacity,
                     .placement = Placement::Binpack,
                     .lagSeconds = question.hostsLagSeconds};
  hosts.initial = hosts.restingHostsFor(question.tasks);
  return hosts;
}

Micro ceilingOf(const Question& question) { return question.ceiling.value_or(*kCeilingField.byDefault); }

Count maximumOf(const Question& question) {
  return question.max.value_or(question.times ? std::max(question.tasks, kAwsMostTasks) : kMostTasks);
}

bool topsOut(const Question& question) {
  return question.times && question.metric <= ceilingOf(question) && question.target < ceilingOf(question);
}

Micro loadOf(const Question& question) {
  return mulDivFloor(question.times.value_or(kOne),
                     mulDivFloor(std::max<Count>(question.tasks, 1), *question.metric, 1), kOne);
}

bool readsAsPercent(const Question& question) {
  return std::max(question.target, question.metric.value_or(ceilingOf(question))) <= 100 * kOne;
}

Checked<void> checkQuestion(const Question& question) {
  if (question.times && question.metric.value_or(0) == 0) return refuse(kMetricField.flag, msg::kTimesNeedsMetric);
  if (question.times && question.tasks == 0) return refuse(kTasksField.flag, msg::kTooSmall(1));
  if (question.requestsPerSecond && !question.times) return refuse(kRequestsField.flag, msg::kRequestsNeedTimes);
  if (question.targetCapacity != 100 && !question.tasksPerHost)
    return refuse(field::kTargetCapacity.flag, msg::kNeedsTasksPerHost);
  if (question.tasksPerHost && !question.times) return refuse(field::kTasksPerHost.flag, msg::kHostsNeedTimes);
  if (!question.to && !question.metric) return refuse(kToField.flag, msg::kNeedsGoalOrMetric);
  if (question.min && question.max && *question.min > *question.max) {
    return refuse(kMinField.flag, msg::kAboveMaximum(*question.max));
  }
  if (question.min > question.tasks) return refuse(kMinField.flag, msg::kMinimumAboveCount(question.tasks));
  if (question.max && *question.max < question.tasks)
    return refuse(kMaxField.flag, msg::kMaximumBelowCount(question.tasks));
  return checkPricingFlags(question.pricing);
}

Settings settingsOf(Question question) {
  question.pricing = withListPriceSaved(question.pricing);
  return givenSettings(inputsOf(question));
}

std::vector<Problem> applySettings(Question& question, const Settings& settings) {
  return applySettings(inputsOf(question), settings, Platform::Ecs);
}

}  // namespace scalecalc
