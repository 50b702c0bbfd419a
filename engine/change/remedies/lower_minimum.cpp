#include "engine/change/remedies.h"
#include "engine/change/remedies/daily_schedules.h"
#include "engine/words/catalog/tune.h"

// It sheds nothing. It is measured because teams often try it.
namespace scalecalc::remedy {
namespace {

Changes dipsOfMinimumWorthTrying(const Today& today) {
  return timedFor(today.dailySpikes, {{.remedy = &kLowerMinimum}}, today);
}

void dipMinimum(const Change& change, Scenario& scenario) {
  for (const Spike& spike : change.spikes) {
    const Count usual = limitsAfter(spike, scenario).min;
    const Seconds atSeconds = roundUpTo(spike.toSeconds, kMinute) + kSettleSeconds;
    addDaily("shed", atSeconds, spike, change, scenario).min = usual / 2;
    addDaily("restore", atSeconds + kSettleSeconds, spike, change, scenario).min = usual;
  }
}

}  // namespace

constexpr Remedy kLowerMinimum{.name = "lowerMinimum",
                               .title = msg::kRemedyLowerMinimum,
                               .risk = msg::kRiskLowerMinimum,
                               .effect = ChangeEffect::Sheds,
                               .use = Remedy::Use::Shown,
                               .worthTrying = dipsOfMinimumWorthTrying,
                               .apply = dipMinimum,
                               .isBold = [](const Change&, const Scenario&) { return true; }};

}  // namespace scalecalc::remedy
