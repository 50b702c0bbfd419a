#pragma once

#include "engine/aws/metrics/published.h"
#include "engine/diagnose/rule.h"

namespace scalecalc {

// The metrics that a policy's alarm or its customized specification asks CloudWatch for, as they are written. There
// are none for a predefined metric, or where the service's own settings are not known.
std::vector<AskedMetric> askedMetricsOf(const Policy& policy, const Subject& subject);

}  // namespace scalecalc
