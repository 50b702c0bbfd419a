#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/diagnose/waking.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc::rule {
namespace {

// The metric reports at a count of 0, but a few messages do not take it past the target.
Diagnostics tooFewToWake(RunReview& review) {
  const Scenario& scenario = review.scenario;
  if (review.outcome.run.queueDemand.empty() || !reachesZero(review.outcome.run) ||
      policyAsleepAtZero(scenario) != nullptr)
    return {};
  const auto stretch = review.stretchOf({Why::AlarmQuiet, Why::BetweenThresholds, Why::ScaleInDisabled,
                                         Why::LowAlarmFilling, Why::NoStepApplies, Why::AtMinimum},
                                        isNeededAtZero);
  if (!stretch || !isLasting(*stretch)) return {};

  std::vector<Adviser::Suggestion> cures{{{.remedy = &remedy::kMinimum, .value = 1}, msg::kAdviseMinimumOfOne}};
  if (scenario.metrics.size() < kMostMetrics && scenario.scaling.policies.size() < kMostPolicies)
    cures.insert(cures.begin(), {{.remedy = &remedy::kWakeOnDepth}, msg::kAdviseWakeOnOne});
  return {Found(msg::kFoundTooFewToWake(lengthOf(*stretch), review.narrator.explain(stretch->example)),
                review.adviser.firstThatHelps(Adviser::Aim::Shortage, cures),
                review.occurrenceOf(*stretch, RunReview::Harm::Shortage))};
}

}  // namespace

constexpr Rule kTooFewToWake{.id = "too-few-to-wake", .title = msg::kRuleTooFewToWake, .ofRun = tooFewToWake};

}  // namespace scalecalc::rule
