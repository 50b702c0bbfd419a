#include "engine/change/remedies.h"
#include "engine/words/catalog/tune.h"

namespace scalecalc::remedy {
namespace {

// Only the predefined metrics come every 20 seconds. One that was typed without a source may stand for them.
bool isOfferedFast(const Metric& metric) {
  if (!metric.source.known()) return isUtilisation(metric);
  const KnownMetric* known = knownMetricOf(metric.source);
  return known != nullptr && known->hasHighResolution && statisticOf(metric.source) == Statistic::Average;
}

bool canBeFast(const Metric& metric, const Scenario& scenario) {
  const bool isBarred = !traitsOf(scenario.platform).hasHighResolutionMetrics ||
                        (scenario.service && scenario.service->barsHighResolution);
  const bool isWatched = std::ranges::contains(scenario.scaling.policies, metric.name, &Policy::metric);
  return !isBarred && isWatched && isOfferedFast(metric) && modelFor(scenario, metric).periodSeconds == kMinute;
}

Changes fastWorthTrying(const Today& today) {
  const auto qualifies = [&](const Metric& each) { return canBeFast(each, today.scenario); };
  if (std::ranges::none_of(today.scenario.metrics, qualifies)) return {};
  return {{.remedy = &kFastMetrics, .value = kHighResolutionSeconds}};
}

void makeFast(const Change& change, Scenario& scenario) {
  for (Metric& metric : scenario.metrics) {
    if (canBeFast(metric, scenario)) setPeriod(metric, change.value, scenario.platform);
  }
}

}  // namespace

constexpr Remedy kFastMetrics{.name = "fastMetrics",
                              .title = msg::kRemedyFast,
                              .risk = msg::kRiskFast,
                              .effect = ChangeEffect::AddsCapacity,
                              .worthTrying = fastWorthTrying,
                              .apply = makeFast,
                              .isPriced = false};

}  // namespace scalecalc::remedy
