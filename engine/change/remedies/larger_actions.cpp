#include "engine/change/remedies.h"
#include "engine/words/catalog/advice.h"

// Each simple policy adds or removes twice as many.
namespace scalecalc::remedy {
namespace {

void doubleActions(const Change& /*change*/, Scenario& scenario) {
  for (Policy& policy : scenario.scaling.policies) {
    auto* simple = policy.as<SimpleScaling>();
    if (simple != nullptr && simple->adjustmentType != AdjustmentType::Exact)
      simple->adjustment = std::clamp(2 * simple->adjustment, -kMostTasks, kMostTasks);
  }
}

}  // namespace

constexpr Remedy kLargerActions{.name = "largerActions",
                                .title = msg::kRemedyLargerActions,
                                .risk = msg::kRiskOvershoots,
                                .effect = ChangeEffect::AddsCapacity,
                                .use = Remedy::Use::Advised,
                                .apply = doubleActions};

}  // namespace scalecalc::remedy
