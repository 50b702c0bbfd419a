#include "engine/aws/metrics/identity.h"

#include <algorithm>

#include "engine/base/input/field_makers.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {

namespace {

constexpr std::int64_t kLongestDimensionValue = 1'024;

constexpr Field kSpaceField = wordsField("namespace", msg::kMetricNamespace);
constexpr Field kAwsNameField = wordsField("metricName", msg::kName);
constexpr Field kStatisticField = wordsField("statistic", msg::kStatistic);
constexpr Field kResourceLabelField = wordsField("resourceLabel", msg::kResourceLabel, kLongestDimensionValue);
constexpr Field kOwnField = switchField("own", msg::kOwnMetric);
constexpr Field kDimensionNameField = requiredField(wordsField("name", msg::kName));
constexpr Field kDimensionValueField = requiredField(wordsField("value", msg::kPointValue, kLongestDimensionValue));

MetricIdentity comparable(MetricIdentity identity) {
  identity.statistic.clear();
  std::ranges::sort(identity.dimensions);
  // A predefined metric names its target group by a label, and an alarm by dimensions.
  if (identity.metricName != "RequestCountPerTarget") return identity;
  identity.resourceLabel = targetGroupOf(identity);
  identity.dimensions.clear();
  return identity;
}

}  // namespace

Inputs inputsOf(MetricIdentity& identity) {
  return {{kSpaceField, identity.space},
          {kAwsNameField, identity.metricName},
          {kStatisticField, identity.statistic},
          {kResourceLabelField, identity.resourceLabel},
          {kOwnField, identity.own}};
}

Inputs inputsOf(Dimension& dimension) {
  return {{kDimensionNameField, dimension.name}, {kDimensionValueField, dimension.value}};
}

bool differOnlyInStatistic(const MetricIdentity& one, const MetricIdentity& other) {
  return comparable(one) == comparable(other);
}

std::string targetGroupOf(const MetricIdentity& identity) {
  if (const std::size_t at = identity.resourceLabel.find("targetgroup/"); at != std::string::npos)
    return identity.resourceLabel.substr(at);
  const auto named = std::ranges::find(identity.dimensions, "TargetGroup", &Dimension::name);
  return named != identity.dimensions.end() ? named->value : "";
}

Statistic statisticOf(const MetricIdentity& identity) {
  if (identity.statistic.empty()) return Statistic::Average;
  const std::string name = looseKey(identity.statistic);
  if (name == "sum" || name == "samplecount") return Statistic::Sum;
  if (name == "minimum") return Statistic::Minimum;
  if (name == "maximum") return Statistic::Maximum;
  return name == "average" ? Statistic::Average : Statistic::Percentile;
}

}  // namespace scalecalc
