#pragma once

#include <memory>

#include "engine/simulation/agenda.h"
#include "engine/simulation/cloudwatch.h"
#include "engine/simulation/forecast.h"
#include "engine/simulation/host_loop.h"
#include "engine/simulation/queue_flow.h"
#include "engine/simulation/replacements.h"
#include "engine/simulation/run.h"
#include "engine/simulation/scaler.h"

namespace scalecalc {

// One scaled thing: its alarms, the scaler that they invoke, and the fleet that follows it. At each moment its hosts
// move first, if it has any, then the fleet, the agenda and the forecast, and last the alarms.
class ControlLoop {
 public:
  ControlLoop(const Scenario& scenario, const Workload& workload, Run& run, bool explains);
  // It goes on from where it last stopped.
  void playUntil(Seconds endSeconds, const Agenda& agenda);
  // Returns the task-seconds billed.
  std::int64_t finish();
  QueueFlow* queue() { return queue_.get(); }

 private:
  // Runs the alarms up to the next moment that needs a decision: an invocation, or any evaluation if waits are
  // explained.
  Seconds nextJudgementBefore(Seconds endSeconds);
  void judge();
  bool suspended(Process process) const { return now_ < timers_.suspendedUntil(process); }

  // Launches or terminates until the fleet matches the desired count, as far as suspensions allow.
  void reconcile(const Invocation* by = nullptr);
  // How many of them may go now.
  Count unprotectedOf(Count surplus);
  // What the scaler takes to be running.
  Count runningCount() const;
  void recordWaits(const Activity& activity, Pacing pacing);
  void carryOut(const Decision& decision);
  void carryOut(const Reason& reason, Count to) { carryOut({now_, counts_.desired, to, reason}); }

  void moveHosts();
  // Policies keep to the minimum or the forecast, whichever is higher.
  void settleFewest() { counts_.min = std::max(minimum_, std::min(floor_.count, counts_.max)); }
  void followForecast();
  void runSchedule(int index);

  std::optional<Hold> refusalOf(const SetDesired& event) const;
  void begin(const SetDesired& event, int index);
  void begin(const Deployment& event, int /*index*/);
  void begin(const Suspension& event, int /*index*/);
  void begin(const Unhealthy& event, int index);
  void keep(const AgendaItem& item);

  const Scenario& scenario_;
  const Workload& workload_;
  const PlatformTraits& traits_;
  bool explains_;
  Run& run_;
  Timeline* timeline_;
  Model model_;
  Timers timers_;
  Situation situation_;
  Seconds& now_ = situation_.nowSeconds;
  Counts& counts_ = situation_.counts;
  Fleet fleet_;
  Replacements replacements_;
  Seconds scaleInDoneSeconds_;  // From a scale-in to the start of its cooldown.
  std::unique_ptr<QueueFlow> queue_;
  CloudWatch cloudWatch_;
  Scaler scaler_;
  std::size_t nextItem_ = 0;  // Of the agenda.
  Count minimum_ = counts_.min;
  std::vector<Floor> floors_;
  std::size_t nextFloor_ = 0;
  Floor floor_;
  std::unique_ptr<HostLoop> hosts_;
  const Invocation* awaitsHosts_ = nullptr;  // The policy whose scale-out does.
};

}  // namespace scalecalc
