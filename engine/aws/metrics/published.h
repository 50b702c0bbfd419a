#pragma once

#include "engine/aws/metrics/identity.h"

// What AWS publishes, as far as an alarm's settings can be certainly wrong about it. A metric is its namespace, its
// name and its whole set of dimensions, and CloudWatch accepts an alarm on one that does not exist.
namespace scalecalc {

// A metric as an alarm or a policy asks for it.
struct AskedMetric {
  std::string space;
  std::string name;
  std::optional<std::vector<Dimension>> dimensions;  // Unset if they are not known.
  std::string unit;
};

struct Mismatch {
  enum class Of { Namespace, Name, Unit, Dimensions, DimensionValue };
  Of of;
  std::string asked;
  std::string published;  // For a dimension's value, the form that it takes.
};

// Nothing for a metric that is right, or that is not known here: AWS keeps adding metrics.
std::optional<Mismatch> mismatchOf(const AskedMetric& metric);

// Whether a higher reading means more work, so that it calls for more capacity and never for less.
bool risesWithLoad(const MetricIdentity& identity);

}  // namespace scalecalc
