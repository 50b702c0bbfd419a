#include "engine/diagnose/asked_metrics.h"

namespace scalecalc {
namespace {

AskedMetric askedMetricIn(const Json& metric, const Json& withUnit, const Resource& resource) {
  AskedMetric asked{
      .space = textIn(metric, "Namespace"), .name = textIn(metric, "MetricName"), .unit = textIn(withUnit, "Unit")};
  // AWS's own output may have been cut down by a query, so only a template's silence means that there are none.
  const bool mayLackSome =
      resource.notKept.contains("Dimensions") || (resource.id.empty() && !metric.contains("Dimensions"));
  if (mayLackSome) return asked;
  asked.dimensions.emplace();
  for (const Json& each : member(metric, "Dimensions")) {
    const std::string value = textIn(each, "Value");
    asked.dimensions->push_back({.name = textIn(each, "Name"), .value = value.empty() ? std::string(kFillIn) : value});
  }
  return asked;
}

}  // namespace

std::vector<AskedMetric> askedMetricsOf(const Policy& policy, const Subject& subject) {
  if (subject.settings == nullptr) return {};
  const Adjusting* own = policy.adjusting();
  const Resource* resource = own != nullptr ? subject.settings->find(Resource::Kind::Alarm, own->alarm.name)
                                            : subject.settings->find(Resource::Kind::Policy, policy.name);
  if (resource == nullptr) return {};
  const Json& tracking = member(resource->request, TargetTracking::configurationKey(subject.scenario.platform));
  const Json& specification = own != nullptr ? resource->request : member(tracking, "CustomizedMetricSpecification");

  std::vector<AskedMetric> asked;
  if (specification.contains("MetricName")) asked.push_back(askedMetricIn(specification, specification, *resource));
  for (const Json& query : member(specification, "Metrics")) {
    const Json& stat = member(query, "MetricStat");
    if (!stat.is_null()) asked.push_back(askedMetricIn(member(stat, "Metric"), stat, *resource));
  }
  return asked;
}

}  // namespace scalecalc
