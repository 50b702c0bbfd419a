#include "engine/diagnose/behaviour.h"
#include "engine/diagnose/changes.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc::rule {

namespace {

Diagnostics checkSlowerScaleIn(const Subject& subject) {
  const ServiceBehaviour& was = subject.before->behaviour;
  const ServiceBehaviour& now = subject.behaviour;
  // From a higher maximum, or to a lower minimum, the way down is longer though no step is slower.
  const Limits& limits = subject.scenario.scaling.limits;
  const Limits& limitsBefore = subject.before->scenario.scaling.limits;
  Scenario onSameWay = subject.scenario;
  onSameWay.scaling.limits = limitsBefore;
  const auto seconds = limits == limitsBefore ? now.scaleInSeconds : behaviourOf(onSameWay).scaleInSeconds;
  if (!isAFifthMore(seconds, was.scaleInSeconds) || !isAFifthMore(now.scaleInSeconds, was.scaleInSeconds)) return {};
  return {findingOfChange(subject, scaleInChange(*subject.before, subject), msg::kFixSlowerIn, dropProbeOf(was, now))};
}

}  // namespace

constexpr Rule kSlowerScaleIn{.id = "slower-scale-in",
                              .title = msg::kRuleSlowerScaleIn,
                              .needs = Rule::Needs::SettingsBefore,
                              .ofSettings = checkSlowerScaleIn};

}  // namespace scalecalc::rule
