#include "engine/change/remedies.h"
#include "engine/change/remedies/daily_schedules.h"
#include "engine/words/catalog/tune.h"

// Lowering the maximum is the one way to shed many tasks at once. It goes back a few minutes later.
namespace scalecalc::remedy {
namespace {

Changes dipsOfMaximumWorthTrying(const Today& today) {
  return timedFor(today.dailySpikes, {{.remedy = &kLowerMaximum}}, today);
}

void dipMaximum(const Change& change, Scenario& scenario) {
  for (const Spike& spike : change.spikes) {
    const Limits limits = limitsAfter(spike, scenario);
    const Seconds atSeconds = roundUpTo(spike.toSeconds, kMinute) + kSettleSeconds;
    addDaily("shed", atSeconds, spike, change, scenario).max = countAfter(spike, limits);
    addDaily("restore", atSeconds + kSettleSeconds, spike, change, scenario).max = limits.max;
  }
}

}  // namespace

constexpr Remedy kLowerMaximum{.name = "lowerMaximum",
                               .title = msg::kRemedyLowerMaximum,
                               .risk = msg::kRiskLowerMaximum,
                               .effect = ChangeEffect::Sheds,
                               .worthTrying = dipsOfMaximumWorthTrying,
                               .apply = dipMaximum};

}  // namespace scalecalc::remedy
