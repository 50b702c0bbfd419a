#pragma once

#include "engine/simulation/run.h"
#include "engine/simulation/workload.h"

namespace scalecalc {

// An alarm and the policy that it invokes.
struct Watch {
  Alarm alarm;
  AlarmRole role;
  int policy;
  std::size_t gauge;
  bool invoked = false;  // At the latest evaluation.
  Seconds nextInvocationSeconds = 0;
};

// The alarm that a policy has in a role: its own, or one of the two that target tracking creates.
AlarmSettings alarmOf(const Policy& policy, AlarmRole role, const Model& model);

// CloudWatch: every metric's gauge, and every policy's alarms.
class Monitor {
 public:
  // The alarms have their history when this returns. It records into `timeline`, if that is given.
  Monitor(const Scenario& scenario, const Workload& workload, const Series& serving, Timeline* timeline);

  Seconds dueSeconds() const { return dueSeconds_; }
  // Feeds the alarms the datapoints that are due. Returns whether any invoked its policy.
  bool evaluate();
  // Records the datapoints that the run ended too soon to evaluate.
  void finish(Seconds endSeconds);

  const std::vector<Watch>& watches() const { return watches_; }
  const Gauge& gaugeOf(const Watch& watch) const { return gauges_[watch.gauge]; }

 private:
  void addWatches(const Scenario& scenario, std::size_t metric, const Model& model, Seconds& historySeconds);
  Datapoint read(std::size_t gauge);

  std::vector<Gauge> gauges_;
  std::vector<std::size_t> metrics_;  // By gauge.
  std::vector<Watch> watches_;        // In the order of their gauges.
  Seconds repeatSeconds_;
  Seconds dueSeconds_ = kNever;
  Timeline* timeline_;
};

}  // namespace scalecalc
