#include "engine/diagnose/slips.h"

#include <algorithm>

#include "engine/diagnose/abilities.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/traffic.h"
#include "engine/base/text/format.h"

namespace scalecalc {
namespace {

constexpr std::size_t kMostSchedulesNamed = 3;

Text idleSchedules(const Scenario& scenario, const Agenda& agenda) {
  std::vector<bool> runs(scenario.scaling.schedules.size());
  for (const Appointment& each : agenda) {
    if (each.kind == Appointment::Kind::ScheduleRuns) runs[each.index] = true;
  }
  std::vector<Text> names;
  for (std::size_t i = 0; i < runs.size() && names.size() <= kMostSchedulesNamed; ++i) {
    const Schedule& schedule = scenario.scaling.schedules[i];
    if (runs[i]) continue;
    names.push_back(names.size() == kMostSchedulesNamed
                        ? Text("…")
                        : msg::kScheduleNamed(excerpt(schedule.name.empty() ? schedule.expression : schedule.name)));
  }
  return names.empty() ? Text() : msg::kSchedulesIdle(joined(names, ", "));
}

bool hasLoad(const Metric& metric, Micro load) {
  return metric.shape ? metric.shape->base == load || metric.shape->peak == load
                      : std::ranges::contains(metric.points, load, &Point::value);
}

}  // namespace

std::vector<Text> slipsOf(const Scenario& scenario, const Agenda& agenda) {
  std::vector<Text> slips;
  // The zone matters to schedules alone.
  if (!scenario.scaling.schedules.empty() && !startOf(scenario)->utcOffsetSeconds)
    slips.push_back(msg::kStartReadAsUtc(excerpt(scenario.start)));
  // A real service's window need not hold each of its schedules.
  if (const Text idle = idleSchedules(scenario, agenda); !idle.empty() && !scenario.service) slips.push_back(idle);
  for (const Policy& policy : scenario.scaling.policies) {
    if (stepsAreOnTheOffSide(policy)) slips.push_back(msg::kStepsOnOffSide(policyName(policy)));
  }
  for (const Breach& each : rule::kThinHeadroom.check({scenario})) slips.push_back(each.message);
  if (const auto& traffic = scenario.traffic; traffic && traffic->isQueue() && traffic->initialBacklog == 0 &&
                                              !traffic->arrivals.shape && peakOf(traffic->arrivals.points) == 0)
    slips.emplace_back(msg::kNoMessages);
  const auto hasOtherLag = [&](const Metric& each) {
    return each.lagSeconds && each.lagSeconds != scenario.model.alarmLagSeconds;
  };
  if (scenario.model.alarmLagSeconds && !scenario.metrics.empty() && std::ranges::all_of(scenario.metrics, hasOtherLag))
    slips.emplace_back(msg::kModelLagUnused);
  for (const Metric& metric : scenario.metrics) {
    const auto load = metric.loadWrittenAsPercent;
    if (!load || *load > 100 * kOne || metric.kind != MetricKind::Shared || !hasLoad(metric, *load)) continue;
    const Count count = std::max<Count>(scenario.capacity.initial, 1);
    slips.push_back(msg::kLoadIsNoPercent(excerpt(metric.name), decimal(*load, 2), count, decimal(*load * count, 2)));
  }
  return slips;
}

}  // namespace scalecalc
