#include "engine/diagnose/changes.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc::rule {

namespace {

Diagnostics checkSlowerScaleIn(const Subject& subject) {
  const ServiceBehaviour& was = subject.before->behaviour;
  const ServiceBehaviour& now = subject.behaviour;
  if (!isAFifthMore(now.scaleInSeconds, was.scaleInSeconds)) return {};
  return {findingOfChange(subject, scaleInChange(*subject.before, subject), msg::kFixSlowerIn, dropProbeOf(was, now))};
}

}  // namespace

constexpr Rule kSlowerScaleIn{.id = "slower-scale-in",
                              .title = msg::kRuleSlowerScaleIn,
                              .needs = Rule::Needs::SettingsBefore,
                              .ofSettings = checkSlowerScaleIn};

}  // namespace scalecalc::rule
