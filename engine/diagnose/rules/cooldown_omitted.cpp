#include <set>

#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

Diagnostics cooldownsOmitted(const Subject& subject) {
  Diagnostics findings;
  std::set<std::string> told;
  for (const Policy& policy : subject.scenario.scaling.policies) {
    std::vector<Text> settings;
    for (const auto& [name, setting] : subject.omittedCooldowns) {
      if (name == policy.name && (setting != "scale_in_cooldown" || scalesIn(policy))) settings.emplace_back(setting);
    }
    if (settings.empty() || !told.insert(policy.name).second) continue;
    const Probe probe{.kind = scalesOut(policy) ? Probe::Kind::Rise : Probe::Kind::Drop};
    findings.push_back(
        Found(msg::kFoundZeroCooldown(policyName(policy)), msg::kFixWriteCooldown(listed(settings)), probe).at(policy));
  }
  return findings;
}

// A scenario does not say whether its 0 was meant.
Diagnostics zeroCooldowns(RunReview& review) {
  Diagnostics findings;
  for (const Policy& policy : review.scenario.scaling.policies) {
    const Waits waits = waitsOf(policy, contextOf(review.scenario));
    const bool hasZero = waits.scaleOutCooldownSeconds == 0 || (waits.scaleInCooldownSeconds == 0 && scalesIn(policy));
    if (waits.pacing == Pacing::Cooldowns && !policy.forecasts() && hasZero)
      findings.push_back(Found(msg::kFoundZeroCooldown(policyName(policy)), msg::kFixWriteCooldown(msg::kTheCooldown))
                             .at(policy)
                             .asMild(Severity::Note));
  }
  return findings;
}

void writeUsualCooldowns(const Diagnostic& finding, const Subject& subject, WantedSettings& wanted) {
  Resource* policy = wanted.settings.find(Resource::Kind::Policy, finding.place.name);
  for (const auto& [name, setting] : subject.omittedCooldowns) {
    if (policy == nullptr || name != policy->name) continue;
    if (setting == "cooldown")
      put(policy->request["StepScalingPolicyConfiguration"], "Cooldown", kDefaultCooldownSeconds);
    else
      put(policy->request[TargetTracking::configurationKey(wanted.settings.platform)],
          setting == "scale_in_cooldown" ? "ScaleInCooldown" : "ScaleOutCooldown", kDefaultCooldownSeconds);
  }
}

}  // namespace

constexpr Rule kCooldownOmitted{.id = "cooldown-omitted",
                                .title = msg::kRuleCooldownOmitted,
                                .ofSettings = cooldownsOmitted,
                                .ofRun = zeroCooldowns,
                                .mend = writeUsualCooldowns};

}  // namespace scalecalc::rule
