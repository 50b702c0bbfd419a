#include "engine/diagnose/rules.h"
#include "engine/words/catalog/forecast.h"

namespace scalecalc::rule {
namespace {

Diagnostics forecastsOnly(const Subject& subject) {
  // Beside one that scales, another is there to be compared with it.
  if (scalesByForecast(subject.scenario)) return {};
  const std::vector<Policy>& policies = subject.scenario.scaling.policies;
  const auto policy = std::ranges::find_if(policies, &Policy::forecasts);
  if (policy == policies.end()) return {};
  return {Found(msg::kOnlyForecasts(policyName(*policy)), msg::kFixForecastAndScale).at(*policy).on("mode")};
}

}  // namespace

constexpr Rule kForecastOnly{
    .id = "forecast-only", .severity = Severity::Note, .title = msg::kRuleForecastOnly, .ofSettings = forecastsOnly};

}  // namespace scalecalc::rule
