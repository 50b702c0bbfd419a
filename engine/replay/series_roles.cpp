#include "engine/replay/series_roles.h"

#include <algorithm>

#include "engine/replay/series_label.h"

namespace scalecalc {
namespace {

// An expression whose operands were recorded is worked out from them, so it must not take a stray series instead.
bool hasRecordedOperand(const SimulatedView& view, const Imported& imported) {
  return std::ranges::any_of(view.operands, [&](const Metric& operand) {
    const auto namesIt = [&](const RecordedSeries& each) {
      return SeriesLabel(each.label).spells(operand.source.metricName);
    };
    return readsOf(operand.source) != Reads::RunningCount && std::ranges::any_of(imported.series, namesIt);
  });
}

void addSecondaryRoles(const SimulatedView& view, Platform platform, std::vector<SeriesRole>& roles) {
  const auto add = [&](std::string_view name, MetricIdentity identity) {
    roles.push_back({.name = std::string(name), .identity = std::move(identity), .isSecondary = true});
  };
  const auto ofQueue = [&](const char* metricName, const char* statistic) {
    return MetricIdentity{.space = "AWS/SQS",
                          .metricName = metricName,
                          .statistic = statistic,
                          .dimensions = {{"QueueName", view.queueName()}}};
  };
  const auto ofLoadBalancer = [](const char* metricName, const char* statistic = "Sum") {
    return MetricIdentity{.space = "AWS/ApplicationELB", .metricName = metricName, .statistic = statistic};
  };
  add(kSentRole, ofQueue("NumberOfMessagesSent", "Sum"));
  add(kDeletedRole, ofQueue("NumberOfMessagesDeleted", "Sum"));
  add(kVisibleRole, ofQueue("ApproximateNumberOfMessagesVisible", "Average"));
  add(kRequestsRole, ofLoadBalancer("RequestCount"));
  add(kAgeRole, ofQueue("ApproximateAgeOfOldestMessage", "Maximum"));
  add(kBalancerErrorsRole, ofLoadBalancer("HTTPCode_ELB_5XX"));
  add(kTargetErrorsRole, ofLoadBalancer("HTTPCode_Target_5XX"));
  add(kResponseTimeRole, ofLoadBalancer("TargetResponseTime", "p99"));
  add(kMeanResponseTimeRole, ofLoadBalancer("TargetResponseTime", "Average"));
  add(kReservationRole,
      {.space = "AWS/ECS/ManagedScaling", .metricName = "CapacityProviderReservation", .statistic = "Maximum"});
  add(kHealthyRole, ofLoadBalancer("HealthyHostCount", "Minimum"));
  add(kUnhealthyRole, ofLoadBalancer("UnHealthyHostCount", "Maximum"));
  if (std::ranges::none_of(view.metrics, [&](const Metric& each) { return isAverageCpu(each, platform); }))
    add(kCpuRole, identityOf({.name = "cpu"}, platform));
  for (const Metric& operand : view.operands) {
    if (operand.expression.empty()) add(operand.name, operand.source);
  }
}

}  // namespace

std::vector<SeriesRole> rolesOf(const SimulatedView& view, Platform platform, const Imported& imported) {
  std::vector<SeriesRole> roles;
  for (const KnownMetric& known : knownMetrics()) {
    if (known.reads < KnownMetric::Reads::DesiredCount || !known.appliesTo(platform)) continue;
    const std::string_view name = known.reads == KnownMetric::Reads::DesiredCount ? kDesiredRole : kRunningRole;
    roles.push_back({.name = std::string(name), .identity = known.identity()});
  }
  const bool hasOneMetric = view.metrics.size() == 1 && !hasRecordedOperand(view, imported);
  for (const Metric& metric : view.metrics) {
    const bool hasNoSource = metric.source == MetricIdentity();
    roles.push_back({.name = metric.name,
                     .identity = hasNoSource ? identityOf({.name = "cpu"}, platform) : metric.source,
                     .takesLeftOver = hasNoSource || hasOneMetric});
  }
  addSecondaryRoles(view, platform, roles);
  return roles;
}

}  // namespace scalecalc
