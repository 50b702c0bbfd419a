#pragma once

#include <deque>

#include "engine/aws/policies/decision.h"
#include "engine/simulation/alarm.h"
#include "engine/simulation/fleet.h"
#include "engine/simulation/run.h"

namespace scalecalc {

// The second control loop. Its metric is the share of the hosts that the tasks need, its policy is target tracking, and
// its fleet is the room that the tasks have.
class HostLoop {
 public:
  HostLoop(const HostSettings& settings, Fleet& tasks, HostRun& run, bool explains);
  HostLoop(const HostLoop&) = delete;

  Seconds nextSeconds() const;
  // Notes where the tasks are, after anything that may have moved them.
  void followTasks(Seconds nowSeconds);
  // It takes a time no later than the next.
  void advanceTo(Seconds nowSeconds);
  HostSummary summaryAt(Seconds endSeconds) const;

 private:
  // CapacityProviderReservation at the end of a minute, with the hosts then in service.
  struct Reservation {
    Seconds dueSeconds;
    Datapoint datapoint;
  };

  Datapoint reservation() const;
  Decision decideOn(Datapoint datapoint, Seconds nowSeconds);
  void carryOut(const Decision& decision);

  const HostSettings& settings_;
  Fleet& tasks_;
  HostRun& run_;
  bool explains_;
  Model model_ = modelOfHosts();
  Policy policy_;
  Alarm high_;
  Alarm low_;
  Fleet hosts_;
  std::deque<Reservation> unread_;
  Seconds minuteEndSeconds_ = kMinute;
  Seconds warmSeconds_ = 0;
  Count placedTasks_ = 0;
  Count occupied_ = 0;
};

}  // namespace scalecalc
