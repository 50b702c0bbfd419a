#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/change/remedies.h"
#include "engine/words/catalog/tune.h"

// What half the start time would buy.
namespace scalecalc::remedy {
namespace {

Changes startsWorthTrying(const Today& today) {
  constexpr Seconds kShortestWorthHalvingSeconds = 30;
  const Seconds startSeconds = lifecycleOf(today.scenario).startSeconds;
  if (startSeconds < kShortestWorthHalvingSeconds) return {};
  return {{.remedy = &kStartTime, .value = roundTo(startSeconds / 2, 5)}};
}

void setStartTime(const Change& change, Scenario& scenario) { scenario.capacity.timing.startSeconds = change.value; }

Text startWords(const Change& change, const Scenario& today) {
  return msg::kStartIn(settingDuration(change.value), settingDuration(lifecycleOf(today).startSeconds));
}

}  // namespace

constexpr Remedy kStartTime{.name = "startTime",
                            .title = msg::kRemedyStartTime,
                            .risk = msg::kRiskStartTime,
                            .effect = ChangeEffect::AddsCapacity,
                            .use = Remedy::Use::Shown,
                            .worthTrying = startsWorthTrying,
                            .apply = setStartTime,
                            .words = startWords,
                            .isSetting = false};

}  // namespace scalecalc::remedy
