#include "engine/base/arithmetic.h"
#include "engine/change/money.h"
#include "engine/change/remedies/minimum.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/report/report.h"
#include "engine/words/catalog/money.h"

namespace scalecalc::rule {
namespace {

Fix fixForIdling(RunReview& review) {
  std::vector<Adviser::Suggestion> suggestions;
  for (const Count each :
       review.scenario.scaling.limits.assumed ? std::vector<Count>() : remedy::lowerMinimumsFor(review.outcome))
    suggestions.push_back({{.remedy = &remedy::kMinimum, .value = each}, msg::kAdviseLowerMinimum(each)});
  return review.adviser.firstThatHelps(Adviser::Aim::Idling, suggestions);
}

Diagnostics idleMinimum(RunReview& review) {
  const Scenario& scenario = review.scenario;
  const Summary& summary = review.outcome.run.summary;
  const std::int64_t held = summary.heldByMinimumTaskSeconds;
  const Count tasks = mulDivRound(1, held, scenario.durationSeconds);
  // A smaller share is the price of being ready, and so is any where the service still falls short.
  if (!review.outcome.workload.knowsNeed || 3 * held < summary.taskSeconds || tasks < 2 || hasOutage(summary))
    return {};

  // One that a schedule raised is another rule's.
  if (scenario.scaling.limits.min <= tasks) return {};

  const Text count = taskCount(tasks, scenario.platform);
  const Stretch whole{.longestSeconds = {0, scenario.durationSeconds},
                      .totalSeconds = Ranged(scenario.durationSeconds)};
  Occurrence occurrence = review.occurrenceOf(whole, RunReview::Harm::Any, msg::kMinimumHoldsTooMany(count));
  // No one stretch shows it, and it is no length of time.
  occurrence.longestSeconds = {};
  occurrence.totalSeconds = {};
  return {Found(msg::kMinimumIsIdle(count, roundCostText(perMonth(held, scenario.durationSeconds), scenario)),
                fixForIdling(review), occurrence)};
}

}  // namespace

constexpr Rule kIdleMinimum{.id = "idle-minimum", .title = msg::kRuleIdleMinimum, .ofRun = idleMinimum};

}  // namespace scalecalc::rule
