#include "engine/base/text/format.h"
#include "engine/diagnose/changes.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/mistakes.h"

namespace scalecalc::rule {
namespace {

Diagnostics pastTeamLimits(const Subject& subject) {
  const TeamLimits& limits = subject.teamLimits;
  const ServiceBehaviour& behaviour = subject.behaviour;
  const Scaling& scaling = subject.scenario.scaling;
  // A fixed count has no figures to hold to a limit.
  if (scaling.policies.empty() || scaling.limits.min >= scaling.limits.max) return {};

  Diagnostics findings;
  const auto judge = [&](std::string_view key, bool isLimited, bool isKnown, bool isPast, const Text& message,
                         const Probe& probe) {
    if (isLimited && (!isKnown || isPast))
      findings.push_back(Found(message, msg::kFixTeamLimit, probe)
                             .on(key)
                             .unless(isKnown ? subject.mayHaveMorePolicies : msg::kFigureUnknown(key)));
  };
  const Probe surge = surgeProbeOf(behaviour, behaviour);
  judge("absorbsTimes", limits.absorbsTimes.has_value(), behaviour.absorbsTimes.has_value(),
        behaviour.absorbsTimes < limits.absorbsTimes,
        msg::kAbsorbsTooLittle(decimal(behaviour.absorbsTimes.value_or(0)), decimal(limits.absorbsTimes.value_or(0))),
        surge);
  const Text mostToCatchUp = duration(limits.scaleOutSeconds.value_or(0));
  judge("scaleOutSeconds", limits.scaleOutSeconds.has_value(), behaviour.scaleOutSeconds || behaviour.stopsShort,
        behaviour.stopsShort || behaviour.scaleOutSeconds > limits.scaleOutSeconds,
        behaviour.stopsShort
            ? msg::kNeverCatchesUpInTime(scaling.limits.max, mostToCatchUp)
            : msg::kCatchesUpTooLate(catchUpText(behaviour.scaleOutSeconds.value_or(0)), mostToCatchUp),
        surge);
  judge("scaleInSeconds", limits.scaleInSeconds.has_value(), behaviour.scaleInSeconds.has_value(),
        behaviour.scaleInSeconds > limits.scaleInSeconds,
        msg::kScalesInTooLate(duration(behaviour.scaleInSeconds.value_or(0)),
                              duration(limits.scaleInSeconds.value_or(0))),
        dropProbeOf(behaviour, behaviour));
  return findings;
}

}  // namespace

constexpr Rule kTeamLimit{.id = "team-limit",
                          .severity = Severity::Error,
                          .title = msg::kRuleTeamLimit,
                          .needs = Rule::Needs::Alarms,
                          .ofSettings = pastTeamLimits};

}  // namespace scalecalc::rule
