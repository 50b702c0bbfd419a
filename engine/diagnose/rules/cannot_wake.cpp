#include "engine/base/text/format.h"
#include "engine/change/remedies/fill_at_zero.h"
#include "engine/diagnose/abilities.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/diagnose/waking.h"
#include "engine/scenario/operands.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc::rule {
namespace {

// Only its publisher knows whether a custom metric goes on when nothing runs.
bool isWhollyOfAws(const Policy& policy, const Scenario& scenario) {
  return std::ranges::all_of(metricsBehind(scenario, metricIndex(scenario, policy.metric)), [&](std::size_t index) {
    const Metric& metric = scenario.metrics[index];
    return !metric.expression.empty() || isPublishedByAws(identityOf(metric, scenario.platform));
  });
}

bool canReachZero(const Scenario& scenario) {
  const Limits& limits = scenario.scaling.limits;
  return limits.min == 0 && limits.max > 0 && !anyScheduleRaises(scenario) && anyPolicyCanRemove(scenario);
}

Found asleepFinding(const Policy& asleep, const Scenario& scenario) {
  const bool readsZero = staysZeroAtZero(scenario, metricIndex(scenario, asleep.metric));
  const std::string filled = remedy::filledExpressionFor(asleep, scenario);
  return Found((readsZero ? msg::kFoundStaysZero : msg::kFoundCannotWake)(excerpt(asleep.metric)),
               filled.empty() ? Text(msg::kAdviseWake) : msg::kAdviseFill(filled))
      .on(namesOf(scenario.platform).terraformMinimum);
}

Diagnostics cannotWakeOfSettings(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  if (!canReachZero(scenario)) return {};
  Diagnostics unknown;
  for (const Policy& policy : scenario.scaling.policies) {
    if (!canAddFromZero(policy, scenario)) continue;
    if (!isWhollyOfAws(policy, scenario))
      unknown = {Found().at(policy).unless(msg::kUnknownAtZero(excerpt(policy.metric)))};
    else if (canWake(policy, scenario))
      return {};
  }
  const Policy* asleep = policyAsleepAtZero(scenario);
  if (!unknown.empty() || asleep == nullptr) return unknown;
  return {asleepFinding(*asleep, scenario).unless(subject.mayHaveMorePolicies)};
}

// Under a backlog, a metric that reads 0 leaves the alarms quiet. Otherwise it is silence that keeps the count there.
std::optional<Stretch> stretchAtZero(RunReview& review) {
  if (review.outcome.run.queueDemand.empty()) return review.stretchOf({Why::NoData}, isNeededAtZero);
  return review.stretchOf({Why::NoData, Why::AlarmQuiet, Why::BetweenThresholds, Why::ScaleInDisabled,
                           Why::LowAlarmFilling, Why::NoStepApplies, Why::AtMinimum},
                          isNeededAtZero);
}

// A scenario says whether each of its metrics reports at 0, so nothing is in doubt.
Diagnostics cannotWakeOfRun(RunReview& review) {
  const Scenario& scenario = review.scenario;
  if (scenario.scaling.limits.min > 0 && !reachesZero(review.outcome.run)) return {};
  const Policy* asleep = policyAsleepAtZero(scenario);
  if (asleep == nullptr) return {};
  Diagnostic finding = asleepFinding(*asleep, scenario);
  const auto stuck = reachesZero(review.outcome.run) ? stretchAtZero(review) : std::nullopt;
  if (!stuck) return canReachZero(scenario) ? Diagnostics{finding} : Diagnostics();

  std::vector<Adviser::Suggestion> cures{{{.remedy = &remedy::kMinimum, .value = 1}, msg::kAdviseWake}};
  if (!remedy::filledExpressionFor(*asleep, scenario).empty())
    cures.insert(cures.begin(), {{.remedy = &remedy::kFillAtZero,
                                  .policy = static_cast<int>(asleep - scenario.scaling.policies.data())},
                                 finding.fix.advice});
  finding.fix = review.adviser.firstThatHelps(Adviser::Aim::Shortage, cures);
  finding.occurrence = review.occurrenceOf(*stuck, RunReview::Harm::Shortage,
                                           msg::kStuckFor(review.narrator.count(0), lengthOf(*stuck)));
  return {finding};
}

}  // namespace

constexpr Rule kCannotWake{.id = "cannot-wake",
                           .severity = Severity::Error,
                           .title = msg::kRuleCannotWake,
                           .needs = Rule::Needs::Alarms,
                           .ofSettings = cannotWakeOfSettings,
                           .ofRun = cannotWakeOfRun};

}  // namespace scalecalc::rule
