#pragma once

#include <optional>
#include <string>

#include "engine/aws/lag.h"
#include "engine/aws/model.h"
#include "engine/aws/pricing.h"
#include "engine/base/input/field.h"
#include "engine/words/catalog/hosts.h"

// ECS cluster auto scaling: a capacity provider scales the Auto Scaling group on which a service's tasks run.
namespace scalecalc {

inline constexpr Count kGreatestHostStep = 10'000;
// It rests on two readings.
inline constexpr Lag kHostsLag{90, {30, 150}};

enum class Placement { Spread, Binpack };

struct HostSettings {
  Count initial = 0;
  Count min = 0;
  Count max = 0;
  Count tasksPerHost = 0;  // 0 only in a service's files that do not tell. Such hosts are not simulated.
  Count targetCapacity = 100;
  Count minimumStep = 1;
  Count maximumStep = kGreatestHostStep;
  Seconds warmupSeconds = 300;
  Seconds launchSeconds = 150;
  Placement placement = Placement::Spread;
  Count otherTasks = 0;  // Of other services, as so many of this one's. They never scale.
  std::optional<Seconds> lagSeconds;
  std::string provider;  // Its name, for an export.

  Lag lag() const { return lagSeconds ? givenLag(*lagSeconds) : kHostsLag; }
  // The fewest that hold so many of the service's tasks beside the others.
  Count hostsFor(Count tasks) const;
  // What the group comes to rest at under so many, if they are packed.
  Count restingHostsFor(Count tasks) const;
  Count mostTasks() const;
  bool operator==(const HostSettings&) const = default;
};

Inputs inputsOf(HostSettings& hosts);
// The problem's place is a key.
Checked<void> checkHosts(const HostSettings& hosts);
// The constants of the target tracking policy that ECS puts on the group.
Model modelOfHosts();
// On hosts only the user's own price applies. It is a host's, and so is shared by the tasks that fit on one.
std::optional<Price> priceOf(const Pricing& pricing, Platform platform, const std::optional<HostSettings>& hosts);

namespace field {

inline constexpr Field kTasksPerHost{
    .key = "tasksPerHost", .flag = "tasks-per-host", .label = msg::kTasksPerHost, .least = 1, .most = 5'000};
inline constexpr Field kTargetCapacity{.key = "targetCapacity",
                                       .flag = "target-capacity",
                                       .label = msg::kTargetCapacity,
                                       .least = 1,
                                       .most = 100,
                                       .byDefault = 100};

}  // namespace field
}  // namespace scalecalc
