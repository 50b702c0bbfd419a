#pragma once

#include "engine/replay/incident/incident.h"
#include "engine/change/remedies.h"

namespace scalecalc {

// One change, and what it saves in the model against the model with today's settings.
struct Help {
  Remedy remedy;  // With the one value.
  Ranged secondsSaved;
  std::optional<Ranged> requestsSaved;
  std::optional<std::int64_t> taskSecondsAMonth;  // More than today, if the whole window repeated.
  Count maximumThen = 0;                          // When the incident began.
};

struct WhatIfs {
  std::vector<Help> helps;  // Best first.
  // What the model makes of the incident with today's settings.
  Seconds modelledSeconds = 0;
  std::optional<Count> modelledFailedRequests;
  bool isRough = false;  // Saturation hid the true load.
};

// `whole` is the outcome of the replay's scenario. Only `inFull` gives ranges and costs. Nothing where the model has no
// settings, load or count to go by.
std::optional<WhatIfs> whatIfsOf(const Incident& incident, const Incidents& all, const Replay& replay,
                                 const Signs& signs, const Outcome& whole, ZoneLookup zones, bool inFull);

Scenario scenarioWith(const Help& help, const Scenario& today);

}  // namespace scalecalc
