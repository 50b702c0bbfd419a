#pragma once

#include "engine/base/coverage.h"
#include "engine/replay/loads.h"

namespace scalecalc {

struct TrafficFit : TaskRate {
  RecordedSeries arrivals;  // The sum of each period.
};

// Nothing where the series are not there, and with a warning where they do not fit.
std::optional<TrafficFit> trafficFitOf(const ReplayedService& service, const RecordedCounts& counts,
                                       const Imported& imported, Coverage& coverage);

}  // namespace scalecalc
