#pragma once

#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

inline constexpr Seconds kLongestLoadTestSeconds = kDay;

// A scenario's requests as levels that a load generator holds, one after another.
struct LoadTest {
  struct Level {
    Count perMinute;
    Seconds seconds;
  };

  std::vector<Level> levels;
  Count levelsHeldLonger = 0;

  Seconds seconds() const;
  Count requests() const;
};

inline bool hasRequests(const Scenario& scenario) { return scenario.traffic && !scenario.hasQueue(); }

Checked<LoadTest> loadTestOf(const Outcome& outcome);
// With the test's load in place of its own.
Scenario underLoadTest(Scenario scenario, const LoadTest& test);

}  // namespace scalecalc
