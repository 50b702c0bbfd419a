#pragma once

#include "engine/base/coverage.h"
#include "engine/change/advice.h"
#include "engine/diagnose/rule.h"
#include "engine/report/narrator.h"

namespace scalecalc {

// How much work a review may take.
enum class Depth {
  Glance,    // While a value is dragged: only what the run already holds, and no measured advice.
  Findings,  // Each with its measured fix, but no advice on harm that none of them accounts for.
  Whole,
};

// A moment at which the count stayed as it was.
struct Pause {
  const Decision& decision;
  Count needed;  // Or kMissing.
  Count minimum;
};

// All the time in a run for which the count stayed for one reason.
struct Stretch {
  Decision example;  // From the middle of the longest part.
  Range longestSeconds;
  Ranged totalSeconds;  // With its own range, if the outcome has ranges.
};

// A scenario's settings as a rule looks at them. It must not outlive the scenario.
Subject subjectOf(const Scenario& scenario, ZoneLookup zones);

// A run as a rule looks at it. It must not outlive the outcome or the narrator.
class RunReview {
 public:
  enum class Harm { Shortage, Any };

  RunReview(const Outcome& reviewed, const Narrator& teller, ZoneLookup zones, Depth depth);

  // This may have to simulate again to get the reasons, so a rule first asks whether the counts allow any.
  std::optional<Stretch> stretchOf(std::initializer_list<Why> reasons,
                                   const std::function<bool(const Pause&)>& counts = {});
  // It gets the headline if it accounts for a good part of that harm.
  Occurrence occurrenceOf(const Stretch& stretch, Harm harm, const Text& headline = {}) const;
  // With the reason for every pause. Null at a glance, unless the outcome has them.
  const Run* explainedRun();
  const Policy& policyOf(const Decision& decision) const { return scenario.scaling.policies[decision.reason.source]; }

  const Outcome& outcome;
  const Scenario& scenario;
  const Narrator& narrator;
  const Subject settings;
  Adviser adviser;
  Coverage coverage;

 private:
  Depth depth_;
  std::optional<Run> explained_;
};

// The minute of one action.
Stretch stretchAt(const Decision& action);
// about 17 min
Text lengthOf(const Stretch& stretch);
// A few minutes of a wait are target tracking coming to rest, which is no fault.
inline bool isLasting(const Stretch& stretch) { return stretch.longestSeconds.width() >= 15 * kMinute; }
// The largest scale-out by target tracking on a metric of that sort, or null.
const Decision* largestJumpOn(bool (*isOfSort)(const Metric&), const RunReview& review);

bool reachesZero(const Run& run);
inline bool isNeededAtZero(const Pause& pause) { return pause.decision.from == 0 && pause.needed > 0; }
// For a message: "If AWS does not overshoot", or the opposite where the scenario assumes that.
Text otherBasisText(const Scenario& scenario);
// A target that is worth writing down: whole, unless it is small.
Micro tidyTarget(Micro least);

}  // namespace scalecalc
