#pragma once

#include <optional>

#include "engine/base/units.h"

namespace scalecalc {

// How a service's settings behave, from the minimum and with the metric at its target. Each is unset where it cannot be
// known.
struct ServiceBehaviour {
  std::optional<Micro> absorbsTimes;       // The sudden load that does not saturate it.
  std::optional<Seconds> scaleOutSeconds;  // To catch up with three times the load.
  std::optional<Seconds> scaleInSeconds;   // From the maximum to the minimum, as the estimate counts it.
  bool stopsShort = false;                 // Its maximum is under three times its minimum.

  bool reachesMaximum = false;  // It stops short, and does get as far as it may.
  // The load is that which keeps so many at their target. Two settings are compared on the lower of their minimums.
  Count loadCount = 0;

  bool operator==(const ServiceBehaviour&) const = default;
};

// Whether one is at least a fifth more than the other. Neither is if one is not known.
inline bool isAFifthMore(std::optional<std::int64_t> more, std::optional<std::int64_t> than) {
  return more && than && *more > *than && 5 * *more >= 6 * *than;
}

}  // namespace scalecalc
