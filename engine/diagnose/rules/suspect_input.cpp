#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/traffic.h"

// What is valid in a scenario, and yet unlikely to be what its writer meant.
namespace scalecalc::rule {
namespace {

Text idleSchedulesOf(const Outcome& outcome) {
  constexpr std::size_t kMostNamed = 3;
  const std::vector<Schedule>& schedules = outcome.scenario.scaling.schedules;
  // A real service's window need not hold each of its schedules.
  if (outcome.scenario.service) return {};
  std::vector<bool> runs(schedules.size());
  for (const AgendaItem& each : outcome.agenda) {
    if (each.kind == AgendaItem::Kind::ScheduleRuns) runs[each.index] = true;
  }
  std::vector<Text> names;
  for (std::size_t i = 0; i < runs.size() && names.size() <= kMostNamed; ++i) {
    if (!runs[i])
      names.push_back(names.size() == kMostNamed ? Text("…") : msg::kScheduleNamed(excerpt(schedules[i].label())));
  }
  return names.empty() ? Text() : msg::kSchedulesIdle(joined(names, ", "));
}

// The key that puts all of a load's movement after the end of the run. Empty if some of it is within.
std::string keyPastTheEnd(const Metric& load, Seconds endSeconds) {
  if (load.shape)
    return load.shape->type != ShapeType::Wave && load.shape->atSeconds >= endSeconds ? "shape.atSeconds" : "";
  return load.points.size() > 1 && load.points[1].atSeconds >= endSeconds ? "points" : "";
}

std::vector<Text> timesPastTheEnd(const Scenario& scenario) {
  std::vector<Text> remarks;
  const auto note = [&](const std::string& place, const std::string& key) {
    if (!key.empty() && !scenario.service)
      remarks.push_back(msg::kAfterTheRun(memberPlace(place, key), duration(scenario.durationSeconds)));
  };
  if (scenario.traffic) note("traffic", keyPastTheEnd(scenario.traffic->arrivals, scenario.durationSeconds));
  for (std::size_t i = 0; i < scenario.metrics.size(); ++i)
    note(itemPlace("metrics", i), keyPastTheEnd(scenario.metrics[i], scenario.durationSeconds));
  const auto late = std::ranges::find_if(
      scenario.events, [&](const ScenarioEvent& each) { return each.atSeconds >= scenario.durationSeconds; });
  if (late != scenario.events.end()) note(itemPlace("events", late - scenario.events.begin()), "atSeconds");
  return remarks;
}

Text loadWrittenAsPercent(const Metric& metric, const Scenario& scenario) {
  const auto load = metric.loadWrittenAsPercent;
  if (!load || *load > 100 * kOne || metric.kind != MetricKind::Shared) return {};
  const bool isStillThere = metric.shape ? metric.shape->base == load || metric.shape->peak == load
                                         : std::ranges::contains(metric.points, *load, &Point::value);
  const Count count = std::max<Count>(scenario.capacity.initial, 1);
  return isStillThere ? msg::kLoadIsNoPercent(excerpt(metric.name), decimal(*load, 2), count, decimal(*load * count, 2))
                      : Text();
}

bool modelLagIsUnused(const Scenario& scenario) {
  const auto hasOtherLag = [&](const Metric& each) {
    return each.lagSeconds && each.lagSeconds != scenario.model.alarmLagSeconds;
  };
  return scenario.model.alarmLagSeconds && !scenario.metrics.empty() &&
         std::ranges::all_of(scenario.metrics, hasOtherLag);
}

bool queueStaysEmpty(const Scenario& scenario) {
  const auto& traffic = scenario.traffic;
  return traffic && traffic->isQueue() && traffic->initialBacklog == 0 && !traffic->arrivals.shape &&
         peakOf(traffic->arrivals.points) == 0;
}

Diagnostics suspectInputs(RunReview& review) {
  const Scenario& scenario = review.scenario;
  const Limits& limits = scenario.scaling.limits;
  std::vector<Text> remarks = timesPastTheEnd(scenario);
  // The zone matters to schedules alone.
  if (!scenario.scaling.schedules.empty() && !startOf(scenario)->utcOffsetSeconds)
    remarks.push_back(msg::kStartReadAsUtc(excerpt(scenario.start)));
  remarks.push_back(idleSchedulesOf(review.outcome));
  if (queueStaysEmpty(scenario)) remarks.emplace_back(msg::kNoMessages);
  if (modelLagIsUnused(scenario)) remarks.emplace_back(msg::kModelLagUnused);
  for (const Metric& metric : scenario.metrics) remarks.push_back(loadWrittenAsPercent(metric, scenario));
  if (scenario.capacity.initial < limits.min || scenario.capacity.initial > limits.max)
    remarks.emplace_back(msg::kStartsOutsideLimits);
  if (isPastQuota(review.outcome.run.summary.peakCount, scenario.platform))
    remarks.push_back(msg::kPastAwsQuota(kAwsMostTasks));

  Diagnostics findings;
  for (const Text& each : remarks) {
    if (!each.empty()) findings.push_back(Found(each, Text()));
  }
  return findings;
}

}  // namespace

constexpr Rule kSuspectInput{.id = "suspect-input", .title = msg::kRuleSuspectInput, .ofRun = suspectInputs};

}  // namespace scalecalc::rule
