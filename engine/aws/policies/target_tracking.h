#pragma once

#include "engine/aws/policies/kind.h"
#include "engine/aws/target_tracking.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {

struct TargetTracking {
  static constexpr std::string_view kKey = "targetTracking";
  static constexpr Label kLabel = msg::kTargetTracking;
  static constexpr std::string_view kAwsType = "TargetTrackingScaling";

  Micro target = kDefaultTarget;
  Seconds scaleOutCooldownSeconds = kDefaultCooldownSeconds;
  Seconds scaleInCooldownSeconds = kDefaultCooldownSeconds;
  bool disableScaleIn = false;
  std::optional<Seconds> warmupSeconds;
  bool operator==(const TargetTracking&) const = default;

  static bool appliesTo(Platform /*platform*/) { return true; }
  Inputs inputs(const PolicyContext& context);
  static Checked<void> check(const Model& /*model*/) { return {}; }
  static TargetTracking like(const Policy& /*other*/) { return {}; }

  std::vector<PolicyAlarm> alarms(const Model& model) const;
  Waits waits(const PolicyContext& context) const;
  // The cap needs no metric.
  static bool needsReading(AlarmRole role) { return role == AlarmRole::High; }
  [[gnu::always_inline]] Proposal propose(AlarmRole role, Reading reading, const Bases& bases,
                                          const Model& model) const {
    const bool out = role == AlarmRole::High;
    const Count basis = reading.count > 0 ? reading.count : (out ? bases.ofScaleOut : bases.serving);
    const Count wanted = countForTarget(basis, std::max<Micro>(reading.metric, 0), target);
    if (out) return {Direction::Out, Why::TrackedScaleOut, basis, wanted};
    const Count capped = bases.desired - scaleInCap(bases.desired, model.scaleInCapPercent);
    return {Direction::In,
            Why::TrackedScaleIn,
            basis,
            wanted,
            std::clamp(wanted, capped, bases.desired),
            Why::OneFewerWouldPassTarget};
  }
  Text arithmetic(const Reason& reason) const;

  Reach reach(const Bounds& bounds) const {
    return {.adds = target < bounds.readings.high, .removes = !disableScaleIn};
  }
  std::optional<Micro> level() const { return target; }

  static std::string_view configurationKey(Platform platform);
  Json request(Platform platform, const Json& metricSpecification) const;
  static TargetTracking fromRequest(const Json& request, Platform platform);
  static Json metricSpecificationIn(const Json& request, Platform platform);
};

}  // namespace scalecalc
