#include "engine/change/remedy.h"

#include "engine/base/arithmetic.h"

namespace scalecalc {
namespace {

int leadingPolicyOf(const Outcome& outcome) {
  const Scenario& scenario = outcome.scenario;
  int leading = -1;
  Count mostNeeded = -1;
  for (int i = 0; i < std::ssize(scenario.scaling.policies); ++i) {
    const Policy& policy = scenario.scaling.policies[i];
    const auto perTask = healthyLoadPerTask(scenario, metricOf(scenario, policy));
    if (!policy.tracks() || !perTask) continue;
    const Count needed = peakOf(outcome.workload.loads[metricIndex(scenario, policy.metric)]) / *perTask;
    if (needed <= mostNeeded) continue;
    mostNeeded = needed;
    leading = i;
  }
  return leading;
}

}  // namespace

Today::Today(const Outcome& run, bool recurs)
    : outcome(run), scenario(run.scenario), spikes(spikesOf(run)), leadingPolicy(leadingPolicyOf(run)) {
  // A schedule needs a date and a zone.
  if (!typedInstant(scenario.start)) return;
  dailySpikes = dailyAmong(spikes, run, recurs);
  dailyShortages = dailyAmong(shortagesOf(run), run, recurs);
}

bool Today::mayMoveLimits() const { return !scenario.scaling.limits.assumed && windowLimitsCaution(scenario).empty(); }

bool Today::hasRoomForSchedules(std::size_t more) const {
  // Two remedies may each add that many.
  return scenario.scaling.schedules.size() + 2 * more <= kMostSchedules;
}

ChangeEffect effectOf(const Change& change, const Scenario& today) {
  const Remedy& remedy = *change.remedy;
  return remedy.goesOpposite != nullptr && remedy.goesOpposite(change, today) ? ChangeEffect::TakesHeadroom
                                                                              : remedy.effect;
}

Changes changesOf(const Remedy& remedy, std::span<const std::int64_t> values, int policy) {
  Changes changes;
  for (const std::int64_t value : values) {
    if (!std::ranges::contains(changes, value, &Change::value))
      changes.push_back({.remedy = &remedy, .value = value, .policy = policy});
  }
  return changes;
}

Micro roundTarget(Micro target) {
  Micro grain = 1;
  while (grain * 100 <= target) grain *= 10;
  return std::clamp<Micro>(roundTo(target, grain), 1, kMostAmount);
}

}  // namespace scalecalc
