#pragma once

#include "engine/replay/replay.h"

namespace scalecalc {

// A replay as one small file with no account id, which import/saved_replay.cpp reads. It holds the span and what the
// verdicts need from before it. With `digits`, it rounds the datapoints that no verdict shows. `options` go in as they
// are.
Json savedJson(const Replay& replay, const Imported& imported, const Range& span, std::optional<int> digits,
               Json options);

}  // namespace scalecalc
