#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/scenario/operands.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc::rule {

namespace {

bool isOfQueue(const Metric& metric) { return metric.source.space == "AWS/SQS"; }

// Another resource's metric may still be a share of this one's work, as a cluster's reservation is.
bool isKnownToStay(const Metric& metric) {
  const std::string& name = metric.source.metricName;
  return isPublishedByAws(metric.source) &&
         (isOfQueue(metric) || name.contains("ResponseTime") || name.contains("Latency") || name == "RequestCount");
}

bool tracksFixedMetric(const Scenario& scenario, const Policy& policy) {
  return policy.tracks() && metricOf(scenario, policy).kind == MetricKind::Fixed;
}

Diagnostics ignoresCountOfSettings(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  Diagnostics findings;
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
    findings.push_back(
        Found{queue ? msg::kFoundRawDepth(policyName(policy)) : msg::kFoundIgnoresCount(excerpt(metric.name)),
              queue ? msg::kAdvisePerTask : msg::kFixTrackShare}
            .at(policy)
            .unless(known ? Text() : msg::kUnknownIfFalls(excerpt(metric.name))));
  }
  return findings;
}

bool passesItsTarget(const Policy& policy, const RunReview& review) {
  const Metric& metric = metricOf(review.scenario, policy);
  const Series& load = review.outcome.workload.loads[metricIndex(review.scenario, policy.metric)];
  return (metric.hasOwnLoad() || metric.reads == Reads::Requests) && peakOf(load) > policy.as<TargetTracking>()->target;
}

// A scenario says which of its metrics stay, so here a custom one counts too, once it has passed its target.
Diagnostics ignoresCountOfRun(RunReview& review) {
  if (const Decision* jump = review.scenario.traffic ? largestJumpOn(readsWholeQueue, review) : nullptr) {
    const Policy& policy = review.policyOf(*jump);
    return {Found(msg::kFoundRawDepth(policyName(policy)), Fix{msg::kAdvisePerTask},
                  review.occurrenceOf(stretchAt(*jump), RunReview::Harm::Shortage))
                .at(policy)};
  }
  Diagnostics findings;
  for (const Policy& policy : review.scenario.scaling.policies) {
    if (tracksFixedMetric(review.scenario, policy) && passesItsTarget(policy, review))
      findings.push_back(Found(msg::kFoundIgnoresCount(excerpt(policy.metric)), msg::kFixTrackShare).at(policy));
  }
  return findings.empty() ? ignoresCountOfSettings(review.settings) : findings;
}

}  // namespace

constexpr Rule kMetricIgnoresCount{.id = "metric-ignores-count",
                                   .title = msg::kRuleMetricIgnoresCount,
                                   .ofSettings = ignoresCountOfSettings,
                                   .ofRun = ignoresCountOfRun};

}  // namespace scalecalc::rule
