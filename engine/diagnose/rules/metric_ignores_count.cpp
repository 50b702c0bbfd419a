#include "engine/diagnose/rules.h"
#include "engine/scenario/operands.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/traffic.h"
#include "engine/base/text/format.h"

namespace scalecalc::rule {

namespace {

bool isOfQueue(const Metric& metric) { return metric.source.space == "AWS/SQS"; }

// Another resource's metric may still be a share of this one's work, as a cluster's reservation is.
bool isKnownToStay(const Metric& metric) {
  const std::string& name = metric.source.metricName;
  return isPublishedByAws(metric.source) &&
         (isOfQueue(metric) || name.contains("ResponseTime") || name.contains("Latency") || name == "RequestCount");
}

Breaches checkMetricIgnoresCount(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  Breaches breaches;
  for (const Policy& policy : scenario.scaling.policies) {
    const Metric& metric = metricOf(scenario, policy);
    if (!policy.tracks() || !(tracksFixedMetric(scenario, policy) || behaviourOf(metric.source).isGuess)) continue;
    bool queue = true;
    bool known = true;
    for (const std::size_t index : metricsBehind(scenario, metricIndex(scenario, policy.metric))) {
      const Metric& part = scenario.metrics[index];
      queue = queue && (!part.expression.empty() || isOfQueue(part));
      known = known && (!part.expression.empty() || isKnownToStay(part));
    }
    breaches.push_back(
        Breach{queue ? msg::kFoundRawDepth(policyName(policy)) : msg::kFoundIgnoresCount(excerpt(metric.name)),
               queue ? msg::kAdvisePerTask : msg::kFixTrackShare}
            .at(policy)
            .unless(known ? Text() : msg::kUnknownIfFalls(excerpt(metric.name))));
  }
  return breaches;
}

}  // namespace

bool tracksFixedMetric(const Scenario& scenario, const Policy& policy) {
  return policy.tracks() && metricOf(scenario, policy).kind == MetricKind::Fixed;
}

constexpr Rule kMetricIgnoresCount{"metric-ignores-count", Severity::Warning, msg::kRuleMetricIgnoresCount,
                                   Rule::Needs::Nothing, checkMetricIgnoresCount};

}  // namespace scalecalc::rule
