#include "engine/diagnose/changes.h"

#include <algorithm>

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/report/report.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc {

Text absorbedText(Micro times) { return decimal(times, times < 12 * kOne / 10 ? 2 : 1); }

Text catchUpText(Seconds seconds) { return duration(roundUpTo(seconds, kMinute)); }

Text maximumCut(const Subject& before, const Subject& after) {
  const Limits& was = before.scenario.scaling.limits;
  const Limits& now = after.scenario.scaling.limits;
  return !was.assumed && !now.assumed && now.max < was.max ? msg::kMaximumFalls(was.max, now.max) : Text();
}

Text headroomChange(const Subject& before, const Subject& after) {
  const auto was = before.behaviour.absorbsTimes.transform(absorbedText);
  const auto now = after.behaviour.absorbsTimes.transform(absorbedText);
  return was && now && was != now ? msg::kHeadroomGoes(*was, *now) : Text();
}

bool stopsShortAnew(const Subject& before, const Subject& after) {
  const bool hadRoom =
      before.behaviour.scaleOutSeconds || (!before.behaviour.stopsShort && !maximumCut(before, after).empty());
  return hadRoom && after.behaviour.stopsShort;
}

Text scaleOutChange(const Subject& before, const Subject& after) {
  const auto was = before.behaviour.scaleOutSeconds.transform(catchUpText);
  const auto now = after.behaviour.scaleOutSeconds.transform(catchUpText);
  if (stopsShortAnew(before, after)) return msg::kNoLongerCatchesUp(after.scenario.scaling.limits.max);
  if (now && before.behaviour.stopsShort) return msg::kNowCatchesUp(*now);
  return was && now && was != now ? msg::kCatchingUpGoes(*was, *now) : Text();
}

Text scaleInChange(const Subject& before, const Subject& after) {
  const auto was = before.behaviour.scaleInSeconds;
  const auto now = after.behaviour.scaleInSeconds;
  if (!was || !now || was == now) return {};
  const Count from = after.scenario.scaling.limits.max;
  if (from != before.scenario.scaling.limits.max)
    return msg::kScalingInFromOtherGoes(before.scenario.scaling.limits.max, from, duration(*was), duration(*now));
  return msg::kScalingInGoes(taskCount(from, after.scenario.platform), duration(*was), duration(*now));
}

Probe surgeProbeOf(const ServiceBehaviour& one, const ServiceBehaviour& other) {
  return {.kind = Probe::Kind::Surge,
          .durationSeconds = roundUpTo(std::max(one.scaleOutSeconds, other.scaleOutSeconds).value_or(0) + kHour, kHour),
          .loadCount = other.loadCount};
}

Probe dropProbeOf(const ServiceBehaviour& one, const ServiceBehaviour& other) {
  return {Probe::Kind::Drop, roundUpTo(std::max(one.scaleInSeconds, other.scaleInSeconds).value_or(0) + kHour, kHour)};
}

Found findingOfChange(const Subject& subject, const Text& clause, const Text& fix, const Probe& probe) {
  Found found{capitalized(clause) + Text(".", "。"), fix, probe};
  const Limits& was = subject.before->scenario.scaling.limits;
  const PlatformNames& names = namesOf(subject.scenario.platform);
  if (subject.scenario.scaling.limits.max < was.max) return found.on(names.terraformMaximum);
  if (subject.scenario.scaling.limits.min < was.min) return found.on(names.terraformMinimum);
  for (const Policy& policy : subject.scenario.scaling.policies) {
    if (!std::ranges::contains(subject.before->scenario.scaling.policies, policy)) return found.at(policy);
  }
  return found;
}

}  // namespace scalecalc
