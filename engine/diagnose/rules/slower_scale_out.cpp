#include "engine/diagnose/changes.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc::rule {

namespace {

Diagnostics checkSlowerScaleOut(const Subject& subject) {
  const ServiceBehaviour& was = subject.before->behaviour;
  const ServiceBehaviour& now = subject.behaviour;
  const bool cutShort = stopsShortAnew(*subject.before, subject);
  // Where the minimum used to carry that load, it is the headroom that has gone.
  if (was.scaleOutSeconds == 0 && !cutShort) return {};
  if (!cutShort && !isAFifthMore(now.scaleOutSeconds, was.scaleOutSeconds)) return {};
  return {
      findingOfChange(subject, scaleOutChange(*subject.before, subject), msg::kFixSlowerOut, surgeProbeOf(was, now))};
}

}  // namespace

constexpr Rule kSlowerScaleOut{.id = "slower-scale-out",
                               .title = msg::kRuleSlowerScaleOut,
                               .needs = Rule::Needs::SettingsBefore,
                               .ofSettings = checkSlowerScaleOut};

}  // namespace scalecalc::rule
