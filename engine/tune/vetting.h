#pragma once

#include <set>

#include "engine/change/costing.h"
#include "engine/tune/options.h"

namespace scalecalc {

// What no run of the load as given shows of a proposal: that `check` would warn of it, or that it saves in an event
// and costs more all month. It must not outlive the outcome or the costing.
class Vetting {
 public:
  // The changes that it is given are timed from `originSeconds` of the outcome's run.
  Vetting(const Outcome& today, Goal goal, Costing& costing, ZoneLookup zones, Seconds originSeconds = 0);

  bool passes(const Changes& changes);
  // As far as that can be told without a long run.
  bool mayPass(const Change& change);

  bool addsWarning(const Changes& changes) const;

 private:
  bool costsMoreToSave(const Changes& changes);

  Scenario settings_;
  Goal goal_;
  Costing& costing_;
  ZoneLookup zones_;
  Seconds originSeconds_;
  std::multiset<std::string> warnings_;  // Of today's settings.
};

}  // namespace scalecalc
