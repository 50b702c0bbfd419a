#pragma once

#include "engine/diagnose/diagnosis.h"

namespace scalecalc {

// What mattered most to the service in a run.
struct Verdict {
  Text headline;
  Text range;
  std::optional<Doubt> doubt;
  Fix fix;
  Text tail;  // The peak against the need, and any second harm.
};

Verdict verdictOf(const Outcome& outcome, const Diagnosis& diagnosis, const Narrator& narrator);

}  // namespace scalecalc
