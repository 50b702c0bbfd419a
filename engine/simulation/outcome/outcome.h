#pragma once

#include "engine/scenario/document.h"
#include "engine/simulation/outcome/spread.h"

namespace scalecalc {

// A scenario with all that came of it.
struct Outcome {
  Scenario scenario;
  Workload workload;
  Agenda agenda;
  Detail detail = Detail::Activities;
  Run run;
  Spread spread;  // It has ranges once `addRanges` has run.
  // The peak under the other count basis, once it has been looked for and if it differs.
  std::optional<Count> otherBasisPeak;

  const std::vector<Demand>& demand() const { return run.demandOf(workload); }
};

// With a `baseline`, need and surplus are measured by its healthy levels and its minimum.
Checked<Outcome> outcomeOf(Scenario scenario, ZoneLookup zones, Detail detail, const Outcome* baseline = nullptr);

// Runs every variation. `baseline` is the one that the outcome was made with.
void addRanges(Outcome& outcome, const Outcome* baseline = nullptr);
// Calls `visit` with the run under each variation.
void forEachVariedRun(const Outcome& outcome, const RunOptions& options,
                      const std::function<void(const Run&, const Variation&)>& visit);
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
