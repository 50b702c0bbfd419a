#pragma once

#include "engine/base/diagnostic.h"
#include "engine/change/harm.h"
#include "engine/change/remedies.h"
#include "engine/change/trial.h"

namespace scalecalc {

// Gives advice that names a value only once it has been simulated and seen to help. So it is never a setting that is
// there already, nor one that something else would make useless. It must not outlive the outcome.
class Adviser {
 public:
  // What the change has to lessen.
  enum class Aim { Shortage, WaitForHosts, Surplus, Idling, Swings, Peak };

  struct Suggestion {
    Change change;
    Text advice;
  };

  // Unless it `measures`, as while a value is dragged, it gives no such advice.
  Adviser(const Outcome& outcome, ZoneLookup zones, bool measures);

  // Nothing if none of them does.
  Fix firstThatHelps(Aim aim, const std::vector<Suggestion>& suggestions);

  // A higher maximum if that is what the load lacked, and otherwise a minimum that is raised ahead of it and restored.
  Fix againstShortage();
  Fix againstSlowScaleIn();
  // Both are a longer cooldown or warm-up, under which each action sees the result of the last.
  Fix againstOvershoot();
  Fix againstSwings();

 private:
  bool helps(Aim aim, const Summary& after) const;
  Fix againstWaitForHosts();
  Fix longerWait(Aim aim, const Message<2>& advice);

  const Outcome& outcome_;
  ZoneLookup zones_;
  bool measures_;
  std::optional<Trial> trial_;  // Made when it is first needed.
};

}  // namespace scalecalc
