#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/scenario/operands.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc::rule {
namespace {

// SQS stops reporting on a queue that has been idle for six hours, and takes up to 15 minutes to start again.
Diagnostics queueAsleep(RunReview& review) {
  const Scenario& scenario = review.scenario;
  const std::vector<Range>& unreported = review.outcome.run.unreportedSeconds;
  const auto dependsOnSqs = [&](const Policy& policy) {
    return std::ranges::any_of(metricsBehind(scenario, metricIndex(scenario, policy.metric)),
                               [&](std::size_t each) { return readsWholeQueue(scenario.metrics[each]); });
  };
  if (unreported.empty() || std::ranges::none_of(scenario.scaling.policies, dependsOnSqs)) return {};

  Seconds totalSeconds = 0;
  for (const Range& each : unreported) totalSeconds += each.width();
  const Range& first = unreported.front();
  const Stretch stretch{.example = {.atSeconds = (first.low + first.high) / 2},
                        .longestSeconds = first,
                        .totalSeconds = Ranged(totalSeconds)};
  const Fix fix = review.adviser.firstThatHelps(Adviser::Aim::Shortage,
                                                {{{.remedy = &remedy::kMinimum, .value = 1}, msg::kAdviseKeepOne}});
  return {Found(msg::kFoundAsleep(lengthOf(stretch)), fix, review.occurrenceOf(stretch, RunReview::Harm::Shortage))};
}

}  // namespace

constexpr Rule kQueueAsleep{.id = "queue-asleep", .title = msg::kRuleQueueAsleep, .ofRun = queueAsleep};

}  // namespace scalecalc::rule
