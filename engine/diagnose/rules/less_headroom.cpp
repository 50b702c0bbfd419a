#include "engine/diagnose/changes.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc::rule {

namespace {

Diagnostics checkLessHeadroom(const Subject& subject) {
  const ServiceBehaviour& was = subject.before->behaviour;
  const ServiceBehaviour& now = subject.behaviour;
  // Each is rounded to a millionth, which must not decide a change of exactly a fifth.
  if (!was.absorbsTimes || !now.absorbsTimes || 5 * (*now.absorbsTimes - 1) > 4 * *was.absorbsTimes) return {};
  return {findingOfChange(subject, headroomChange(*subject.before, subject), msg::kFixLessHeadroom,
                          surgeProbeOf(was, now))};
}

}  // namespace

constexpr Rule kLessHeadroom{.id = "less-headroom",
                             .title = msg::kRuleLessHeadroom,
                             .needs = Rule::Needs::SettingsBefore,
                             .ofSettings = checkLessHeadroom};

}  // namespace scalecalc::rule
