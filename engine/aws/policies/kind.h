#pragma once

#include <concepts>

#include "engine/aws/lifecycle.h"
#include "engine/aws/policies/alarm_settings.h"
#include "engine/aws/policies/reach.h"
#include "engine/aws/policies/reason.h"
#include "engine/aws/step_scaling.h"

namespace scalecalc {

// What every kind of policy says about itself.

struct PolicyContext {
  Platform platform;
  const GroupSettings& group;
};

// Target tracking makes a high and a low alarm. Other policies have one of the user's own.
enum class AlarmRole { High, Low, Own };

// What a policy makes of its alarm's datapoints.
enum class Pick { Highest, Latest, Mean, Lowest };

struct PolicyAlarm {
  AlarmRole role;
  AlarmSettings settings;
  Pick pick;
  bool pairsCounts = false;  // Each datapoint is weighed by the count of its own time.
  bool enabled = true;
};

// The picked value of an alarm's datapoints.
struct Reading {
  Micro metric = kMissing;
  Count count = 0;  // The count that goes with it, or 0 for that of now.
};

// What makes a policy wait, and what it counts from meanwhile.
enum class Pacing {
  Cooldowns,       // Application Auto Scaling: a scale-out cooldown credits, and a scale-in cooldown blocks.
  Warmup,          // EC2: instances that warm up or terminate are already counted.
  SimpleCooldown,  // EC2: nothing until the activity and its cooldown are over.
};

struct Waits {
  Pacing pacing = Pacing::Cooldowns;
  Seconds scaleOutCooldownSeconds = 0;
  Seconds scaleInCooldownSeconds = 0;
  Seconds warmupSeconds = 0;
  bool scalesInJointly = false;  // With the others of its kind, and so under one cooldown.
};

// The counts that a policy's arithmetic may start from.
struct Bases {
  Count desired;
  Count serving;
  Count ofScaleOut;
  Count ofScaleIn;
};

enum class Direction { None, In, Out };

// What a policy asks for, before the limits and the timers have their say.
struct Proposal {
  Direction direction;
  Why why;  // Of the action.
  Count basis = 0;
  Count wanted = 0;
  Count allowed = wanted;  // By the kind's own rules.
  Why whyNoneRemoved = Why::AlreadyRemoved;
};

struct Policy;

template <class Kind>
concept PolicyKind = requires(Kind kind, const Kind fixed, const Policy& other, const PolicyContext& context,
                              const Model& model, const Json& json) {
  // Its keys, in the order of the form.
  { Kind::kKey } -> std::convertible_to<std::string_view>;
  { Kind::kLabel } -> std::convertible_to<Label>;
  { Kind::appliesTo(context.platform) } -> std::same_as<bool>;
  { kind.inputs(context) } -> std::same_as<Inputs>;
  { fixed.check(model) } -> std::same_as<Checked<void>>;
  { Kind::like(other) } -> std::same_as<Kind>;
  // Its rule.
  { fixed.alarms(model) } -> std::same_as<std::vector<PolicyAlarm>>;
  { fixed.waits(context) } -> std::same_as<Waits>;
  { fixed.needsReading(AlarmRole()) } -> std::same_as<bool>;
  { fixed.propose(AlarmRole(), Reading(), Bases(), model) } -> std::same_as<Proposal>;
  { fixed.arithmetic(Reason()) } -> std::same_as<Text>;
  // What others ask of it. Its level is the reading that it holds its metric at, if it has one besides its alarms.
  { fixed.reach(Bounds()) } -> std::same_as<Reach>;
  { fixed.level() } -> std::same_as<std::optional<Micro>>;
  // Its part of PutScalingPolicy. `json` names the metric, for a kind that has no alarm to do so.
  { Kind::kAwsType } -> std::convertible_to<std::string_view>;
  { fixed.request(context.platform, json) } -> std::same_as<Json>;
  { Kind::fromRequest(json, context.platform) } -> std::same_as<Kind>;
  // The metric that its request names, as target tracking spells one. Null if it names none.
  { Kind::metricSpecificationIn(json, context.platform) } -> std::same_as<Json>;
};

}  // namespace scalecalc
