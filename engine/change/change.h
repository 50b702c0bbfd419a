#pragma once

#include "engine/change/spikes.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

struct Remedy;

// One thing that a user could do to their settings. It is a plain value, which can be applied, measured by a `Trial`,
// worded, sent to the page and exported.
struct Change {
  const Remedy* remedy = nullptr;
  std::int64_t value = 0;
  int policy = -1;            // That it changes or goes beside, if it is about one.
  std::vector<Spike> spikes;  // That it is timed for, if it acts at certain times.

  bool operator==(const Change&) const = default;
};

// In the order of `remedy::all()`, in which they are applied.
using Changes = std::vector<Change>;

// Changes only settings, never the load or the model.
void applyChange(const Change& change, Scenario& scenario);
// Today's scenario with the changes made, and with today's healthy levels written into it.
Scenario scenarioWith(const Changes& changes, const Scenario& today);
// The same changes for a run that starts that much earlier.
Changes laterBy(Seconds seconds, Changes changes);

// Names them among those that a scenario offers, for a flag or a link: "minimum:20,fastMetrics:20".
std::string keyOf(const Changes& changes);

Text changeText(const Change& change, const Scenario& today);
// "Today" if there are none.
Text changesText(const Changes& changes, const Scenario& today);
Text riskOf(const Change& change, const Scenario& today);
Text risksText(const Changes& changes, const Scenario& today);

}  // namespace scalecalc
