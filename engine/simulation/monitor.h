#pragma once

#include "engine/simulation/run.h"
#include "engine/simulation/workload.h"

namespace scalecalc {

// An alarm and the policy that it invokes.
struct Watch {
  Alarm alarm;
  AlarmRole role;
  int policy;
  std::size_t source;
  bool invoked = false;  // At the latest evaluation.
  Seconds nextInvocationSeconds = 0;
  Series* history = nullptr;
};

// The alarm that a policy has in a role: its own, or one of the two that target tracking creates.
AlarmSettings alarmOf(const Policy& policy, AlarmRole role, const Model& model);

// CloudWatch: every metric's gauge, and every policy's alarms.
class Monitor {
 public:
  // The alarms have their history when this returns. It records into `timeline`, if that is given.
  Monitor(const Scenario& scenario, const Workload& workload, const Series& serving, Timeline* timeline);

  Seconds dueSeconds() const { return dueSeconds_; }
  // Feeds the alarms the datapoints that are due before a time, but stops when one invokes its policy, and returns
  // when that was. Otherwise returns kNever.
  Seconds evaluateBefore(Seconds endSeconds);
  // Records the datapoints that the run ended too soon to evaluate.
  void finish(Seconds endSeconds);

  const std::vector<Watch>& watches() const { return watches_; }
  const Gauge& gaugeOf(const Watch& watch) const { return sources_[watch.source].gauge; }

 private:
  struct Source {
    Gauge gauge;
    std::size_t watches;
    Series* history;
  };

  // Returns how much history they need.
  Seconds addWatches(const Scenario& scenario, std::size_t metric, const Model& model);
  static Datapoint read(Source& source);
  // Returns whether any alarm invoked its policy.
  bool evaluateDue();

  std::vector<Source> sources_;
  std::vector<Watch> watches_;  // In the order of their sources.
  Seconds repeatSeconds_;
  Seconds dueSeconds_ = kNever;
};

}  // namespace scalecalc
