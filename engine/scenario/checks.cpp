#include "engine/scenario/checks.h"

#include "engine/base/text/format.h"
#include "engine/scenario/fields.h"
#include "engine/scenario/operands.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

Checked<void> checkInstant(const std::string& text, const std::string& place) {
  if (text.empty()) return {};
  const auto instant = typedInstant(text);
  return instant ? Checked<void>() : refuse(place, instant.error());
}

Checked<void> checkLoad(const Metric& metric, const std::string& place) {
  if (metric.shape.has_value() != metric.points.empty()) return refuse(place + ".points", msg::kPointsOrShape);
  if (metric.shape && metric.shape->type == ShapeType::Pushes &&
      metric.shape->lastsSeconds > metric.shape->everySeconds) {
    return refuse(place + ".shape.lastsSeconds", msg::kLongerThanRepeat);
  }
  for (std::size_t i = 1; i < metric.points.size(); ++i) {
    if (metric.points[i].atSeconds <= metric.points[i - 1].atSeconds)
      return refuse(itemPlace(place + ".points", i), msg::kPointsOutOfOrder);
  }
  return {};
}

Checked<void> checkTraffic(const Traffic& traffic) {
  const auto& [shape, points] = std::tie(traffic.arrivals.shape, traffic.arrivals.points);
  if ((shape ? std::max(shape->base, shape->peak) : peakOf(points)) > kMostArrivalsPerSecond)
    return refuse(shape ? "traffic.shape.peak" : "traffic.points",
                  msg::kTooManyArrivals(kMostArrivalsPerSecond / kOne));
  return checkLoad(traffic.arrivals, "traffic");
}

Checked<void> checkMetric(const Scenario& scenario, std::size_t index) {
  const Metric& metric = scenario.metrics[index];
  const std::string place = itemPlace("metrics", index);
  if (metricIndex(scenario, metric.name) != index) return refuse(place + ".name", msg::kNameTaken);
  if (metric.ceiling && metric.baseline >= *metric.ceiling) return refuse(place + ".baseline", msg::kBaselineAtCeiling);
  if (metric.hasOwnLoad()) return checkLoad(metric, place);
  const std::string own = place + (metric.reads ? ".reads" : ".expression");
  if (metric.shape || !metric.points.empty() || (metric.reads && !metric.expression.empty()))
    return refuse(own, msg::kOneSourceOnly);
  if (metric.reads) {
    const auto lack = lackFor(*metric.reads, scenario.traffic);
    return lack ? refuse(own, *lack) : Checked<void>();
  }
  const auto checked = checkExpression(scenario, index);
  return checked ? Checked<void>() : refuse(own, checked.error());
}

Checked<void> checkPolicy(const Scenario& scenario, std::size_t index) {
  const Policy& policy = scenario.scaling.policies[index];
  const std::string place = itemPlace("policies", index);
  if (metricIndex(scenario, policy.metric) == scenario.metrics.size()) {
    std::vector<Text> names;
    names.reserve(scenario.metrics.size());
    for (const Metric& metric : scenario.metrics) names.emplace_back(excerpt(metric.name));
    return refuse(place + (policy.adjusting() == nullptr ? ".metric" : ".alarm.metric"),
                  msg::kNoSuchMetric(excerpt(policy.metric), listed(names)));
  }
  const auto tracksSame = [&](const Policy& other) { return other.tracks() && other.metric == policy.metric; };
  if (policy.tracks() && &*std::ranges::find_if(scenario.scaling.policies, tracksSame) != &policy)
    return refuse(place + ".metric", msg::kTrackedTwice);
  if (const auto* predictive = policy.as<Predictive>();
      predictive != nullptr && std::ranges::adjacent_find(predictive->forecast, std::greater_equal(),
                                                          &Point::atSeconds) != predictive->forecast.end())
    return refuse(place + ".forecast", msg::kPointsOutOfOrder);
  const auto checked = checkPolicy(policy, modelFor(scenario, metricOf(scenario, policy)));
  return checked ? checked : refuse(memberPlace(place, checked.error().place), checked.error().reason);
}

