#include "engine/change/remedies.h"
#include "engine/words/catalog/advice.h"

// A step policy, unlike a simple one, acts while an earlier activity is still under way.
namespace scalecalc::remedy {
namespace {

void turnSimpleIntoSteps(const Change& /*change*/, Scenario& scenario) {
  for (Policy& policy : scenario.scaling.policies) {
    if (policy.as<SimpleScaling>() != nullptr) policy.kind = StepScaling::like(policy);
  }
}

}  // namespace

constexpr Remedy kStepsForSimple{.name = "stepsForSimple",
                                 .title = msg::kRemedyStepsForSimple,
                                 .risk = msg::kRiskOvershoots,
                                 .effect = ChangeEffect::AddsCapacity,
                                 .use = Remedy::Use::Advised,
                                 .apply = turnSimpleIntoSteps};

}  // namespace scalecalc::remedy
