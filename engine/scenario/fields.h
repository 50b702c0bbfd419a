#pragma once

#include <functional>

#include "engine/scenario/scenario.h"

namespace scalecalc {

// The inputs of each part of a scenario, as they are for its type and platform. The reader, the writer,
// the comparison and the editor all work from these.
Inputs ownInputsOf(Scenario& scenario);
// The count at the start, and then the limits, which the JSON has beside it.
Inputs inputsOf(Capacity& capacity, Limits& limits);
Assumptions assumptionsOf(Capacity& capacity, Platform platform, bool ofQueue = false);
Inputs inputsOf(Metric& metric, const Scenario& scenario);
Inputs inputsOfLagRange(Range& rangeSeconds);

enum class LoadUnits { Sums, Familiar };
// The same inputs of a shape or a point, with their loads also taking multiples of the usual and readings at a count.
// Familiar units show them that way too, at `count`.
Inputs asLoadsOf(const Metric& metric, Count count, Inputs inputs, LoadUnits units);

Inputs inputsOf(RealService& service);
Inputs inputsOf(DeploymentSettings& deployment, Platform platform);
Inputs inputsOf(HealthCheck& check);
Inputs inputsOf(Shape& shape);
// The same inputs, with those that are times since the scenario's start taking clock times too.
Inputs onClockOf(const Scenario& scenario, Inputs inputs);
Inputs inputsOf(Point& point);
Inputs inputsOf(Schedule& schedule, Platform platform);
Assumptions assumptionsOf(ModelSettings& model, Platform platform);

// The same with the assumptions among them: every key of the JSON object.
Inputs allInputsOf(Capacity& capacity, Limits& limits, Platform platform);
Inputs allInputsOf(ModelSettings& model, Platform platform);

std::span<const Choice> shapeTypes();

}  // namespace scalecalc
