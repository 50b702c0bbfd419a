#pragma once

#include <functional>

#include "engine/scenario/scenario.h"

namespace scalecalc {

// The inputs of each part of a scenario, as they are for its type and platform. The reader, the writer,
// the comparison and the editor all work from these.
Inputs ownInputsOf(Scenario& scenario);
Inputs inputsOf(Capacity& capacity);
Assumptions assumptionsOf(Capacity& capacity, Platform platform);
Inputs inputsOf(Metric& metric, const Scenario& scenario);
Inputs inputsOf(MetricSource& source);
Inputs inputsOf(Dimension& dimension);
Inputs inputsOf(Shape& shape);
Inputs inputsOf(Point& point);
Inputs inputsOf(Policy& policy, const Scenario& scenario);
Inputs alarmInputsOf(Policy& policy);
Inputs inputsOf(StepAdjustment& step);
Inputs inputsOf(Schedule& schedule, Platform platform);
Inputs inputsOf(ScenarioEvent& event, Platform platform);
Assumptions assumptionsOf(ModelSettings& model, Platform platform);

// The same with the assumptions among them: every key of the JSON object.
Inputs allInputsOf(Capacity& capacity, Platform platform);
Inputs allInputsOf(ModelSettings& model, Platform platform);

std::span<const Choice> shapeTypes();
std::span<const Choice> policyTypes();
std::span<const Choice> eventTypes();
std::span<const Choice> processesOf(Platform platform);
bool appliesTo(PolicyType type, Platform platform);
bool appliesTo(EventType type, Platform platform);

// Places, as problems name them: policies[0], and policies[0].target.
std::string itemPlace(std::string_view list, std::size_t index);
std::string memberPlace(std::string_view object, std::string_view key);

}  // namespace scalecalc
