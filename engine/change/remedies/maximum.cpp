#include "engine/change/remedies/maximum.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/change/remedies.h"
#include "engine/words/catalog/tune.h"

namespace scalecalc::remedy {
namespace {

Changes maximumsWorthTrying(const Today& today) {
  return today.mayMoveLimits() ? changesOf(kMaximum, higherMaximumsFor(today.outcome)) : Changes();
}

// A schedule that puts the maximum back would undo the change, so it goes along. One that lowers it is meant to.
void setMaximum(const Change& change, Scenario& scenario) {
  const Count before = std::exchange(scenario.scaling.limits.max, change.value);
  for (Schedule& each : scenario.scaling.schedules) {
    if (each.max && (each.max >= before || isRecordedMove(each, scenario)))
      each.max = std::max(*each.max, change.value);
  }
}

Text maximumWords(const Change& change, const Scenario& today) {
  return kMaximum.title + " " + arrow(today.scaling.limits.max, change.value);
}

}  // namespace

std::vector<Count> higherMaximumsFor(const Outcome& today) {
  const Count now = today.scenario.scaling.limits.max;
  const Summary& summary = today.run.summary;
  Count wanted = ceilDiv(summary.peakNeeded * 6, 5);
  // A burst of messages need not be kept up with, so a queue that was held back tries four times today's.
  if (summary.traffic == TrafficType::Queue) wanted = summary.peakCount >= now && summary.peakBacklog > 0 ? 4 * now : 0;
  wanted = std::min(wanted, traitsOf(today.scenario.platform).quota.value_or(kMostTasks));
  if (wanted <= now) return {};

  constexpr Count kLargestExact = 20;
  const Count enough = wanted > kLargestExact ? roundUpTo(wanted, 10) : wanted;
  if (now > 0 && 2 * now < enough) return {2 * now, enough};
  return {enough};
}

constexpr Remedy kMaximum{.name = "maximum",
                          .title = msg::kMaximum,
                          .risk = msg::kRiskMaximum,
                          .effect = ChangeEffect::AddsCapacity,
                          .worthTrying = maximumsWorthTrying,
                          .apply = setMaximum,
                          .words = maximumWords};

}  // namespace scalecalc::remedy
