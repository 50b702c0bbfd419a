#pragma once

#include <optional>

#include "engine/core/units.h"

namespace scalecalc {

// How a service's settings behave, from the minimum and with the metric at its target. Each is unset where it cannot be
// known.
struct ServiceBehaviour {
  std::optional<Micro> absorbsTimes;       // The sudden load that does not saturate it.
  std::optional<Seconds> scaleOutSeconds;  // To catch up with three times the load.
  std::optional<Seconds> scaleInSeconds;   // From the maximum to the minimum, as the estimate counts it.
  bool stopsShort = false;                 // Its maximum is under three times its minimum.

  bool operator==(const ServiceBehaviour&) const = default;
};

}  // namespace scalecalc
