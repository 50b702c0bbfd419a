#pragma once

#include <functional>

#include "engine/base/input/json.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// An expression and all behind it, as CloudWatch's list of queries. `metricOf` names a plain metric as an alarm does.
Json queriesOfExpression(const Scenario& scenario, std::size_t metric,
                         const std::function<Json(const Metric&)>& metricOf);

}  // namespace scalecalc
