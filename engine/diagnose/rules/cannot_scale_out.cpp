#include "engine/base/text/format.h"
#include "engine/diagnose/abilities.h"
#include "engine/diagnose/rules.h"
#include "engine/report/narrator.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

// Why a policy with a high alarm never adds.
Found neverAdds(const Policy& policy, const Scenario& scenario) {
  const Metric& metric = metricOf(scenario, policy);
  const Micro highestReading = readingsOf(policy, scenario).high;
  const auto most = [&] { return readingText(metric, highestReading); };
  const auto because = [](const Text& reason) { return sentences({msg::kNothingAdds, reason}); };
  if (const auto* tracking = policy.as<TargetTracking>(); tracking != nullptr && highestReading != kNever)
    return Found(because(msg::kTargetOutOfReach(policyName(policy), readingText(metric, tracking->target), most())),
                 msg::kFixLowerTarget)
        .on("target_value");
  if (stepsAreOnTheOffSide(policy)) return {because(msg::kStepsOnOffSide(policyName(policy))), msg::kFixStepAbove};
  const bool wouldAddUnbounded =
      reachOf(policy, {.readings = {0, kNever}, .counts = {scenario.scaling.limits.min, scenario.scaling.limits.max}})
          .adds;
  if (wouldAddUnbounded && highestReading != kNever)
    return {because(msg::kStepsOutOfReach(policyName(policy), most())), msg::kFixStepAbove};
  return {msg::kNothingAdds, msg::kFixAddScaleOut};
}

// Equal limits are nearly always meant, except in the change that makes them so.
Severity severityOfEqualLimits(const Subject& subject) {
  const Limits* before = subject.before != nullptr ? &subject.before->scenario.scaling.limits : nullptr;
  return before != nullptr && !before->assumed && before->min < before->max ? Severity::Error : Severity::Warning;
}

// The net beneath the rules: what the settings allow on paper must also happen under a load.
Diagnostics unlessProbeGetsThere(const Subject& subject) {
  const ServiceBehaviour& behaviour = subject.behaviour;
  if (behaviour.scaleOutSeconds || behaviour.reachesMaximum) return {};
  const bool isProbed = !scenarioOf({.kind = Probe::Kind::Surge}, subject.scenario).scaling.policies.empty();
  return {Found().unless(isProbed ? msg::kProbeNeverCatchesUp : msg::kCatchUpNotMeasured)};
}

Diagnostics cannotScaleOut(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  const Scaling& scaling = scenario.scaling;
  const Limits& limits = scaling.limits;
  const auto onlyForecasts = [](const Policy& each) { return each.forecasts() && !each.as<Predictive>()->scales(); };
  if (std::ranges::all_of(scaling.policies, onlyForecasts)) return {};
  const auto opens = [&](const Schedule& each) {
    return each.max > limits.max || each.min.value_or(limits.min) != limits.min;
  };
  if (limits.min == limits.max && std::ranges::none_of(scaling.schedules, opens))
    return {Found(msg::kLimitsAreEqual(limits.max), msg::kFixOpenLimits)
                .on(namesOf(scenario.platform).terraformMaximum)
                .asMild(severityOfEqualLimits(subject))
                .unless(subject.mayHaveMore)};
  if (subject.suspends(Process::ScaleOut) || subject.suspends(Process::Alarms))
    return {Found(msg::kScaleOutSuspended, msg::kFixResume)};
  if (anyPolicyCanAdd(scenario)) return unlessProbeGetsThere(subject);

  const auto meantTo = std::ranges::find_if(scaling.policies, scalesOut);
  if (meantTo != scaling.policies.end())
    return {neverAdds(*meantTo, scenario).at(*meantTo).unless(subject.mayHaveMorePolicies)};
  // Schedules that scale out and a policy that scales in are a design.
  if (anyScheduleRaises(scenario)) return unlessProbeGetsThere(subject);
  return {
      Found(msg::kNothingAdds, msg::kFixAddScaleOut).at(scaling.policies.front()).unless(subject.mayHaveMorePolicies)};
}

}  // namespace

constexpr Rule kCannotScaleOut{.id = "cannot-scale-out",
                               .severity = Severity::Error,
                               .title = msg::kRuleCannotScaleOut,
                               .needs = Rule::Needs::Alarms,
                               .ofSettings = cannotScaleOut};

}  // namespace scalecalc::rule
