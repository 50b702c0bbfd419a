#pragma once

#include "engine/simulation/metric_feed.h"
#include "engine/simulation/queue_flow.h"
#include "engine/simulation/workload.h"

namespace scalecalc {

// All that a run's metrics are made from.
struct MetricSources {
  const Scenario& scenario;
  const Workload& workload;
  const Series& serving;
  QueueFlow* queue;  // Null unless the traffic is one.
};

// The feed of one of the scenario's metrics, whatever it is made from.
MetricFeed feedOf(const MetricSources& sources, std::size_t metric, const Model& model, Seconds historySeconds);

}  // namespace scalecalc
