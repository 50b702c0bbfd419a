#pragma once

#include "engine/base/coverage.h"
#include "engine/diagnose/service_behaviour.h"
#include "engine/replay/incident/what_ifs.h"

namespace scalecalc {

// All that a replay says of its incidents. It must not outlive the replay.
struct Review {
  // It tells the incident nearest to `atSeconds`, or else the worst.
  Review(const Replay& replayed, std::optional<Seconds> atSeconds, ZoneLookup lookup);

  const Replay& replay;
  ZoneLookup zones;
  Symptoms symptoms;
  Incidents incidents;
  std::size_t told = 0;
  std::vector<std::optional<WhatIfs>> whatIfs;  // By incident.
  Coverage coverage;  // The replay's, the model's, and the gaps in the series that would show harm.
  std::optional<ServiceBehaviour> behaviour;  // Only where there is no history to tell instead.

  // Null if there is none.
  const Incident* incident() const { return incidents.worstFirst.empty() ? nullptr : &incidents.worstFirst[told]; }
  std::span<const WhatIf> helpful() const;
};

}  // namespace scalecalc
