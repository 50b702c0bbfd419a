#pragma once

#include "engine/change/change.h"
#include "engine/change/costing.h"
#include "engine/replay/incident/incident.h"

namespace scalecalc {

// One change, and what it saves in the model against the model with today's settings.
struct WhatIf {
  Change change;
  Ranged secondsSaved;
  std::optional<Ranged> requestsSaved;
  std::optional<Cost> cost;
  Count maximumThen = 0;  // When the incident began.
};

struct WhatIfs {
  std::vector<WhatIf> helpful;  // Best first.
  // What the model makes of the incident with today's settings.
  Seconds modelledSeconds = 0;
  std::optional<Count> modelledFailedRequests;
  bool isRough = false;             // Saturation hid the true load.
  bool savingsAreWithheld = false;  // The model misses the incident by more than a factor of two.
  Text monthBasis;                  // What a month stands for in the costs.
};

// `whole` is the outcome of the replay's scenario. Only `inFull` gives ranges and costs. Nothing where the model has no
// settings, load or count to go by.
std::optional<WhatIfs> whatIfsOf(const Incident& incident, const Incidents& all, const Replay& replay,
                                 const Symptoms& symptoms, const Outcome& whole, ZoneLookup zones, bool inFull);

}  // namespace scalecalc
