#pragma once

#include "engine/replay/replay.h"

namespace scalecalc {

struct SavingOptions {
  Range span;                 // What the verdicts need from before it goes in too.
  std::optional<int> digits;  // To round the datapoints that no verdict shows to.
  bool forLink = false;       // A file keeps the settings whole, and a link only what is simulated or shown.
  Json options;               // Of the request, which go in as they are.
};

// A replay as one small document with its secrets masked, which import/saved_replay.cpp reads.
Json savedJson(const Replay& replay, const Imported& imported, SavingOptions saving);

}  // namespace scalecalc
