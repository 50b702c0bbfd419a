#include <algorithm>

#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc::rule {

namespace {

Diagnostics checkMemoryHoldsScaleIn(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  for (const Policy& policy : scenario.scaling.policies) {
    const Metric& metric = metricOf(scenario, policy);
    if (!policy.tracks() || !scalesIn(policy) || !behaviourOf(identityOf(metric, scenario.platform)).hasBaseline)
      continue;
    const Micro lowThreshold = alarmOf(policy, AlarmRole::Low, modelFor(scenario, metric)).settings.threshold;
    const bool alone = std::ranges::count_if(scenario.scaling.policies, scalesIn) == 1;
    return {Found{msg::kMemoryVotes(policyName(policy), percent(lowThreshold)),
                  alone ? msg::kFixScaleInOnLoad : msg::kFixMemoryOutOnly,
                  {.kind = Probe::Kind::MemoryStays, .metric = metric.name}}
                .at(policy)};
  }
  return {};
}

}  // namespace

constexpr Rule kMemoryHoldsScaleIn{.id = "memory-holds-scale-in",
                                   .severity = Severity::Note,
                                   .title = msg::kRuleMemoryHoldsScaleIn,
                                   .ofSettings = checkMemoryHoldsScaleIn};

}  // namespace scalecalc::rule
