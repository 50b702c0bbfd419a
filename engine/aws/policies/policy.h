#pragma once

#include <variant>

#include "engine/aws/policies/predictive.h"
#include "engine/aws/policies/simple_scaling.h"
#include "engine/aws/policies/step_scaling.h"
#include "engine/aws/policies/target_tracking.h"

namespace scalecalc {

inline constexpr std::size_t kMostPolicies = 50;

template <PolicyKind... Kinds>
using OneKindOf = std::variant<Kinds...>;

struct Policy {
  using Kind = OneKindOf<TargetTracking, StepScaling, SimpleScaling, Predictive>;

  std::string name;
  std::string metric;
  Kind kind;
  bool operator==(const Policy&) const = default;

  // Null if it is of another kind.
  template <class Wanted, class Self>
  auto* as(this Self& self) {
    return std::get_if<Wanted>(&self.kind);
  }
  bool tracks() const { return as<TargetTracking>() != nullptr; }
  bool forecasts() const { return as<Predictive>() != nullptr; }
  // Null unless it has an alarm of the user's own.
  Adjusting* adjusting();
  const Adjusting* adjusting() const;
};

inline constexpr std::span<const Choice> kPolicyTypes = kChoicesOf<Policy::Kind>;

bool appliesTo(const Policy::Kind& kind, Platform platform);
// The type comes first. The metric is among them unless the policy's alarm names it.
Inputs inputsOf(Policy& policy, const PolicyContext& context);
// It must have an alarm of its own.
Inputs alarmInputsOf(Policy& policy);
// The problem's place is within the policy.
Checked<void> checkPolicy(const Policy& policy, const Model& model);
// Makes it one of `kPolicyTypes`, and keeps what the two kinds share.
void retype(Policy& policy, std::size_t type);

std::vector<PolicyAlarm> alarmsOf(const Policy& policy, const Model& model);
// It must have one in that role.
PolicyAlarm alarmOf(const Policy& policy, AlarmRole role, const Model& model);
bool scalesOut(const Policy& policy);
bool scalesIn(const Policy& policy);
Reach reachOf(const Policy& policy, const Bounds& bounds);
std::optional<Micro> levelOf(const Policy& policy);
Waits waitsOf(const Policy& policy, const PolicyContext& context);
// Whether what it asks for depends on the alarm's datapoints.
bool needsReading(const Policy& policy, AlarmRole role);

// The user's name for it, or else what it watches: cpu, or cpu > 70.
Text policyName(const Policy& policy);
// The sum that leads from the reason's basis and metric to what it wanted.
Text arithmeticOf(const Policy& policy, const Reason& reason);

// The members of PutScalingPolicy, but for names.
Json policyRequestOf(const Policy& policy, Platform platform, const Json& metricSpecification);
// What that request names as its metric, in target tracking's spelling. Null if it names none.
Json metricSpecificationIn(const Json& request, const Policy::Kind& kind, Platform platform);
// Nothing for a kind that is not modelled.
std::optional<Policy::Kind> policyKindOf(const Json& request, Platform platform);

}  // namespace scalecalc
