#pragma once

#include <map>

#include "engine/base/coverage.h"
#include "engine/replay/series_roles.h"

namespace scalecalc {

struct SeriesMatch {
  const RecordedSeries* series;
  bool guessed;
  bool isSecondary = false;  // For the traffic, or as an operand.
};

struct SeriesMatches {
  std::map<std::string, SeriesMatch, std::less<>> byRole;
  Coverage coverage;
};

// Files name a series by a label alone, so this is the one place where a label is matched to an identity.
// `told` has the user's roles, by label. A metric with no source takes the CPU, or else any series that is left.
SeriesMatches matchSeries(const Imported& imported, const ServiceSettings& settings, const SimulatedView& view,
                          const std::map<std::string, std::string>& told);

}  // namespace scalecalc
