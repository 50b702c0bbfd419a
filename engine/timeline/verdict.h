#pragma once

#include "engine/simulation/outcome/outcome.h"
#include "engine/report/narrator.h"

namespace scalecalc {

// What mattered most to the service in a run.
struct Verdict {
  Text headline;
  Text range;
  std::optional<Doubt> doubt;
  Text advice;
  Text tail;  // The peak against the need, and any second harm.
};

// A caution may mean that the run is not the one that was meant, so a `cautioned` one gets no all-clear.
Verdict verdictOf(const Outcome& outcome, const Narrator& narrator, bool cautioned);

}  // namespace scalecalc
