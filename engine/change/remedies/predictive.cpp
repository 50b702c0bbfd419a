#include "engine/change/remedies.h"
#include "engine/words/catalog/forecast.h"

// A predictive policy beside the leading one, at its target. It rests on our own forecast, so Tune never recommends it.
namespace scalecalc::remedy {
namespace {

Changes forecastsWorthTrying(const Today& today) {
  const std::vector<Policy>& policies = today.scenario.scaling.policies;
  const bool isDaily = !today.dailySpikes.empty() || !today.dailyShortages.empty();
  if (!isDaily || today.scenario.durationSeconds < 2 * kDay || today.leadingPolicy < 0 ||
      scalesByForecast(today.scenario) || policies.size() + 3 > kMostPolicies)
    return {};
  return {{.remedy = &kPredictive, .policy = today.leadingPolicy}};
}

void scaleByForecast(const Change& change, Scenario& scenario) {
  std::vector<Policy>& policies = scenario.scaling.policies;
  if (const auto own = std::ranges::find_if(policies, &Policy::forecasts); own != policies.end()) {
    own->as<Predictive>()->mode = Predictive::Mode::ForecastAndScale;
    return;
  }
  const Policy leading = policies[change.policy];
  policies.push_back({unusedName("predictive", policies), leading.metric, Predictive::like(leading)});
}

}  // namespace

constexpr Remedy kPredictive{.name = "predictive",
                             .title = msg::kRemedyPredictive,
                             .risk = msg::kRiskPredictive,
                             .effect = ChangeEffect::AddsCapacity,
                             .use = Remedy::Use::Shown,
                             .worthTrying = forecastsWorthTrying,
                             .apply = scaleByForecast};

}  // namespace scalecalc::remedy
