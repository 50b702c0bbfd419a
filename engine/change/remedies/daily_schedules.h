#pragma once

#include "engine/change/remedy.h"
#include "engine/scenario/edits.h"

// What the remedies that act at certain times share.
namespace scalecalc::remedy {

// Long enough for the count to have followed, and for a spike's tail to have passed.
inline constexpr Seconds kSettleSeconds = 5 * kMinute;

// Those to go back to after a spike: what today's schedules have set by then, or else the scenario's own.
inline Limits limitsAfter(const Spike& spike, const Scenario& scenario) {
  return {.min = spike.scheduledMinimum.value_or(scenario.scaling.limits.min),
          .max = spike.scheduledMaximum.value_or(scenario.scaling.limits.max)};
}

// A quarter more than is needed after a spike, within the limits.
inline Count countAfter(const Spike& spike, const Limits& limits) {
  return std::clamp(ceilDiv(spike.neededAfter * 5, 4), std::min(limits.min, limits.max), limits.max);
}

// A schedule that runs every day, with the spike's number in its name if the change has several.
inline Schedule& addDaily(const std::string& name, Seconds atSeconds, const Spike& spike, const Change& change,
                          Scenario& scenario) {
  Schedule& schedule = scenario.scaling.schedules.emplace_back(dailyScheduleAt(atSeconds, scenario));
  schedule.name = change.spikes.size() > 1 ? name + "-" + std::to_string(&spike - change.spikes.data() + 1) : name;
  return schedule;
}

// None unless the spikes are there, the limits are known, and a pair of schedules fits for each.
inline Changes timedFor(const std::vector<Spike>& spikes, Changes changes, const Today& today) {
  if (spikes.empty() || !today.mayMoveLimits() || !today.hasRoomForSchedules(2 * spikes.size())) return {};
  for (Change& change : changes) change.spikes = spikes;
  return changes;
}

}  // namespace scalecalc::remedy
