#include "engine/change/remedies.h"
#include "engine/change/remedies/daily_schedules.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/tune.h"

// A pair of schedules for each time of day at which the service falls behind. The value is the share of what it needed
// then, in percent.
namespace scalecalc::remedy {
namespace {

Changes raisesWorthTrying(const Today& today) {
  return timedFor(today.dailyShortages, changesOf(kRaiseMinimum, std::array<Count, 3>{60, 80, 100}), today);
}

void raiseMinimum(const Change& change, Scenario& scenario) {
  const Seconds leadSeconds = roundUpTo(lifecycleOf(scenario).untilInService(), kMinute) +
                              traitsOf(scenario.platform).mostScheduleDelaySeconds + kMinute;
  for (const Spike& spike : change.spikes) {
    const Limits limits = limitsAfter(spike, scenario);
    const Count raised =
        std::clamp(ceilDiv(spike.peakNeeded * change.value, 100), std::min(limits.min, limits.max), limits.max);
    addDaily("before-spike", spike.fromSeconds - leadSeconds, spike, change, scenario).min = raised;
    addDaily("after-spike", roundUpTo(spike.toSeconds, kMinute), spike, change, scenario).min = limits.min;
  }
}

Text raiseWords(const Change& change, const Scenario& /*today*/) {
  return msg::kWithAside(kRaiseMinimum.title, msg::kShareOfPeak(change.value));
}

}  // namespace

constexpr Remedy kRaiseMinimum{.name = "raiseMinimum",
                               .title = msg::kRemedyRaise,
                               .risk = msg::kRiskRaise,
                               .effect = ChangeEffect::AddsCapacity,
                               .worthTrying = raisesWorthTrying,
                               .apply = raiseMinimum,
                               .words = raiseWords};

}  // namespace scalecalc::remedy
