#pragma once

#include "engine/replay/replay.h"

// What took capacity away during an incident, as opposed to what was slow to add it. Times are epoch seconds.
namespace scalecalc {

struct Reset {
  Seconds atSeconds;
  Count from;
  Count to;
  bool byDeployment;
  Seconds undoneSeconds;  // When as many served again, or kNever.
};

struct Replacing {
  std::vector<Kill> kills;  // Never empty.
  Count killed = 0;
  // Of the healthy count, or else the running one. They are equal where no series shows a fall.
  Count countBefore = 0;
  Count fewest = 0;
  bool countsHealthy = false;
  std::vector<Range> stretches;  // In which the service had fewer for it.
  std::string reason;            // AWS's.

  bool isOfOverload() const { return std::ranges::any_of(kills, &Kill::wasOverloaded); }
};

struct Causes {
  std::vector<Reset> resets;
  std::optional<Replacing> replacing;
};

Causes causesOf(const Range& span, const Replay& replay);

}  // namespace scalecalc
