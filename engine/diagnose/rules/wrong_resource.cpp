#include "engine/base/text/format.h"
#include "engine/diagnose/asked_metrics.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/mistakes.h"

namespace scalecalc::rule {
namespace {

// Empty if it is the service's own, or no utilisation of a service or a group at all.
Text otherThanOwn(const AskedMetric& metric, const Subject& subject) {
  const bool isService = traitsOf(subject.scenario.platform).hasScalableTarget;
  if (metric.space != (isService ? "AWS/ECS" : "AWS/EC2") || !metric.name.ends_with("Utilization") ||
      !metric.dimensions || mismatchOf(metric))
    return {};
  const auto owner =
      std::ranges::find(*metric.dimensions, isService ? "ServiceName" : "AutoScalingGroupName", &Dimension::name);
  if (owner != metric.dimensions->end()) {
    const std::string name =
        owner->value.substr(owner->value.starts_with(kFillIn) ? std::min(kFillIn.size() + 1, owner->value.size()) : 0);
    return subject.namesAnother && subject.namesAnother(owner->value) ? msg::kQuotedName(excerpt(name)) : Text();
  }
  if (isService) return msg::kWholeCluster;
  return metric.dimensions->empty() ? msg::kAllInstances : Text();
}

Diagnostics wrongResources(const Subject& subject) {
  Diagnostics findings;
  for (const Policy& policy : subject.scenario.scaling.policies) {
    const std::vector<AskedMetric> asked = askedMetricsOf(policy, subject);
    // An expression may well compare two services.
    const Text other = asked.size() == 1 ? otherThanOwn(asked.front(), subject) : Text();
    if (other.empty()) continue;
    findings.push_back(
        Found(msg::kWatchesOther(policyName(policy), excerpt(asked.front().name), other), msg::kFixOwnDimensions)
            .atAlarmOf(policy)
            .on("dimensions"));
  }
  return findings;
}

}  // namespace

constexpr Rule kWrongResource{.id = "wrong-resource", .title = msg::kRuleWrongResource, .ofSettings = wrongResources};

}  // namespace scalecalc::rule
