#pragma once

#include "engine/scenario/scenario.h"
#include "engine/simulation/verdict.h"

namespace scalecalc {

// Puts the moments of a run into words. It must not outlive the scenario.
class Narrator {
 public:
  // Times are the clock's if the scenario has a start, unless `elapsedTime` is set.
  explicit Narrator(const Scenario& scenario, bool elapsedTime = false);

  Text when(Seconds atSeconds) const;
  Text count(Count count) const;
  Text policyName(int policy) const;
  Text explain(const Decision& decision) const;
  // What the clock reads at time 0, in seconds from 1970 or, for a start with no date, from midnight.
  std::optional<Seconds> clockAtZero() const { return clockAtZero_; }

 private:
  Text arithmetic(const Verdict& verdict) const;
  Text limitNote(const Decision& decision) const;
  Text explainAlarm(const Verdict& verdict) const;
  Text explainPolicy(const Decision& decision) const;
  Text explainAppointment(const Decision& decision) const;

  const Scenario& scenario_;
  std::optional<Seconds> clockAtZero_;
};

// A reading with its unit, where that can be told.
Text readingText(const Metric& metric, Micro value, int mostDecimals = 2);
// The user's name for it, or else what it watches: cpu, or cpu > 70.
Text policyName(const Policy& policy);
Text conditionText(const Policy& policy);
Text conditionText(const Policy& policy, const Text& threshold);

// The sum that leads from the verdict's basis and metric to what it wanted.
Text arithmeticOf(const Policy& policy, const Verdict& verdict);

}  // namespace scalecalc
