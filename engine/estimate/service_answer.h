#pragma once

#include "engine/base/diagnostic.h"
#include "engine/estimate/estimate_spread.h"
#include "engine/estimate/overload.h"
#include "engine/estimate/question_kind.h"

namespace scalecalc {

// Another question that the user may have meant, or would like better.
struct OtherEstimate {
  Estimate estimate;
  std::optional<EstimateSpread> spread;  // Nothing if it has no steps.
};

// All that is worked out for a question about an ECS service.
struct ServiceAnswer : OtherEstimate {
  std::optional<OtherEstimate> shorterCooldown;  // If that is faster, and does not overshoot.
  std::optional<OtherEstimate> toppedOut;
  std::optional<Overload> overload;
  std::optional<Overload> overloadOnRequests;
  // The estimate's steps each see the current count's metric. These are the simulator's, which acts on old datapoints.
  std::optional<Ranged> simulatedPeak;
  std::optional<Count> simulatedLeast;
  Fix againstOvershoot;

  const Question& question() const { return estimate.question; }
};

Checked<ServiceAnswer> answerTo(const Question& question, const Circumstances& circumstances);
Document documentOf(const ServiceAnswer& answer);

}  // namespace scalecalc
