#include "engine/change/remedies.h"
#include "engine/words/catalog/causes.h"

// The run without the resets of the desired count.
namespace scalecalc::remedy {
namespace {

bool isResetOfCount(const ScenarioEvent& event) {
  const auto* set = std::get_if<SetDesired>(&event.kind);
  return set != nullptr && set->isReset;
}

Changes keepingWorthTrying(const Today& today) {
  return std::ranges::any_of(today.scenario.events, isResetOfCount) ? Changes{{.remedy = &kKeepCount}} : Changes();
}

void stopResets(const Change& /*change*/, Scenario& scenario) {
  std::erase_if(scenario.events, isResetOfCount);
  scenario.scaling.deployment.resetsCountTo.reset();
  scenario.scaling.deployment.keepsCount = true;
}

}  // namespace

constexpr Remedy kKeepCount{.name = "keepCount",
                            .title = msg::kRemedyKeepCount,
                            .risk = msg::kRiskKeepCount,
                            .effect = ChangeEffect::AddsCapacity,
                            .worthTrying = keepingWorthTrying,
                            .apply = stopResets};

}  // namespace scalecalc::remedy
