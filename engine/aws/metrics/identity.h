#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/aws/model.h"

namespace scalecalc {

// Starts whatever only the user can know: FILL_IN, or FILL_IN_Queue.QueueName.
inline constexpr std::string_view kFillIn = "FILL_IN";

struct Dimension {
  std::string name;
  std::string value;
  auto operator<=>(const Dimension&) const = default;
};

// Which metric of CloudWatch's it is: a namespace, a name, a statistic and dimensions, or else metric math.
struct MetricIdentity {
  std::string space;
  std::string metricName;
  std::string statistic;
  std::string resourceLabel;  // Of a load balancer's target group, in place of dimensions.
  std::vector<Dimension> dimensions;
  bool own = false;  // Its dimensions are those of the service or group itself, whatever that is called.
  std::string math;  // The JSON of CloudWatch's list of queries, without their periods.

  bool known() const { return !space.empty() || !math.empty(); }
  bool operator==(const MetricIdentity&) const = default;
};

Inputs inputsOf(MetricIdentity& identity);
Inputs inputsOf(Dimension& dimension);

inline bool isPublishedByAws(const MetricIdentity& identity) {
  return identity.space.starts_with("AWS/") || identity.space.starts_with("ECS/");
}

// Whether two identities differ in nothing but their statistic.
bool differOnlyInStatistic(const MetricIdentity& one, const MetricIdentity& other);
// "targetgroup/web/3c4d", from the resource label or the dimensions.
std::string targetGroupOf(const MetricIdentity& identity);

// How an alarm's period is made of the metric's own.
enum class Statistic { Average, Sum, Minimum, Maximum, Percentile };
Statistic statisticOf(const MetricIdentity& identity);

}  // namespace scalecalc
