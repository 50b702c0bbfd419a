#include "engine/aws/policies/predictive.h"

#include <algorithm>

#include "engine/aws/metrics/identity.h"
#include "engine/aws/policies/policy.h"
#include "engine/base/arithmetic.h"
#include "engine/base/input/field_makers.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {
namespace {

constexpr Choice kForecastModes[] = {{"forecastAndScale", msg::kForecastAndScale, Predictive::Mode::ForecastAndScale},
                                     {"forecastOnly", msg::kForecastOnly, Predictive::Mode::ForecastOnly}};
constexpr Field kForecastTargetField = requiredField(field::kTarget);
constexpr Field kForecastBufferField = durationField("bufferSeconds", msg::kForecastBuffer, 0, kHour, 300);
constexpr Field kForecastModeField = choiceField("mode", msg::kForecastMode, kForecastModes);
constexpr Field kMaximumBufferField{.key = "maximumBufferPercent", .label = msg::kMaximumBuffer, .most = 100};
constexpr Field kForecastTimeField =
    requiredField(durationField("atSeconds", msg::kAfter, 0, kLongestRunSeconds + kHour));
constexpr Field kForecastCountField = requiredField(countField("count", msg::kForecastCount));

// A pair names a load and the metric that target tracking knows by another name.
struct MetricPair {
  std::string_view pair;
  std::string_view tracked;
};
constexpr MetricPair kMetricPairs[] = {{"ECSServiceCPUUtilization", "ECSServiceAverageCPUUtilization"},
                                       {"ECSServiceMemoryUtilization", "ECSServiceAverageMemoryUtilization"},
                                       {"ALBRequestCount", "ALBRequestCountPerTarget"},
                                       {"ASGCPUUtilization", "ASGAverageCPUUtilization"},
                                       {"ASGNetworkIn", "ASGAverageNetworkIn"},
                                       {"ASGNetworkOut", "ASGAverageNetworkOut"}};

std::string_view forecastKeyOf(Platform platform) {
  return traitsOf(platform).hasScalableTarget ? "PredictiveScalingPolicyConfiguration"
                                              : "PredictiveScalingConfiguration";
}

const Json& specificationOf(const Json& request, Platform platform) {
  return itemOf(member(member(request, forecastKeyOf(platform)), "MetricSpecifications"), 0);
}

Json queriesOf(const Json& customized) {
  if (customized.contains("Metrics")) return member(customized, "Metrics");
  Json metric = customized;
  metric.erase("Statistic");
  const Json query{{"Id", "scaling"}, {"MetricStat", {{"Metric", metric}, {"Stat", member(customized, "Statistic")}}}};
  return Json::array({query});
}

// AWS also needs the load behind a metric that is of no pair, and that is left to the user.
Json forecastMetricsOf(const Json& tracked) {
  Json predefined = member(tracked, "PredefinedMetricSpecification");
  const auto* known = std::ranges::find_if(kMetricPairs, [&](const MetricPair& each) {
    return textIn(predefined, "PredefinedMetricType").starts_with(each.tracked);
  });
  Json metrics;
  if (known != std::end(kMetricPairs)) {
    put(predefined, "PredefinedMetricType", known->pair);
    put(metrics, "PredefinedMetricPairSpecification", std::move(predefined));
    return metrics;
  }
  if (predefined.is_null())
    put(metrics["CustomizedScalingMetricSpecification"], "MetricDataQueries",
        queriesOf(member(tracked, "CustomizedMetricSpecification")));
  else
    put(metrics, "PredefinedScalingMetricSpecification", std::move(predefined));
  push(metrics["CustomizedLoadMetricSpecification"]["MetricDataQueries"], {{"Id", "load"}, {"Expression", kFillIn}});
  return metrics;
}

}  // namespace

