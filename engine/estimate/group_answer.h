#pragma once

#include "engine/estimate/estimate_spread.h"
#include "engine/estimate/question_kind.h"

namespace scalecalc {

// All that is worked out for a question about an EC2 group.
struct GroupAnswer {
  GroupEstimate estimate;
  std::optional<GroupSpread> spread;  // Nothing if it has no steps.
  // AWS's guide can be read two ways on when the cooldown starts behind a load balancer. This is by the other.
  std::optional<Seconds> nextActionByOtherReading;

  const GroupQuestion& question() const { return estimate.question; }
};

Checked<GroupAnswer> answerTo(const GroupQuestion& question, const Circumstances& circumstances);
Document documentOf(const GroupAnswer& answer);

}  // namespace scalecalc
