#include <set>

#include "engine/diagnose/rules.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {

namespace {

Breaches checkCooldownOmitted(const Subject& subject) {
  Breaches breaches;
  std::set<std::string> told;
  for (const Policy& policy : subject.scenario.scaling.policies) {
    std::vector<Text> settings;
    for (const auto& [name, setting] : subject.omittedCooldowns) {
      if (name == policy.name && (setting != "scale_in_cooldown" || scalesIn(policy))) settings.emplace_back(setting);
    }
    if (settings.empty() || !told.insert(policy.name).second) continue;
    breaches.push_back(Breach{msg::kFoundZeroCooldown(policyName(policy)),
                              msg::kFixWriteCooldown(listed(settings)),
                              {scalesOut(policy) ? Probe::Kind::Rise : Probe::Kind::Drop}}
                           .at(policy));
  }
  return breaches;
}

}  // namespace

bool hasZeroCooldown(const Scenario& scenario, const Policy& policy) {
  const Waits waits = waitsOf(policy, contextOf(scenario));
  return waits.pacing == Pacing::Cooldowns &&
         (waits.scaleOutCooldownSeconds == 0 || (waits.scaleInCooldownSeconds == 0 && scalesIn(policy)));
}

constexpr Rule kCooldownOmitted{"cooldown-omitted", Severity::Warning, msg::kRuleCooldownOmitted, Rule::Needs::Nothing,
                                checkCooldownOmitted};

}  // namespace scalecalc::rule
