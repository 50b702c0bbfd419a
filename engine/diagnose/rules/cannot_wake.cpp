#include <algorithm>
#include <map>

#include "engine/diagnose/abilities.h"
#include "engine/diagnose/rules.h"
#include "engine/scenario/operands.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/traffic.h"
#include "engine/base/text/format.h"

namespace scalecalc::rule {

namespace {

bool canWake(const Scenario& scenario, const Policy& policy) {
  const Adjusting* own = policy.adjusting();
  const std::size_t metric = metricIndex(scenario, policy.metric);
  if (staysZeroAtZero(scenario, metric)) return canAdd(policy, {}) && own != nullptr && own->alarm.isBreachedBy(0);
  // An ECS step policy does nothing on an alarm with no datapoints.
  const bool silenceBreaches =
      own != nullptr && own->alarm.treatMissingData == MissingData::Breaching && traitsOf(scenario.platform).actsOnMissingData;
  return canAdd(policy, {}) && (silenceBreaches || reportsAtZero(scenario, metric));
}

// Only its publisher knows whether a custom metric goes on when nothing runs.
bool isWhollyOfAws(const Scenario& scenario, const Policy& policy) {
  return std::ranges::all_of(metricsBehind(scenario, metricIndex(scenario, policy.metric)), [&](std::size_t index) {
    const Metric& metric = scenario.metrics[index];
    return !metric.expression.empty() || isPublishedByAws(identityOf(metric, scenario.platform));
  });
}

Breaches checkCannotWake(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  if (scenario.scaling.limits.min > 0 || scenario.scaling.limits.max == 0 || anyScheduleRaises(scenario)) return {};
  Breaches unknown;
  for (const Policy& policy : scenario.scaling.policies) {
    if (!canAdd(policy, scenario.scaling.limits)) continue;
    if (!isWhollyOfAws(scenario, policy))
      unknown = {Breach().at(policy).unless(msg::kUnknownAtZero(excerpt(policy.metric)))};
    else if (canWake(scenario, policy))
      return {};
  }
  const auto asleep = policyAsleepAtZero(scenario);
  if (!unknown.empty() || !asleep) return unknown;
  const Metric& metric = metricOf(scenario, scenario.scaling.policies[*asleep]);
  return {Breach{whyAsleep(scenario, metric.name), adviceOnWaking(scenario, metric)}
              .on(std::string(namesOf(scenario.platform).terraformMinimum))
              .unless(subject.mayHaveMorePolicies)};
}

}  // namespace

std::optional<int> policyAsleepAtZero(const Scenario& scenario) {
  const auto& policies = scenario.scaling.policies;
  const auto first = std::ranges::find_if(policies, [&](const Policy& each) { return canAdd(each, {}); });
  if (first == policies.end() ||
      std::ranges::any_of(policies, [&](const Policy& each) { return canWake(scenario, each); }))
    return std::nullopt;
  return static_cast<int>(first - policies.begin());
}

Text whyAsleep(const Scenario& scenario, const std::string& metric) {
  return (staysZeroAtZero(scenario, metricIndex(scenario, metric)) ? msg::kFoundStaysZero
                                                                   : msg::kFoundCannotWake)(excerpt(metric));
}

Text adviceOnWaking(const Scenario& scenario, const Metric& metric) {
  std::map<std::optional<Reads>, std::string> names;
  for (const std::size_t each : metricsBehind(scenario, metricIndex(scenario, metric.name))) {
    const Metric& part = scenario.metrics[each];
    names[part.reads ? part.reads : readsOf(part.source)] = part.name;
  }
  if (!names.contains(Reads::QueueDepth) || !names.contains(Reads::RunningCount)) return msg::kAdviseWake;
  return msg::kAdviseFill(names[Reads::QueueDepth], names[Reads::RunningCount]);
}

constexpr Rule kCannotWake{"cannot-wake", Severity::Error, msg::kRuleCannotWake, Rule::Needs::Alarms, checkCannotWake};

}  // namespace scalecalc::rule
