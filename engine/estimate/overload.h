#pragma once

#include "engine/estimate/estimate.h"

namespace scalecalc {

// The time in which a load that has grown is more than the running tasks can serve.
struct Overload {
  Count enough = 0;                // The fewest that serve it all.
  std::optional<Seconds> seconds;  // Nothing if the count never gets there.
  // These need the requests a second.
  std::optional<Count> failedRequests;
  Count failingPerSecond = 0;  // At the final count.
};

// Nothing unless the load grows, on a metric that tops out.
std::optional<Overload> overloadOf(const Estimate& result);
// The same under a policy on requests per target, which has no ceiling and so sizes the load in one jump.
Overload overloadWhenTrackingRequests(const Estimate& result);

// The question must give the requests a second.
double requestsPerTaskOf(const Question& question);

}  // namespace scalecalc
