#pragma once

#include "engine/aws/hosts.h"
#include "engine/aws/policies/policy.h"
#include "engine/base/arithmetic.h"

namespace scalecalc {

struct Limits {
  Count min = 0;
  Count max = 0;
  bool assumed = false;  // They had to be guessed, so no export may set them.

  bool operator==(const Limits&) const = default;
};

struct Schedule {
  std::string name;
  std::string expression;
  std::string timeZone;
  std::optional<Count> min;
  std::optional<Count> max;
  std::optional<Count> desired;
  std::string startTime;
  std::string endTime;

  // What a message calls it.
  const std::string& label() const { return name.empty() ? expression : name; }
  bool operator==(const Schedule&) const = default;
};

// How a new version is rolled out.
struct DeploymentSettings {
  std::optional<Count> resetsCountTo;  // What each deployment puts the desired count back to, if it does.
  Count minimumHealthyPercent = 100;
  Count maximumPercent = 200;
  bool keepsCount = false;  // Whatever reset the count is to stop doing so.

  // The fewest that must stay healthy, and the most that may run, while `desired` tasks are replaced.
  Count fewestOf(Count desired) const { return ceilDiv(desired * minimumHealthyPercent, 100); }
  Count mostOf(Count desired) const { return desired * maximumPercent / 100; }
  bool operator==(const DeploymentSettings&) const = default;
};

// A target group's. Each figure is unset where it is not known. Only an export uses them: kills are not predicted.
struct HealthCheck {
  std::string targetGroup;  // Its name.
  std::optional<Seconds> intervalSeconds;
  std::optional<Seconds> timeoutSeconds;
  std::optional<Count> unhealthyThreshold;

  auto operator<=>(const HealthCheck&) const = default;
};

// All that a user can set in AWS about how a service scales, as the simulator takes it. `ServiceSettings` is the same
// in AWS's names and with nothing left out, and files/settings/ converts between the two.
struct Scaling {
  Limits limits;
  GroupSettings group;
  std::vector<Policy> policies;
  std::vector<Schedule> schedules;
  DeploymentSettings deployment;
  HealthCheck healthCheck;
  std::optional<HostSettings> hosts;

  bool operator==(const Scaling&) const = default;
};

}  // namespace scalecalc
