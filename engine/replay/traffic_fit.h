#pragma once

#include "engine/replay/loads.h"

namespace scalecalc {

// What one task can do, as the recorded series show it.
struct TrafficFit {
  TrafficType type;
  Micro perTaskPerSecond = 0;
  Micro idleCpu = 0;
  Micro secondsPerMessage = 0;
  Count observations = 0;
  Micro errorPercent = 0;   // The root mean square of the misses, against the mean.
  RecordedSeries arrivals;  // The sum of each period.
};

// Nothing where the series are not there, and with a warning where they do not fit.
std::optional<TrafficFit> trafficFitOf(const ReplayedService& service, const RecordedCounts& counts,
                                       std::vector<Text>& warnings);

}  // namespace scalecalc
