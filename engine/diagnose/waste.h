#pragma once

#include <array>

#include "engine/change/one_off_events.h"

namespace scalecalc {

// What keeps tasks running that the load does not need.
enum class Holder { Minimum, SlowScaleIn, OtherPolicy, Overshoot };
inline constexpr std::array kHolders{Holder::Minimum, Holder::SlowScaleIn, Holder::OtherPolicy, Holder::Overshoot};

// The surplus and what only the minimum holds, by holder.
struct Waste {
  std::int64_t servingTaskSeconds = 0;  // All that served in the seconds that were counted.
  std::array<std::int64_t, kHolders.size()> taskSeconds{};

  std::int64_t heldBy(Holder holder) const { return taskSeconds[static_cast<std::size_t>(holder)]; }
  std::int64_t total() const;
};

// What the waste is counted of.
struct WasteSource {
  const Series& serving;  // The model's, or what AWS ran.
  const Series& desired;
  const Run* explained = nullptr;        // The model's run with its reasons, without which no policy gets any blame.
  std::span<const OneOffEvent> leftOut;  // With the hours after each.
};

// Against the outcome's need and minimum.
Waste wasteOf(const Outcome& outcome, const WasteSource& source);
// Largest first, and only those with a twentieth or more: "slow scale-in 70 %, overshoot 28 %", or just "the minimum".
Text holdersText(const Waste& waste);

}  // namespace scalecalc
