#include "engine/diagnose/abilities.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/scenario/operands.h"
#include "engine/simulation/outcome/mid_job_words.h"
#include "engine/words/catalog/mistakes.h"

namespace scalecalc::rule {
namespace {

// A message in work is not visible, so such a metric reads 0 while the last jobs run.
bool seesOnlyWaitingMessages(const Policy& policy, const Scenario& scenario) {
  bool seesDepth = false;
  for (const std::size_t index : metricsBehind(scenario, metricIndex(scenario, policy.metric))) {
    const Metric& part = scenario.metrics[index];
    if (!part.expression.empty()) continue;
    const auto reads = part.reads ? part.reads : readsOf(part.source);
    if (reads != Reads::QueueDepth && reads != Reads::RunningCount) return false;
    seesDepth = seesDepth || reads == Reads::QueueDepth;
  }
  return seesDepth;
}

Diagnostics busyWorkersOfSettings(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  const std::vector<Policy>& policies = scenario.scaling.policies;
  if (scenario.scaling.limits.min > 0 || subject.protectsWorkers || !canScaleIn(subject)) return {};
  // Target tracking removes nothing until all its policies agree.
  const bool hasOtherVote = std::ranges::any_of(policies, [&](const Policy& each) {
    return each.tracks() && scalesIn(each) && !seesOnlyWaitingMessages(each, scenario);
  });
  const auto emptying = std::ranges::find_if(policies, [&](const Policy& each) {
    return reachOf(each, scenario).removes && seesOnlyWaitingMessages(each, scenario) &&
           !(each.tracks() && hasOtherVote);
  });
  if (emptying == policies.end()) return {};
  return {Found(msg::kEmptiesOnVisible(policyName(*emptying)), msg::kFixCountInFlight, {.kind = Probe::Kind::Drop})
              .atAlarmOf(*emptying)};
}

Diagnostics busyWorkersOfRun(RunReview& review) {
  const Summary& summary = review.outcome.run.summary;
  if (!summary.firstStoppedInMidJobSeconds) return {};
  const Stretch first = stretchAt({.atSeconds = *summary.firstStoppedInMidJobSeconds});
  return {Found(midJobText(summary), Fix{midJobCures(*review.scenario.traffic)},
                review.occurrenceOf(first, RunReview::Harm::Shortage))};
}

}  // namespace

constexpr Rule kStopsBusyWorkers{.id = "stops-busy-workers",
                                 .title = msg::kRuleStopsBusyWorkers,
                                 .needs = Rule::Needs::Alarms,
                                 .ofSettings = busyWorkersOfSettings,
                                 .ofRun = busyWorkersOfRun};

}  // namespace scalecalc::rule
