#include "engine/change/remedies/minimum.h"

#include <set>

#include "engine/base/text/format.h"
#include "engine/change/remedies.h"
#include "engine/simulation/summary.h"
#include "engine/words/catalog/tune.h"

namespace scalecalc::remedy {
namespace {

Count leastNeededIn(const Workload& workload) {
  Count least = kMostTasks;
  for (const Demand& demand : workload.demand) {
    if (demand.needed != kMissing) least = std::min(least, demand.needed);
  }
  return least;
}

Changes minimumsWorthTrying(const Today& today) {
  if (!today.mayMoveLimits()) return {};
  const Scaling& scaling = today.scenario.scaling;
  const Count now = scaling.limits.min;
  std::vector<Count> values = lowerMinimumsFor(today.outcome);
  if (std::ranges::any_of(scaling.policies, scalesOut) && now > 1 &&
      std::min(now / 2, leastNeededIn(today.outcome.workload)) <= 1)
    values.insert(values.begin(), 1);
  values.insert(values.end(), {now * 3 / 2, 2 * now});
  // At the maximum, no policy could scale out.
  std::erase_if(values, [&](Count each) { return each == now || each >= scaling.limits.max; });
  return changesOf(kMinimum, values);
}

// A schedule that puts the minimum back would undo the change, so it goes along.
void setMinimum(const Change& change, Scenario& scenario) {
  const Count before = std::exchange(scenario.scaling.limits.min, change.value);
  if (change.value > scenario.capacity.initial) {
    scenario.capacity.initial = change.value;
    restHosts(scenario);
  }
  for (Schedule& each : scenario.scaling.schedules) {
    const bool undoesIt = each.min == before || (each.min > before && each.min < change.value);
    if (undoesIt) each.min = std::min(change.value, each.max.value_or(kMostTasks));
    if (undoesIt && each.desired) each.desired = std::max(each.desired, each.min);
  }
}

Text minimumWords(const Change& change, const Scenario& today) {
  return kMinimum.title + " " + arrow(today.scaling.limits.min, change.value);
}

bool lowersMinimum(const Change& change, const Scenario& today) { return change.value < today.scaling.limits.min; }

bool isBoldMinimum(const Change& change, const Scenario& today) {
  return lowersMinimum(change, today) && change.value < kLeastCarefulCount;
}

}  // namespace

std::vector<Count> lowerMinimumsFor(const Outcome& today) {
  const Scaling& scaling = today.scenario.scaling;
  // With nothing to scale out, the minimum is all that stands against more load.
  if (std::ranges::none_of(scaling.policies, scalesOut)) return {};
  std::set<Count> lower;
  for (const Count each : {leastNeededIn(today.workload), scaling.limits.min / 2, today.run.summary.peakNeeded})
    lower.insert(std::max(each, kLeastCarefulCount));
  return {lower.begin(), lower.lower_bound(scaling.limits.min)};
}

constexpr Remedy kMinimum{.name = "minimum",
                          .title = msg::kMinimum,
                          .risk = msg::kRiskHigherMinimum,
                          .effect = ChangeEffect::AddsCapacity,
                          .worthTrying = minimumsWorthTrying,
                          .apply = setMinimum,
                          .words = minimumWords,
                          .goesOpposite = lowersMinimum,
                          .riskOfOpposite = msg::kRiskMinimum,
                          .isBold = isBoldMinimum};

}  // namespace scalecalc::remedy
