#pragma once

#include "engine/aws/policies/adjusting.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {

inline constexpr std::size_t kMostSteps = 100;

struct StepScaling : Adjusting {
  static constexpr std::string_view kKey = "step";
  static constexpr Label kLabel = msg::kStepScaling;
  static constexpr std::string_view kAwsType = "StepScaling";

  std::vector<StepAdjustment> steps;
  Pick aggregation = Pick::Mean;
  std::optional<Seconds> warmupSeconds;
  bool operator==(const StepScaling&) const = default;

  static bool appliesTo(Platform /*platform*/) { return true; }
  Inputs inputs(const PolicyContext& context);
  Checked<void> check(const Model& model) const;
  static StepScaling like(const Policy& other);
  // It continues the last one away from the threshold.
  void addStep();

  std::vector<PolicyAlarm> alarms(const Model& /*model*/) const { return {{AlarmRole::Own, alarm, aggregation}}; }
  Waits waits(const PolicyContext& context) const;
  bool needsReading(AlarmRole /*role*/) const { return steps.size() != 1; }
  [[gnu::always_inline]] Count adjustmentAt(Micro metric) const {
    const StepAdjustment* step =
        metric == kMissing ? steps.data() : stepFor(steps, metric - alarm.threshold, alarm.isHigh());
    return step != nullptr ? step->adjustment : kNoStep;
  }
  [[gnu::always_inline]] Proposal propose(AlarmRole /*role*/, Reading reading, const Bases& bases,
                                          const Model& /*model*/) const {
    const Count adjustment = adjustmentAt(reading.metric);
    return adjustment == kNoStep ? Proposal{Direction::None, Why::NoStepApplies}
                                 : proposalOf(adjustment, Why::StepScaling, bases);
  }
  Text arithmetic(const Reason& reason) const;

  // Whether one of these readings both sets off the alarm and falls within the step.
  bool canApply(const StepAdjustment& step, const Range& readings) const;
  Reach reach(const Bounds& bounds) const;

  Json request(Platform platform, const Json& metricSpecification) const;
  static StepScaling fromRequest(const Json& request, Platform platform);
  static Json metricSpecificationIn(const Json& /*request*/, Platform /*platform*/) { return nullptr; }

  static constexpr Count kNoStep = kNever;
};

Inputs inputsOf(StepAdjustment& step);

}  // namespace scalecalc
