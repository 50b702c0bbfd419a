#include "engine/change/remedies.h"
#include "engine/change/remedies/daily_schedules.h"
#include "engine/words/catalog/tune.h"

// A scaler of the user's own that sets the count after each spike. It is simulated with hindsight.
namespace scalecalc::remedy {
namespace {

Changes scalersWorthTrying(const Today& today) {
  if (today.spikes.empty()) return {};
  return {{.remedy = &kCustomScaler, .spikes = today.spikes}};
}

void setCountAfterSpikes(const Change& change, Scenario& scenario) {
  for (const Spike& spike : change.spikes) {
    if (spike.toSeconds < 0 || scenario.events.size() == kMostEvents) continue;
    scenario.events.push_back({.atSeconds = std::min(spike.toSeconds + kSettleSeconds, kLongestRunSeconds),
                               .kind = SetDesired{countAfter(spike, scenario.scaling.limits)}});
  }
}

}  // namespace

constexpr Remedy kCustomScaler{.name = "customScaler",
                               .title = msg::kRemedyCustom,
                               .risk = msg::kRiskCustom,
                               .effect = ChangeEffect::Sheds,
                               .use = Remedy::Use::SearchedOnRequest,
                               .worthTrying = scalersWorthTrying,
                               .apply = setCountAfterSpikes,
                               .isSetting = false};

}  // namespace scalecalc::remedy
