#pragma once

#include "engine/replay/history.h"

namespace scalecalc {

// Also marks the changes that came late.
Fit fitOf(std::vector<CountChange>& history, const ReplayedService& service, const Imported& imported);

// The gaps between consecutive scale-in steps of target tracking.
std::vector<Seconds> scaleInGaps(std::span<const CountChange> history);
// Steps further apart than this belong to different episodes.
inline constexpr Seconds kEpisodeGapSeconds = 30 * kMinute;

}  // namespace scalecalc
