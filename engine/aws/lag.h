#pragma once

#include "engine/base/range.h"
#include "engine/base/units.h"

namespace scalecalc {

// From the end of a metric's period to the action that its alarm causes.
struct Lag {
  Seconds usualSeconds;
  Range rangeSeconds;

  bool operator==(const Lag&) const = default;
};

// By where the metric comes from. The manual's page on the model says what each rests on.
inline constexpr Lag kEcsLag{150, {90, 210}};  // Also a load balancer's.
inline constexpr Lag kQueueLag{110, {60, 180}};
inline constexpr Lag kCustomLag{45, {15, 120}};
inline constexpr Lag kEc2Lag{30, {0, 60}};
inline constexpr Lag kEc2OwnLag{30, {0, 120}};  // An instance's CPU and network.
inline constexpr Lag kHighResolutionLag{25, {0, 45}};

// Even a measured lag varies from one alarm to the next.
constexpr Lag givenLag(Seconds seconds) {
  constexpr Seconds kJitterSeconds = 30;
  return {seconds, {std::max<Seconds>(seconds - kJitterSeconds, 0), seconds + kJitterSeconds}};
}

}  // namespace scalecalc
