#include "engine/diagnose/changes.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc::rule {

namespace {

Breaches checkSlowerScaleIn(const Subject& subject) {
  const ServiceBehaviour& was = subject.before->behaviour;
  const ServiceBehaviour& now = subject.behaviour;
  if (!isAFifthMore(now.scaleInSeconds, was.scaleInSeconds)) return {};
  return {breachOfChange(subject, scaleInChange(*subject.before, subject), msg::kFixSlowerIn, dropProbeOf(was, now))};
}

}  // namespace

constexpr Rule kSlowerScaleIn{"slower-scale-in", Severity::Warning, msg::kRuleSlowerScaleIn,
                              Rule::Needs::SettingsBefore, checkSlowerScaleIn};

}  // namespace scalecalc::rule
