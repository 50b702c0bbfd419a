#pragma once

#include <set>

#include "engine/base/input/link.h"
#include "engine/change/remedy.h"

namespace scalecalc {

enum class Goal { Safe, Balanced, Cheapest };

// As flags and results spell it.
std::string_view nameOf(Goal goal);
Text goalName(Goal goal);

// A service with an outage, or that breaks its goal for the response time, needs to be safer, and any other may be
// cheaper.
Goal usualGoalFor(const Outcome& today);

struct TuneOptions {
  std::optional<Goal> goal;           // Without one, `usualGoalFor` chooses.
  std::set<std::string_view> locked;  // The names of remedies.
  // It acts with hindsight and cannot be exported, so it joins the search only on request.
  bool customScaler = false;
  bool recurs = false;
  std::optional<Count> mostCandidates;
  std::string pick;  // The key of the changes that the user chose over the recommendation, or empty.

  bool operator==(const TuneOptions&) const = default;

  bool searches(const Remedy& remedy) const;
  // Locks it, or lets the search have it again.
  void toggle(const Remedy& remedy);
};

// Those that `lock` takes.
std::vector<std::string_view> lockNames();
// From the keys goal, lock (names joined by commas), custom-scaler, recurs, candidates and pick.
Checked<TuneOptions> readTuneOptions(const Settings& settings);
Settings settingsOf(const TuneOptions& options);

}  // namespace scalecalc
