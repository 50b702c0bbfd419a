#pragma once

#include "engine/aws/policies/reason.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// Puts the moments of a run into words. It must not outlive the scenario.
class Narrator {
 public:
  // Times are the clock's if the scenario has a start, unless `elapsedTime` is set.
  explicit Narrator(const Scenario& scenario, bool elapsedTime = false);

  Text when(Seconds atSeconds) const;
  // The same for use in a sentence, where a bare length of time would mislead.
  Text pointInTime(Seconds atSeconds) const;
  Text count(Count count) const;
  Text policyName(int policy) const;
  Text explain(const Decision& decision) const;
  // What the clock reads at time 0, in seconds from 1970 or, for a start with no date, from midnight.
  std::optional<Seconds> clockAtZero() const { return clockAtZero_; }

 private:
  Text arithmetic(const Reason& reason) const;
  Text limitNote(const Decision& decision) const;
  Text explainAlarm(const Reason& reason) const;
  Text explainPolicy(const Decision& decision) const;
  Text explainScheduleOrEvent(const Decision& decision) const;

  const Scenario& scenario_;
  std::optional<Seconds> clockAtZero_;
};

}  // namespace scalecalc
