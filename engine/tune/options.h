#pragma once

#include <bitset>

#include "engine/base/input/link.h"
#include "engine/change/remedies.h"

namespace scalecalc {

enum class Goal { Safe, Balanced, Cheapest };

// As flags and results spell it.
std::string_view nameOf(Goal goal);
Text goalName(Goal goal);

struct TuneOptions {
  std::optional<Goal> goal;  // Without one it is the cheapest, and the answer names the other two.
  // The custom scaler acts with hindsight and cannot be exported, so it joins the search only on request.
  std::bitset<kRemedyKinds> locked{1U << static_cast<int>(RemedyKind::CustomScaler)};
  bool recurs = false;
  std::optional<Count> mostCandidates;
  bool operator==(const TuneOptions&) const = default;

  bool searches(RemedyKind kind) const { return isSearched(kind) && !locked[static_cast<std::size_t>(kind)]; }
};

// From the keys goal, lock (names joined by commas), custom-scaler, recurs and candidates.
Checked<TuneOptions> readTuneOptions(const Settings& settings);
Settings settingsOf(const TuneOptions& options);

}  // namespace scalecalc
