#pragma once

#include <cstdint>
#include <limits>

namespace scalecalc {

using Seconds = std::int64_t;
using Count = std::int64_t;
// Metrics, targets and prices are integer millionths: in doubles, 25 × (56 / 50) rounds up to 29.
using Micro = std::int64_t;
// Holds any product of two of the above.
using Wide = __int128;

inline constexpr Micro kOne = 1'000'000;
inline constexpr Seconds kMinute = 60;
inline constexpr Seconds kHour = 60 * kMinute;
inline constexpr Seconds kDay = 24 * kHour;
inline constexpr Seconds kMonthSeconds = 730 * kHour;  // As AWS's prices count one.
inline constexpr Seconds kNever = std::numeric_limits<Seconds>::max();

inline constexpr Count kMostTasks = 100'000;
inline constexpr Count kAwsMostTasks = 5'000;
inline constexpr Micro kMostAmount = 1'000'000'000'000 * kOne;
inline constexpr Seconds kLongestRunSeconds = 93 * kDay;

}  // namespace scalecalc
