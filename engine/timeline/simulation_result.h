#pragma once

#include "engine/base/result/description.h"
#include "engine/diagnose/diagnosis.h"

namespace scalecalc {

// All that `simulate` worked out for a request.
struct Simulation {
  const Runs& runs;
  const Diagnosis& diagnosis;
  const Narrator& narrator;
  const Json& request;
  std::optional<Seconds> atSeconds;
};

const Description<Simulation>& simulationDescription();
// With `words` too, from which the library names each activity's cause and gives it its sentence.
Json simulationJson(const Simulation& simulation, const Writing& writing);

}  // namespace scalecalc
