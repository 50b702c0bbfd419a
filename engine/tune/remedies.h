#pragma once

#include <functional>

#include "engine/tune/spikes.h"

namespace scalecalc {

// In the order that they are applied.
enum class RemedyKind {
  ScaleInCooldown,
  ScaleOutCooldown,
  Warmup,
  Target,
  Minimum,
  FastMetrics,
  StepScaleIn,
  RaiseMinimum,
  LowerMaximum,
  CustomScaler,
  LowerMinimum
};
inline constexpr std::size_t kRemedyKinds = static_cast<std::size_t>(RemedyKind::LowerMinimum) + 1;
// As locks and results spell it: "scaleInCooldown".
std::string_view nameOf(RemedyKind kind);

// One thing that a user could change, and the values worth trying.
struct Remedy {
  RemedyKind kind;
  std::vector<std::int64_t> values;
  int policy = -1;  // For a target.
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

  // Changes only settings, never the load or the model.
  void apply(const Choices& choices, Scenario& scenario) const;
};

// Those that can apply to today's scenario. Schedules are among them only where the load recurs, or is said to.
Remedies remediesFor(const Outcome& today, bool recurs);
Count changesIn(const Choices& choices);

}  // namespace scalecalc
