#pragma once

#include "engine/diagnose/rule.h"
#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

// A limit that a schedule moves, and that no later one brings back.
struct LimitLeft {
  const Schedule* schedule;
  Count limit;
  Range span;  // Of the schedule's runs.
};

struct LimitsLeft {
  std::optional<LimitLeft> minimum;
  std::optional<LimitLeft> maximum;  // Only one that was lowered: a higher one does no harm by itself.
  Text doubt;                        // Why there may be a schedule that does bring it back.
};

LimitsLeft limitsLeftIn(const Subject& subject);
// Whether that minimum is in force when the run ends, and is more than the load then needs.
bool holdsTasksToTheEnd(const LimitLeft& minimum, const Outcome& outcome);

}  // namespace scalecalc
