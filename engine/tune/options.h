#pragma once

#include <bitset>

#include "engine/input/link.h"
#include "engine/tune/remedies.h"

namespace scalecalc {

struct TuneOptions {
  // The custom scaler acts with hindsight and cannot be exported, so it joins the search only on request.
  std::bitset<kRemedyKinds> locked{1U << static_cast<int>(RemedyKind::CustomScaler)};
  bool recurs = false;
  std::optional<Count> mostCandidates;
  bool operator==(const TuneOptions&) const = default;
};

// From the keys lock (names joined by commas), custom-scaler, recurs and candidates.
Checked<TuneOptions> readTuneOptions(const Settings& settings);
Settings settingsOf(const TuneOptions& options);

}  // namespace scalecalc
