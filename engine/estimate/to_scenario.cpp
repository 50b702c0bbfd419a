#include "engine/estimate/to_scenario.h"

#include "engine/aws/metrics/expression.h"
#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/estimate/overload.h"

namespace scalecalc {
namespace {

Seconds runLengthFor(Seconds lastSeconds) {
  return std::min(roundUpTo(kLeadInSeconds + lastSeconds * 9 / 8 + 15 * kMinute, 30 * kMinute), kLongestRunSeconds);
}

std::string startFor(std::optional<Seconds> changedAtSeconds) {
  return changedAtSeconds ? clockTime(*changedAtSeconds - kLeadInSeconds) : "";
}

Micro totalLoad(Count tasks, Micro each) {
  return std::min(mulDivFloor(std::max<Count>(tasks, 1), each, 1), kMostAmount);
}

// Its load is the one that it has now until it grows, and no scale-in may come first.
void growLoadIn(Scenario& scenario, const Question& question) {
  Metric& metric = scenario.metrics.front();
  metric.shape = {ShapeType::Step, totalLoad(question.tasks, *question.metric), std::min(loadOf(question), kMostAmount),
                  kLeadInSeconds};
  if (question.times > kOne) scenario.scaling.limits.min = question.tasks;
  if (!question.requestsPerSecond || !topsOut(question)) return;
  const Micro later = std::min(mulDivFloor(*question.times, *question.requestsPerSecond, kOne), kMostArrivalsPerSecond);
  scenario.traffic = {.perTaskPerSecond = std::clamp<Micro>(readingOfDatapoint(requestsPerTaskOf(question)), 1,
                                                            kMostArrivalsPerSecond)};
  scenario.traffic->arrivals.shape = {ShapeType::Step, *question.requestsPerSecond, later, kLeadInSeconds};
  metric.shape.reset();
  metric.reads = Reads::Cpu;
}

}  // namespace

Scenario scenarioOf(const Estimate& result) {
  const Question& question = result.question;
  const bool loadIsGone = !question.metric && *question.to < question.tasks;
  const Count goal = question.to.value_or(question.tasks);
  Metric metric{.name = readsAsPercent(question) ? "cpu" : "metric"};
  if (question.metric.value_or(0) <= ceilingOf(question) && question.target < ceilingOf(question))
    metric.ceiling = ceilingOf(question);
  if (question.tasks == 0) metric.reportsAtZero = true;
  const Micro later =
      question.metric ? totalLoad(question.tasks, *question.metric) : totalLoad(goal, loadIsGone ? 0 : question.target);
  metric.shape = {ShapeType::Step, question.tasks == 0 ? 0 : totalLoad(question.tasks, question.target), later,
                  kLeadInSeconds};
  const Count least = std::max(question.min.value_or(loadIsGone ? 0 : 1), goal < question.tasks ? goal : 0);
  const Count most = std::min(maximumOf(question), goal > question.tasks && question.metric ? goal : kMostTasks);
  Scenario scenario{.start = startFor(question.changedAtSeconds),
                    .durationSeconds = runLengthFor(result.steps.empty() ? kHour : result.steps.back().atSeconds),
                    .capacity = {.initial = question.tasks, .timing = question.timing},
                    .scaling = {.limits = {.min = std::min(least, question.tasks), .max = most},
                                .policies = {{.metric = metric.name, .kind = policyOf(question).kind}}},
                    .metrics = {metric},
                    .model = question.model,
                    .pricing = question.pricing};
  if (question.times) growLoadIn(scenario, question);
  scenario.scaling.hosts = hostsOf(question);
  return scenario;
}

Scenario scenarioOf(const GroupEstimate& result) {
  const GroupQuestion& question = result.question;
  const bool out = question.to >= question.instances;
  const Micro level = 50 * kOne;
  // A load under which the alarm stays on all the way.
  const Shape shape{ShapeType::Step, totalLoad(question.instances, level),
                    totalLoad(question.to, out ? 75 * kOne : 25 * kOne), kLeadInSeconds};
  // The first action comes one datapoint and the lag after the load changes.
  const Seconds delaySeconds = kMinute + modelOf(question.model, Platform::Ec2).alarmLagSeconds;
  return {.platform = Platform::Ec2,
          .start = startFor(question.firstActionAtSeconds.transform([&](Seconds at) { return at - delaySeconds; })),
          .durationSeconds = runLengthFor(result.totalSeconds),
          .capacity = {.initial = question.instances, .timing = question.timing},
          .scaling = {.limits = {.min = std::min(question.instances, question.to),
                                 .max = std::max(question.instances, question.to)},
                      .group = question.group,
                      .policies = {{.metric = "cpu", .kind = policyOf(question).kind}}},
          .metrics = {{.name = "cpu",
                       .ceiling = 100 * kOne,
                       .healthyAt = 75 * kOne,
                       .reportsAtZero = question.instances == 0 ? std::optional(true) : std::nullopt,
                       .shape = shape}},
          .model = question.model};
}

}  // namespace scalecalc
