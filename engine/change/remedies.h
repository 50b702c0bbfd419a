#pragma once

#include <functional>

#include "engine/change/spikes.h"

namespace scalecalc {

// In the order that they are applied.
enum class RemedyKind {
  ScaleInCooldown,
  ScaleOutCooldown,
  Warmup,
  Target,
  Maximum,
  Minimum,
  StepScaleOut,
  TrackRequests,
  FastMetrics,
  StepScaleIn,
  RaiseMinimum,
  LowerMaximum,
  CustomScaler,
  LowerMinimum,
  StartTime
};
inline constexpr std::size_t kRemedyKinds = static_cast<std::size_t>(RemedyKind::StartTime) + 1;

// The last two are only shown: one sheds nothing, and the other is no setting.
constexpr bool isSearched(RemedyKind kind) { return kind < RemedyKind::LowerMinimum; }
constexpr bool isLockable(RemedyKind kind) { return kind < RemedyKind::CustomScaler || kind == RemedyKind::StartTime; }
constexpr bool addsSchedules(RemedyKind kind) {
  return kind == RemedyKind::RaiseMinimum || kind == RemedyKind::LowerMaximum || kind == RemedyKind::LowerMinimum;
}
// As locks and results spell it: "scaleInCooldown".
std::string_view nameOf(RemedyKind kind);

// One thing that a user could change, and the values worth trying.
struct Remedy {
  RemedyKind kind;
  std::vector<std::int64_t> values;
  int policy = -1;  // That it changes or goes beside, if it is about one.
};

// For each remedy, 0 to leave it as it is today, or else one more than the index of its value.
using Choices = std::vector<std::uint8_t>;

struct Remedies {
  std::vector<Remedy> list;
  std::vector<Spike> spikes;
  std::vector<Spike> dailySpikes;
  int leadingPolicy = -1;  // The target tracking policy whose metric needs the most.
  Series minimum;          // Today's limits over time.
  Series maximum;

  // Changes only settings, never the load or the model. The scenario starts `originSeconds` after the spikes' run.
  void apply(const Choices& choices, Scenario& scenario, Seconds originSeconds = 0) const;
};

// Those that can apply to today's scenario. Schedules are among them only where the load recurs, or is said to.
Remedies remediesFor(const Outcome& today, bool recurs);

// One that needs no spike and no leading policy.
void applyAlone(const Remedy& remedy, std::int64_t value, Scenario& scenario);

// Limits that were guessed, or have changed since, must not be written over those of now.
bool limitsHold(const Scenario& scenario);
// Two significant digits, or whole numbers for a percentage.
Micro roundTarget(Micro target);
// Today's scenario with the choices made, and with today's healthy levels written into it.
Scenario scenarioWith(const Choices& choices, const Remedies& remedies, const Scenario& today,
                      Seconds originSeconds = 0);

// Of a month in which those seconds repeat.
std::int64_t perMonth(std::int64_t taskSeconds, Seconds inSeconds);

Count changesIn(const Choices& choices);

}  // namespace scalecalc
