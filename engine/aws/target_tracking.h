#pragma once

#include "engine/aws/model.h"
#include "engine/base/arithmetic.h"

namespace scalecalc {

// The least count that brings the metric to the target or under it. From zero tasks, one is assumed.
constexpr Count countForTarget(Count tasks, Micro metric, Micro target) {
  return mulDivCeil(std::max<Count>(tasks, 1), metric, target);
}

// The low alarm needs datapoints strictly under this. Rounding up keeps that exact for integer datapoints.
constexpr Micro lowThreshold(Micro target, const Model& model) { return mulDivCeil(model.lowAlarmRatio, target, kOne); }

// The most tasks that one scale-in removes, however low the metric is.
constexpr Count scaleInCap(Count tasks, Micro capPercent) {
  return std::max<Count>(1, tasks * capPercent / (100 * kOne));
}

// At this CPU target a sudden sixth more load saturates the service.
inline constexpr Micro kThinCpuTarget = 85 * kOne;

}  // namespace scalecalc
