#pragma once

#include "engine/replay/incident/what_ifs.h"

namespace scalecalc {

// All that a replay says of its incidents. It must not outlive the replay.
struct Review {
  // It tells the incident nearest to `atSeconds`, or else the worst.
  Review(const Replay& replayed, std::optional<Seconds> atSeconds, ZoneLookup zones);

  const Replay& replay;
  Signs signs;
  Incidents incidents;
  std::size_t told = 0;
  std::vector<std::optional<WhatIfs>> whatIfs;  // By incident.

  // Null if there is none.
  const Incident* incident() const { return incidents.worstFirst.empty() ? nullptr : &incidents.worstFirst[told]; }
  std::span<const Help> helps() const;
};

}  // namespace scalecalc
