#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/mistakes.h"

namespace scalecalc::rule {
namespace {

Diagnostics metricsTooSlow(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  Diagnostics findings;
  for (const Policy& policy : scenario.scaling.policies) {
    const Metric& metric = metricOf(scenario, policy);
    const MetricIdentity identity = identityOf(metric, scenario.platform);
    const Seconds metricSeconds = modelFor(scenario, metric).reportSeconds;
    const Seconds alarmSeconds = policy.adjusting() != nullptr ? policy.adjusting()->alarm.periodSeconds : kMinute;
    // Only its publisher knows how often a custom metric comes.
    if (alarmSeconds >= metricSeconds || !isPublishedByAws(identity)) continue;

    const Text message = msg::kAlarmOutrunsMetric(policyName(policy), settingDuration(alarmSeconds),
                                                  excerpt(metric.name), settingDuration(metricSeconds));
    const bool isBasicMonitoring = identity.space == "AWS/EC2" && metricSeconds > kMinute;
    // One setting cures it for all the group's alarms.
    if (isBasicMonitoring) return {Found(message, msg::kFixDetailedMonitoring).atDeployment().on("enabled")};
    if (policy.adjusting() != nullptr)
      findings.push_back(Found(message, msg::kFixLongerPeriod(metricSeconds)).atAlarmOf(policy).on("period"));
  }
  return findings;
}

}  // namespace

constexpr Rule kMetricTooSlow{.id = "metric-too-slow", .title = msg::kRuleMetricTooSlow, .ofSettings = metricsTooSlow};

}  // namespace scalecalc::rule
