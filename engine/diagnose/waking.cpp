#include "engine/diagnose/waking.h"

#include "engine/diagnose/abilities.h"
#include "engine/scenario/operands.h"

namespace scalecalc {

bool canWake(const Policy& policy, const Scenario& scenario) {
  if (!canAddFromZero(policy, scenario)) return false;
  const Adjusting* own = policy.adjusting();
  const std::size_t metric = metricIndex(scenario, policy.metric);
  if (staysZeroAtZero(scenario, metric)) return own != nullptr && own->alarm.isBreachedBy(0);
  const bool actsOnSilence = own != nullptr && own->alarm.treatMissingData == MissingData::Breaching &&
                             traitsOf(scenario.platform).actsOnMissingData;
  return actsOnSilence || reportsAtZero(scenario, metric);
}

const Policy* policyAsleepAtZero(const Scenario& scenario) {
  const std::vector<Policy>& policies = scenario.scaling.policies;
  const auto first = std::ranges::find_if(policies, [&](const Policy& each) { return canAddFromZero(each, scenario); });
  if (first == policies.end() ||
      std::ranges::any_of(policies, [&](const Policy& each) { return canWake(each, scenario); }))
    return nullptr;
  return &*first;
}

}  // namespace scalecalc
