#include "engine/base/text/format.h"
#include "engine/change/remedies.h"
#include "engine/change/remedies/daily_schedules.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/tune.h"

// A pair of schedules for each time of day at which the service falls behind. The value is the share of what it needed
// then, in percent.
namespace scalecalc::remedy {
namespace {

// A load does not keep its time to the minute, so the minimum stands that much sooner and longer.
constexpr Seconds kMarginSeconds = 10 * kMinute;

Changes raisesWorthTrying(const Today& today) {
  return timedFor(today.dailyShortages, changesOf(kRaiseMinimum, std::array<Count, 4>{60, 80, 100, 120}), today);
}

struct Raise {
  Count minimum = 0;
  Range seconds;
};

Raise raiseFor(const Spike& spike, Count percent, const Scenario& scenario) {
  const auto& hosts = scenario.scaling.hosts;
  const Seconds hostsSeconds = hosts ? kMinute + hosts->lag().rangeSeconds.high + hosts->launchSeconds : 0;
  const Seconds leadSeconds = roundUpTo(hostsSeconds + lifecycleOf(scenario).untilInService(), kMinute) +
                              traitsOf(scenario.platform).mostScheduleDelaySeconds + kMinute;
  const Limits limits = limitsAfter(spike, scenario);
  return {.minimum = std::clamp(ceilDiv(spike.peakNeeded * percent, 100), std::min(limits.min, limits.max), limits.max),
          .seconds = {spike.fromSeconds - leadSeconds - kMarginSeconds,
                      roundUpTo(spike.toSeconds, kMinute) + kMarginSeconds}};
}

void raiseMinimum(const Change& change, Scenario& scenario) {
  for (const Spike& spike : change.spikes) {
    const Raise raise = raiseFor(spike, change.value, scenario);
    const Count usual = limitsAfter(spike, scenario).min;
    addDaily("before-spike", raise.seconds.low, spike, change, scenario).min = raise.minimum;
    addDaily("after-spike", raise.seconds.high, spike, change, scenario).min = usual;
  }
}

Text raiseWords(const Change& change, const Scenario& today) {
  const auto clock = [&](Seconds at) {
    return clockTime((startOf(today).value_or(Instant()).localSeconds + kDay + at) / kMinute * kMinute);
  };
  std::vector<Text> raises;
  for (const Spike& spike : change.spikes) {
    const Raise raise = raiseFor(spike, change.value, today);
    raises.push_back(msg::kRaisedBetween(raise.minimum, clock(raise.seconds.low), clock(raise.seconds.high)));
  }
  return msg::kWithAside(kRaiseMinimum.title, listed(raises));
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
