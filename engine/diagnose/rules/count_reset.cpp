#include "engine/diagnose/rules.h"
#include "engine/words/catalog/mistakes.h"

namespace scalecalc::rule {
namespace {

// The harm is a drop, so there is none where nothing takes the count higher.
bool canRiseAbove(Count resetTo, const Subject& subject) {
  const Scaling& scaling = subject.scenario.scaling;
  const bool followsLoad = !scaling.policies.empty() || subject.hasOtherScalers;
  Count highest = followsLoad ? scaling.limits.max : scaling.limits.min;
  for (const Schedule& each : scaling.schedules)
    highest =
        std::max({highest, each.min.value_or(0), each.desired.value_or(0), followsLoad ? each.max.value_or(0) : 0});
  return highest > resetTo;
}

Diagnostics countResets(const Subject& subject) {
  const auto resetTo = subject.scenario.scaling.deployment.resetsCountTo;
  if (!resetTo || (!subject.countBeforePlan && subject.scenario.scaling.limits.assumed) ||
      !canRiseAbove(*resetTo, subject))
    return {};

  const bool isService = traitsOf(subject.scenario.platform).hasScalableTarget;
  Found found(subject.countBeforePlan ? msg::kPlanDropsCount(*subject.countBeforePlan, *resetTo)
                                      : msg::kDeploymentResetsCount(*resetTo),
              isService ? msg::kFixIgnoreCount : msg::kFixLeaveCapacityOut);
  if (isService) found.atDeployment();
  return {found.on(isService ? "desired_count" : "desired_capacity")
              .asMild(subject.countBeforePlan ? Severity::Error : Severity::Warning)};
}

void keepCount(const Diagnostic& /*finding*/, const Subject& /*subject*/, WantedSettings& wanted) {
  wanted.deployment.resetsCountTo.reset();
}

}  // namespace

constexpr Rule kCountReset{.id = "count-reset",
                           .severity = Severity::Error,
                           .title = msg::kRuleCountReset,
                           .ofSettings = countResets,
                           .mend = keepCount,
                           .mendsSafely = true};

}  // namespace scalecalc::rule
