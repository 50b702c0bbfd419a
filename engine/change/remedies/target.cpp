#include "engine/base/text/format.h"
#include "engine/change/remedies.h"
#include "engine/report/narrator.h"
#include "engine/words/catalog/tune.h"

namespace scalecalc::remedy {
namespace {

constexpr int kMostPoliciesTried = 3;
// The model knows nothing of throttling or of running out of memory, so a careful goal does not trust it above this.
constexpr Micro kHighestCarefulUtilisation = 75 * kOne;

Micro targetOf(int policy, const Scenario& scenario) {
  return scenario.scaling.policies[policy].as<TargetTracking>()->target;
}

const Metric& trackedBy(int policy, const Scenario& scenario) {
  return metricOf(scenario, scenario.scaling.policies[policy]);
}

// A metric that says nothing about the need would let any target pass for harmless.
bool showsNeed(const Metric& metric, const Scenario& scenario) {
  return healthyLoadPerTask(scenario, metric) || (scenario.traffic && !metric.hasOwnLoad());
}

// Where a goal for the response time sets the healthy level, no target lies above that.
std::vector<Micro> targetsAround(Micro today, const Metric& metric, bool hasLatencyGoal) {
  const Micro highest = hasLatencyGoal ? metric.healthyAt.value_or(kNever) : kNever;
  std::vector<Micro> targets;
  for (const int tenths : {8, 9, 10, 11, 12, 14}) {
    const Micro target = tenths == 10 ? std::min(today, highest) : roundTarget(std::min(today, highest) / 10 * tenths);
    if (target > highest) break;
    const bool isThin = isUtilisation(metric) && target > today && target >= kThinCpuTarget;
    const bool canBeRead = target > metric.baseline && target < metric.ceiling.value_or(kNever);
    if (target != today && canBeRead && !isThin) targets.push_back(target);
  }
  return targets;
}

Changes targetsWorthTrying(const Today& today) {
  const Scenario& scenario = today.scenario;
  Changes changes;
  for (int i = 0, tried = 0; i < std::ssize(scenario.scaling.policies) && tried < kMostPoliciesTried; ++i) {
    if (!scenario.scaling.policies[i].tracks() || !showsNeed(trackedBy(i, scenario), scenario)) continue;
    ++tried;
    std::ranges::move(
        changesOf(kTarget, targetsAround(targetOf(i, scenario), trackedBy(i, scenario), scenario.hasLatencyGoal()), i),
        std::back_inserter(changes));
  }
  return changes;
}

void setTarget(const Change& change, Scenario& scenario) {
  scenario.scaling.policies[change.policy].as<TargetTracking>()->target = change.value;
}

Text targetWords(const Change& change, const Scenario& today) {
  const Metric& metric = trackedBy(change.policy, today);
  return msg::kTargetOf(excerpt(metric.name), readingText(metric, change.value, 6));
}

bool raisesTarget(const Change& change, const Scenario& today) { return change.value > targetOf(change.policy, today); }

bool isBoldTarget(const Change& change, const Scenario& today) {
  return raisesTarget(change, today) && isUtilisation(trackedBy(change.policy, today)) &&
         change.value > kHighestCarefulUtilisation;
}

}  // namespace

constexpr Remedy kTarget{.name = "target",
                         .title = msg::kTarget,
                         .risk = msg::kRiskLowerTarget,
                         .effect = ChangeEffect::AddsCapacity,
                         .worthTrying = targetsWorthTrying,
                         .apply = setTarget,
                         .words = targetWords,
                         .goesOpposite = raisesTarget,
                         .riskOfOpposite = msg::kRiskTarget,
                         .isBold = isBoldTarget};

}  // namespace scalecalc::remedy
