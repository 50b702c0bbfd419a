#pragma once

#include "engine/scenario/scenario.h"

namespace scalecalc {

// Changes of a scenario's structure. Each gives the new part values that work, for the user to adjust.

// A date and time, a time of day, or nothing.
std::expected<void, Text> typeStart(std::string_view typed, Scenario& scenario);

// Those of cpu, memory and requests that it has no metric of.
std::vector<std::string> unusedMetricNames(const Scenario& scenario);
// With no name, it takes the first unused one.
void addMetric(Scenario& scenario, std::string name = {});
// A reading that its policy would leave alone at the count that the scenario starts with.
void giveSteadyLoad(Metric& metric, const Scenario& scenario);
// After the model's lag was set or cleared: the metrics take it, or go back to their sources'.
void followModelLag(Scenario& scenario);
// Its policies go with it.
void removeMetric(Scenario& scenario, std::size_t index);
void renameMetric(Scenario& scenario, std::size_t index, const std::string& name);
// With no type, the shape becomes the points of `load`.
void reshape(Metric& metric, std::optional<ShapeType> type, const Series& load, Seconds durationSeconds);

void addPolicy(Scenario& scenario);
// With room for the maximum, and none to spare at the start.
void addHosts(Scenario& scenario);

// It sets nothing yet. The scenario must have a start.
Schedule dailyScheduleAt(Seconds atSeconds, const Scenario& scenario);
void addSchedule(Scenario& scenario, Seconds atSeconds);
// `type` is one of `kEventTypes`.
ScenarioEvent eventOf(std::size_t type, Seconds atSeconds, const Scenario& scenario);

// Keeps what the other platform also has, and turns a simple policy into a step policy for ECS.
void moveTo(Platform platform, Scenario& scenario);
// Clears what an edit of a kind or type has made meaningless.
void dropUnusedSettings(Scenario& scenario);

}  // namespace scalecalc
