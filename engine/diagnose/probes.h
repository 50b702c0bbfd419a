#pragma once

#include "engine/scenario/scenario.h"

// Made-up loads that show how some settings behave.
namespace scalecalc {

inline constexpr Seconds kProbeLeadSeconds = 10 * kMinute;

struct Probe {
  enum class Kind {
    Surge,        // The load keeps `count` at their target, and then becomes `times` that. Other metrics are left out.
    Steady,       // The same from the start, on one metric in all its statistics.
    Rise,         // Every metric goes from 0 to `times` its threshold on each task of the minimum.
    Drop,         // Every metric falls to 0 with the count at its maximum.
    MemoryStays,  // As a drop, but memory stays just under its target.
    Schedules,    // From `startSeconds`, with no load. The others have no schedules.
  };

  Kind kind = Kind::Rise;
  Seconds durationSeconds = 2 * kHour;
  Micro times = 3 * kOne;
  Count count = 0;      // The minimum, if that is more.
  Count loadCount = 0;  // If it is set, the load is that of so many, however many run.
  std::string metric;
  std::string idleMetric;  // It reads 0 throughout.

  Seconds startSeconds = 0;
};

// Whether it is in proportion to the traffic on each task, as CPU and requests are and memory and a backlog are not.
bool followsLoad(const Metric& metric, Platform platform);

// Its healthy level or, for the operand of an expression, the reading at which that sets off a scale-out.
std::optional<Micro> probedLevelOf(const Scenario& settings, const Metric& metric);
// An operand has none of its own.
std::optional<Micro> probedCeilingOf(const Metric& metric, Platform platform);

Scenario scenarioOf(const Probe& probe, const Scenario& settings);

}  // namespace scalecalc
