#pragma once

#include "engine/replay/replayed_service.h"

namespace scalecalc {

// What the recorded response time and CPU say of a goal for the response time.
struct LatencyGoal {
  Micro goalSeconds = 0;
  Count periods = 0;  // That have both.
  Count periodsBroken = 0;
  Micro highestCpu = 0;
  // The highest at which the goal was kept, where the CPU tells the periods that broke it from the others.
  std::optional<Micro> healthyCpu;
  Count periodsAbove = 0;
  Count periodsBrokenAbove = 0;
};

// 300ms, 2s, 1.5 秒. A bare number is refused, since it could be either.
Checked<Micro> typedLatency(std::string_view typed);
// 180 ms, 8.2 s
Text latencyText(Micro seconds);
// "p99", or "mean", as the series says. Empty if it does not.
Text statisticNameOf(const RecordedSeries& responseTime);

LatencyGoal latencyGoalOf(const ReplayedService& service, Micro goalSeconds, const Range& window);
Text latencyGoalText(const LatencyGoal& goal);

}  // namespace scalecalc
