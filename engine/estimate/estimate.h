#pragma once

#include <vector>

#include "engine/aws/policies/decision.h"
#include "engine/base/series.h"
#include "engine/estimate/question.h"

namespace scalecalc {

// Why the estimate ends where it does.
enum class Ending {
  ReachedGoal,
  AtMinimum,
  AtMaximum,
  BetweenThresholds,
  OneFewerWouldPassTarget,
  CeilingNotAboveTarget,
};

struct Step {
  Count from;
  Count to;
  Seconds atSeconds;         // From the load's change.
  Micro metric;              // What the step saw.
  Seconds readySeconds = 0;  // When all the tasks that it adds run.
};

// Consecutive steps of one size.
struct Phase {
  Count from;
  Count to;
  Count stepSize;
  Count steps;
};

// The counts at which a scale-in removes the same number of tasks.
struct Band {
  Count least;
  Count most;
  Count stepSize;
};

struct Estimate {
  Question question;
  Model model{};
  Timing timing{};
  Direction direction = Direction::None;  // None exactly when there are no steps.
  Ending ending = Ending::ReachedGoal;
  std::vector<Step> steps;
  Count finalCount = 0;
  Micro finalMetric = 0;
  Count needed = 0;  // What the load needs at the target; for a scale-in, no less than the minimum.
  Seconds alarmWaitSeconds = 0;
  Seconds intervalSeconds = 0;
  Series runningOnHosts;  // Empty unless the question has hosts.
  Seconds waitedForHostsSeconds = 0;
  // Scale-in: steps × interval. Scale-out: from the load's rise until the last new task runs.
  Seconds totalSeconds = 0;
  std::int64_t surplusTaskSeconds = 0;    // From the drop to the last step.
  std::int64_t shortfallTaskSeconds = 0;  // From the rise until the last new task runs.
};

Policy policyOf(const Question& question);
// The question must have passed `checkQuestion`.
Estimate estimate(const Question& question);

std::vector<Phase> phasesOf(const Estimate& result);
// From one task up to the band that holds `tasks`.
std::vector<Band> bandsUpTo(Count tasks, Micro capPercent);
// The count of running tasks over time.
Series runningOf(const Estimate& result);

// From the load's change to the last step of a scale-in, or until the last new task runs.
Seconds endSecondsOf(const Estimate& result);

// The same question with the next shorter cooldown worth trying, if that is faster.
std::optional<Estimate> withShorterCooldown(const Estimate& result);
// Where the metric is given as more than its ceiling: the same load, on a metric that does top out there.
std::optional<Estimate> withToppedOutMetric(const Estimate& result);

}  // namespace scalecalc
