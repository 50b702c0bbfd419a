#pragma once

#include "engine/simulation/run.h"
#include "engine/simulation/samplers.h"

namespace scalecalc {

// An alarm and the policy that it invokes.
struct Watch {
  Alarm alarm;
  Invocation by;
  Micro threshold;
  std::size_t source;
  bool invoked = false;  // At the latest evaluation.
  Seconds nextInvocationSeconds = 0;
  Series* history = nullptr;
  Micro disabledLowThreshold = kMissing;  // Of the low alarm that its policy would have with scale-in enabled.
};

// CloudWatch: every metric's feed, and every policy's alarms.
class CloudWatch {
 public:
  // The alarms have their history when this returns. It records into `timeline`, if that is given.
  CloudWatch(const MetricSources& sources, Timeline* timeline);

  Seconds dueSeconds() const { return dueSeconds_; }
  // Feeds the alarms the datapoints that are due before a time, but stops when one invokes its policy, and returns
  // when that was. Otherwise returns kNever.
  Seconds evaluateBefore(Seconds endSeconds);
  // Until then, a low alarm that invokes its policy does not stop `evaluateBefore`.
  void overlookLowAlarmsUntil(Seconds untilSeconds) { lowAlarmsOverlookedUntil_ = untilSeconds; }
  // Records the datapoints that the run ended too soon to evaluate.
  void finish(Seconds endSeconds);

  std::vector<Watch>& watches() { return watches_; }
  const MetricFeed& feedOf(const Watch& watch) const { return sources_[watch.source].feed; }

 private:
  struct Source {
    MetricFeed feed;
    std::size_t watches;
    Series* history;
  };

  // Returns how much history they need.
  Seconds addWatches(const Scenario& scenario, std::size_t metric, const Model& model);
  static Datapoint read(Source& source);
  // Returns whether any alarm invoked its policy.
  bool evaluateDue();
  [[gnu::noinline]] void skipQuietStretch(Seconds endSeconds);

  std::vector<Source> sources_;
  std::vector<Watch> watches_;  // In the order of their sources.
  Seconds repeatSeconds_;
  Seconds dueSeconds_ = kNever;
  Seconds lowAlarmsOverlookedUntil_ = 0;
  Seconds longestHistorySeconds_ = 0;
  Seconds cycleSeconds_ = 1;          // After which every feed and every alarm's repeat is at the same point again.
  Seconds nextSkipSeconds_ = kNever;  // No stretch is looked for before this.
};

}  // namespace scalecalc
