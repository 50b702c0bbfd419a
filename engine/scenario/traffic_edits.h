#pragma once

#include "engine/scenario/scenario.h"

namespace scalecalc {

// Requests that give the scenario's CPU the load that it has now, if it has one, which then reads them.
void addTraffic(Scenario& scenario);
// Metrics that read what is no longer there become steady loads of their own, or read the like of it.
void removeTraffic(Scenario& scenario);
void retypeTraffic(Scenario& scenario, TrafficType type);

// With nothing to read, it gets a steady load of its own.
void setReads(Metric& metric, std::optional<Reads> reads, const Scenario& scenario);
// It starts as another metric's name.
void makeExpression(Metric& metric, const Scenario& scenario);

// The load to draw and drag for a metric: its own, or else the traffic's arrivals. Null if there is neither.
Metric* loadBehind(Scenario& scenario, std::size_t metric);
const Metric* loadBehind(const Scenario& scenario, std::size_t metric);

}  // namespace scalecalc