Checked<void> checkSchedule(const Scenario& scenario, std::size_t index) {
  const Schedule& schedule = scenario.scaling.schedules[index];
  const std::string place = itemPlace("schedules", index);
  if (!typedInstant(scenario.start)) return refuse("start", msg::kSchedulesNeedStart);
  if (!schedule.min && !schedule.max && !schedule.desired) return refuse(place + ".min", msg::kScheduleSetsNothing);
  if (schedule.max && schedule.min > schedule.max) return refuse(place + ".min", msg::kAboveMaximum(*schedule.max));
  if (schedule.desired && (schedule.desired < schedule.min || schedule.desired > schedule.max.value_or(kMostTasks)))
    return refuse(place + ".desired", msg::kOutsideGroupLimits);
  return checkInstant(schedule.startTime, place + ".startTime").and_then([&] {
    return checkInstant(schedule.endTime, place + ".endTime");
  });
}

// Each limit alone allows a quick run, but their product does not.
Checked<void> checkWork(const Scenario& scenario) {
  const std::int64_t evaluations = evaluationsIn(scenario);
  if (evaluations <= kMostEvaluations) return {};
  return refuse("durationSeconds", msg::kTooMuchWork(evaluations, kMostEvaluations));
}

}  // namespace

Checked<void> checkScenario(const Scenario& scenario) {
  const Capacity& capacity = scenario.capacity;
  const Limits& limits = scenario.scaling.limits;
  if (limits.min > limits.max) return refuse("capacity.min", msg::kAboveMaximum(limits.max));
  if (traitsOf(scenario.platform).enforcesLimits && (capacity.initial < limits.min || capacity.initial > limits.max))
    return refuse("capacity.initial", msg::kOutsideGroupLimits);
  if (const auto hosted = scenario.scaling.hosts ? checkHosts(*scenario.scaling.hosts) : Checked<void>(); !hosted)
    return refuse(memberPlace("hosts", hosted.error().place), hosted.error().reason);
  if (const auto priced = checkPricing(scenario.pricing); !priced)
    return refuse(memberPlace("pricing", priced.error().place), priced.error().reason);
  Checked<void> checked = startOf(scenario) ? Checked<void>() : checkInstant(scenario.start, "start");
  if (checked && scenario.traffic) checked = checkTraffic(*scenario.traffic);
  for (std::size_t i = 0; checked && i < scenario.metrics.size(); ++i) checked = checkMetric(scenario, i);
  for (std::size_t i = 0; checked && i < scenario.scaling.policies.size(); ++i) checked = checkPolicy(scenario, i);
  for (std::size_t i = 0; checked && i < scenario.scaling.schedules.size(); ++i) checked = checkSchedule(scenario, i);
  return checked ? checkWork(scenario) : checked;
}

std::vector<Text> limitsThatSchedulesUndo(const Scenario& before, const Scenario& after) {
  std::vector<Text> undone;
  const auto add = [&](Count Limits::* limit, std::optional<Count> Schedule::* set, const Message<2>& message) {
    if (before.scaling.limits.assumed || before.scaling.limits.*limit == after.scaling.limits.*limit) return;
    const Schedule* undoing = nullptr;
    for (const Schedule& each : after.scaling.schedules) {
      const bool recurs = !each.expression.starts_with("at(");
      if (!recurs || !(each.*set) || !std::ranges::contains(before.scaling.schedules, each)) continue;
      if (each.*set == after.scaling.limits.*limit) return;
      if (undoing == nullptr || each.*set == before.scaling.limits.*limit) undoing = &each;
    }
    if (undoing != nullptr)
      undone.push_back(message(excerpt(undoing->name.empty() ? undoing->expression : undoing->name), *(undoing->*set)));
  };
  add(&Limits::min, &Schedule::min, msg::kScheduleUndoesMinimum);
  add(&Limits::max, &Schedule::max, msg::kScheduleUndoesMaximum);
  return undone;
}

}  // namespace scalecalc
