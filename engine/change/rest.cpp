#include "engine/change/rest.h"

#include "engine/change/money.h"
#include "engine/change/stress.h"
#include "engine/change/trial.h"

namespace scalecalc {

Count countForFirstLoad(const Scenario& scenario, const Workload& workload) {
  const std::vector<Policy>& policies = scenario.scaling.policies;
  if (policies.empty()) return scenario.capacity.initial;
  const auto known = std::ranges::find_if(workload.demand, [](const Demand& each) { return each.needed != kMissing; });
  Scenario unlimited = withoutLoad(scenario);
  unlimited.scaling.limits = {.min = 0, .max = kMostTasks};
  unlimited.capacity.initial = known != workload.demand.end() ? known->needed : 0;
  const Count count = restingCountOf(unlimited, workload);
  return std::ranges::any_of(policies, scalesIn) ? count : std::max(count, scenario.capacity.initial);
}

std::optional<std::int64_t> taskSecondsAtRest(const Scenario& settings, Count count, const Range& seconds,
                                              ZoneLookup zones) {
  Scenario timed{.platform = settings.platform, .start = settings.start, .durationSeconds = seconds.high};
  std::ranges::copy_if(settings.scaling.schedules, std::back_inserter(timed.scaling.schedules),
                       [](const Schedule& each) { return !each.expression.starts_with("at("); });
  giveDate(timed);
  const auto agenda = agendaOf(timed, zones);
  if (!agenda) return std::nullopt;

  const bool comesDown = std::ranges::any_of(settings.scaling.policies, scalesIn);
  Limits limits = settings.scaling.limits;
  Count running = std::min(std::max(count, limits.min), limits.max);
  std::int64_t taskSeconds = 0;
  Seconds countedSeconds = seconds.low;
  for (const AgendaItem& item : *agenda) {
    const Seconds atSeconds = std::clamp(item.atSeconds, seconds.low, seconds.high);
    taskSeconds += billedCountAtRest(settings, running) * (atSeconds - std::exchange(countedSeconds, atSeconds));
    const Schedule& schedule = timed.scaling.schedules[item.index];
    limits = {.min = schedule.min.value_or(limits.min), .max = schedule.max.value_or(limits.max)};
    running = std::min(std::max(comesDown ? count : schedule.desired.value_or(running), limits.min), limits.max);
  }
  return taskSeconds + billedCountAtRest(settings, running) * (seconds.high - countedSeconds);
}

std::optional<std::int64_t> taskSecondsAMonthAtRest(const Scenario& settings, Count count, ZoneLookup zones) {
  // The first week only brings it to where the schedules leave it.
  return taskSecondsAtRest(settings, count, {kWeek, 2 * kWeek}, zones).transform([](std::int64_t taskSeconds) {
    return perMonth(taskSeconds, kWeek);
  });
}

}  // namespace scalecalc