Series Predictive::floorUnder(const Series& counts) const {
  Series floor{{0, 0}};
  // A rise comes early by the buffer, and a fall on time.
  std::vector<Seconds> times;
  for (const Point& point : counts)
    times.insert(times.end(), {std::max<Seconds>(point.atSeconds - bufferSeconds, 0), point.atSeconds});
  std::ranges::sort(times);
  const auto countAt = [&](Seconds at) { return at < counts.front().atSeconds ? 0 : valueAt(counts, at); };
  for (const Seconds at : times) {
    const Count count = std::max(countAt(at), countAt(at + bufferSeconds));
    if (at == 0)
      floor.front().value = count;
    else
      hold(floor, at, count);
  }
  return floor;
}

Count Predictive::maximumUnder(Count forecastCount, Count maximum) const {
  if (!maximumBufferPercent) return maximum;
  return std::clamp(ceilDiv(forecastCount * (100 + *maximumBufferPercent), 100), maximum, kMostTasks);
}

Inputs Predictive::inputs(const PolicyContext& /*context*/) {
  return {{kForecastTargetField, target},
          {kForecastBufferField, bufferSeconds},
          {kForecastModeField, mode},
          {kMaximumBufferField, maximumBufferPercent}};
}

Predictive Predictive::like(const Policy& other) { return {.target = levelOf(other).value_or(kDefaultTarget)}; }

Json Predictive::request(Platform platform, const Json& metricSpecification) const {
  Json specification;
  put(specification, "TargetValue", amountJson(target));
  specification.update(forecastMetricsOf(metricSpecification));
  Json json;
  Json& configuration = json[forecastKeyOf(platform)];
  push(configuration["MetricSpecifications"], std::move(specification));
  put(configuration, "Mode", scales() ? "ForecastAndScale" : "ForecastOnly");
  put(configuration, "SchedulingBufferTime", bufferSeconds);
  put(configuration, "MaxCapacityBreachBehavior", maximumBufferPercent ? "IncreaseMaxCapacity" : "HonorMaxCapacity");
  if (maximumBufferPercent) put(configuration, "MaxCapacityBuffer", *maximumBufferPercent);
  return json;
}

Predictive Predictive::fromRequest(const Json& request, Platform platform) {
  const Json& configuration = member(request, forecastKeyOf(platform));
  Predictive read{
      .target = std::max<Micro>(amountIn(specificationOf(request, platform), "TargetValue").value_or(1), 1),
      .bufferSeconds = wholeIn(configuration, "SchedulingBufferTime").value_or(Predictive().bufferSeconds),
      .mode = textIn(configuration, "Mode") == "ForecastAndScale" ? Mode::ForecastAndScale : Mode::ForecastOnly};
  if (textIn(configuration, "MaxCapacityBreachBehavior") == "IncreaseMaxCapacity")
    read.maximumBufferPercent = wholeIn(configuration, "MaxCapacityBuffer").value_or(0);
  return read;
}

Json Predictive::metricSpecificationIn(const Json& request, Platform platform) {
  const Json& specification = specificationOf(request, platform);
  if (!specification.contains("TargetValue")) return nullptr;
  Json tracked;
  for (const char* key : {"PredefinedMetricPairSpecification", "PredefinedScalingMetricSpecification"}) {
    if (!specification.contains(key)) continue;
    Json& predefined = tracked["PredefinedMetricSpecification"] = member(specification, key);
    const auto* known = std::ranges::find(kMetricPairs, textIn(predefined, "PredefinedMetricType"), &MetricPair::pair);
    if (known != std::end(kMetricPairs)) put(predefined, "PredefinedMetricType", known->tracked);
    return tracked;
  }
  const Json& queries = member(member(specification, "CustomizedScalingMetricSpecification"), "MetricDataQueries");
  if (!queries.empty()) put(tracked["CustomizedMetricSpecification"], "Metrics", queries);
  return tracked;
}

Inputs forecastInputsOf(Point& point) {
  return {{kForecastTimeField, point.atSeconds}, {kForecastCountField, point.value}};
}

}  // namespace scalecalc
