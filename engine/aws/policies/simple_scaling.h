#pragma once

#include "engine/aws/policies/adjusting.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {

struct SimpleScaling : Adjusting {
  static constexpr std::string_view kKey = "simple";
  static constexpr Label kLabel = msg::kSimpleScaling;
  static constexpr std::string_view kAwsType = "SimpleScaling";

  Count adjustment = 0;
  bool operator==(const SimpleScaling&) const = default;

  static bool appliesTo(Platform platform) { return platform == Platform::Ec2; }
  Inputs inputs(const PolicyContext& context);
  Checked<void> check(const Model& model) const;
  static SimpleScaling like(const Policy& other);

  std::vector<PolicyAlarm> alarms(const Model& /*model*/) const { return {{AlarmRole::Own, alarm, Pick::Mean}}; }
  Waits waits(const PolicyContext& context) const;
  static bool needsReading(AlarmRole /*role*/) { return false; }
  [[gnu::always_inline]] Proposal propose(AlarmRole /*role*/, Reading /*reading*/, const Bases& bases,
                                          const Model& /*model*/) const {
    return proposalOf(adjustment, Why::SimpleScaling, bases);
  }
  Text arithmetic(const Reason& reason) const { return arithmeticOf(adjustment, reason); }

  Reach reach(const Bounds& bounds) const { return reachOfAdjustment(adjustment, bounds); }

  Json request(Platform platform, const Json& metricSpecification) const;
  static SimpleScaling fromRequest(const Json& request, Platform platform);
  static Json metricSpecificationIn(const Json& /*request*/, Platform /*platform*/) { return nullptr; }
};

}  // namespace scalecalc
