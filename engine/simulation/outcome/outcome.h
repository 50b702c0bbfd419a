#pragma once

#include "engine/simulation/outcome/spread.h"
#include "engine/scenario/document.h"

namespace scalecalc {

// A scenario with all that came of it.
struct Outcome {
  Scenario scenario;
  Workload workload;
  Agenda agenda;
  Run run;
  std::vector<Finding> findings;
  Spread spread;  // It has ranges once `addRanges` has run.
  // The peak under the other count basis, once it has been looked for and if it differs.
  std::optional<Count> otherBasisPeak;
  // Where the count rests under the other basis, if it keeps swinging under this one alone.
  std::optional<Count> otherBasisRest;

  const std::vector<Demand>& demand() const { return run.demandOf(workload); }
};

// With a `baseline`, need and surplus are measured by its yardstick.
Checked<Outcome> outcomeOf(Scenario scenario, ZoneLookup zones, Detail detail, const Outcome* baseline = nullptr);

// Runs every variation. `baseline` is the one that the outcome was made with.
void addRanges(Outcome& outcome, const Outcome* baseline = nullptr);
// On ECS, the shortest of a few scale-out cooldowns under which target tracking peaks at no more than that count.
std::optional<Seconds> cooldownThatPeaksAt(Count count, const Outcome& outcome);
// Runs only the variation in which old datapoints do, or do not, compound.
void tryOtherCountBasis(Outcome& outcome);

// A document's scenario, measured against its pinned one if it has one.
struct Runs {
  Outcome outcome;
  std::optional<Outcome> pinned;
  bool elapsedTime = false;
};
Checked<Runs> runsOf(Document document, ZoneLookup zones, Detail detail);

Document documentOf(const Runs& runs, const ViewSettings& view);

}  // namespace scalecalc
