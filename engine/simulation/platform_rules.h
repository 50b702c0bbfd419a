#pragma once

#include <memory>

#include "engine/simulation/run.h"

namespace scalecalc {

// The service or group as its scaler sees it.
struct ScalingTarget {
  Count desired;
  Count min;
  Count max;
  Fleet fleet;
  // Each holds while the time is before its value.
  std::array<Seconds, static_cast<std::size_t>(Process::Replacement) + 1> suspendedUntilSeconds{};
  Seconds deployingUntilSeconds = 0;

  Seconds& suspendedUntil(Process process) { return suspendedUntilSeconds[static_cast<std::size_t>(process)]; }
  Seconds suspendedUntil(Process process) const { return suspendedUntilSeconds[static_cast<std::size_t>(process)]; }
};

struct Hold {
  Why why;
  Seconds untilSeconds = 0;
};

// A launch or termination that has just begun.
struct Activity {
  int policy;  // -1 if no policy caused it.
  bool out;
  Count servingBefore;
  Seconds atSeconds;
  Seconds readySeconds;  // For a launch, when the last will be in service.
};

// All that differs between ECS and EC2: what a policy counts from, and what makes it wait.
class PlatformRules {
 public:
  virtual ~PlatformRules() = default;

  virtual Count scaleOutBasis(const Policy& policy, Seconds nowSeconds) const = 0;
  virtual Count stepScaleInBasis(const Policy& policy) const = 0;
  // Why a scale-out that asks for no more than the desired count adds nothing.
  virtual Hold credit(Seconds nowSeconds) const = 0;
  virtual std::optional<Hold> holdOn(int policy, bool out, Seconds nowSeconds) const = 0;
  virtual std::optional<Hold> refusalOf(const ScenarioEvent& setDesired, Seconds nowSeconds) const = 0;
  virtual Seconds warmupSecondsFor(int policy) const = 0;
  virtual void note(const Activity& activity) = 0;
};

// Each records its waits in `timeline`, if that is given.
std::unique_ptr<PlatformRules> ecsRules(const Scenario& scenario, const ScalingTarget& target, Timeline* timeline);
std::unique_ptr<PlatformRules> ec2Rules(const Scenario& scenario, const ScalingTarget& target, Timeline* timeline);

// Replaces what a series of waits holds from `nowSeconds` on.
void recordWait(Series& waits, Seconds nowSeconds, Seconds cooldownFromSeconds, Seconds untilSeconds);

}  // namespace scalecalc
