#pragma once

#include "engine/replay/history.h"

namespace scalecalc {

// A constant as this service's data gives it. It is unset where the data cannot tell.
struct Fitted {
  std::optional<std::int64_t> value;
  Count observations = 0;
};

struct Fit {
  Fitted capPercent;  // In millionths.
  Fitted intervalSeconds;
  Fitted lagSeconds;
  Seconds sourceLagSeconds = 0;  // The fitted lag is that of the metrics whose source usually has this one.
  Fitted startSeconds;
  Count largestScaleIn = 0;  // The highest count that target tracking scaled in from.
};

// Also marks the changes that came late.
Fit fitOf(std::vector<Change>& history, const ReplayedService& service, const Imported& imported);

// The gaps between consecutive scale-in steps of target tracking.
std::vector<Seconds> scaleInGaps(std::span<const Change> history);
// Steps further apart than this belong to different episodes.
inline constexpr Seconds kEpisodeGapSeconds = 30 * kMinute;

}  // namespace scalecalc
