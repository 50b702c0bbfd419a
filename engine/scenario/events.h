#pragma once

#include <variant>

#include "engine/aws/policies/timers.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/service.h"

namespace scalecalc {

// A person or another scaler sets the count.
struct SetDesired {
  static constexpr std::string_view kKey = "setDesired";
  static constexpr Label kLabel = msg::kSetDesired;
  Count count = 1;
  bool honorCooldown = false;
  bool isReset = false;     // Nobody meant it: a deployment put the count back.
  bool onlyRaises = false;  // Whoever set it wanted more, and would have left a higher count alone.
  bool operator==(const SetDesired&) const = default;
  static bool appliesTo(Platform /*platform*/) { return true; }
  Inputs inputs(Platform platform);
};

struct Deployment {
  static constexpr std::string_view kKey = "deployment";
  static constexpr Label kLabel = msg::kDeployment;
  Seconds durationSeconds = 15 * kMinute;
  // Where these are unset, the service's own hold.
  std::optional<Count> minimumHealthyPercent;
  std::optional<Count> maximumPercent;
  bool operator==(const Deployment&) const = default;
  static bool appliesTo(Platform platform) { return traitsOf(platform).hasDeployments; }
  Inputs inputs(Platform platform);
};

struct Suspension {
  static constexpr std::string_view kKey = "suspend";
  static constexpr Label kLabel = msg::kSuspension;
  Process process = Process::ScaleOut;
  std::optional<Seconds> durationSeconds = 15 * kMinute;  // Unset means to the end.
  bool operator==(const Suspension&) const = default;
  static bool appliesTo(Platform /*platform*/) { return true; }
  Inputs inputs(Platform platform);
};

// Tasks or instances fail their health check.
struct Unhealthy {
  static constexpr std::string_view kKey = "unhealthy";
  static constexpr Label kLabel = msg::kUnhealthy;
  Count count = 1;
  bool whenSaturated = false;  // Overload is the cause, so a service that keeps up is spared.
  bool operator==(const Unhealthy&) const = default;
  static bool appliesTo(Platform /*platform*/) { return true; }
  Inputs inputs(Platform platform);
};

struct ScenarioEvent {
  using Kind = std::variant<SetDesired, Deployment, Suspension, Unhealthy>;

  Seconds atSeconds = 0;
  Kind kind;
  bool operator==(const ScenarioEvent&) const = default;

  template <class Wanted>
  bool is() const {
    return std::holds_alternative<Wanted>(kind);
  }
};

inline constexpr std::span<const Choice> kEventTypes = kChoicesOf<ScenarioEvent::Kind>;

bool appliesTo(const ScenarioEvent::Kind& kind, Platform platform);
// The type comes first.
Inputs inputsOf(ScenarioEvent& event, Platform platform);
// Nothing for one that takes no time, or never ends.
std::optional<Seconds> durationSecondsOf(const ScenarioEvent& event);
std::span<const Choice> processesOf(Platform platform);

namespace field {

inline constexpr Field kMinimumHealthyPercent{
    .key = "minimumHealthyPercent", .label = msg::kMinimumHealthyPercent, .most = 100, .byDefault = 100};
inline constexpr Field kMaximumPercent{
    .key = "maximumPercent", .label = msg::kMaximumPercent, .least = 100, .most = 10'000, .byDefault = 200};

}  // namespace field

}  // namespace scalecalc
